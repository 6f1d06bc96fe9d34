"""The workshop's title, dogs and length, which hold for all its games."""

from dataclasses import replace

from ...engine import Rules
from ...pages.desk.fields import question, text_field
from ...pages.markup import Html, joined, tag
from ...templates.edition.language_choice import load_messages
from ...templates.edition.own_pictures import DOGS
from ...templates.edition.robbers import LONGEST_NAME
from ...templates.edition.short_game import short_rules
from ...templates.edition.spec import LONGEST_DOG_NAME, load_spec
from ...templates.faces.pieces import Faces
from ...templates.graphics.pictures import Artwork
from .context import Context

_SPOT = "settings"
_LENGTH_KEYS = ("forest_tiles", "winning_gold", "winning_treasures", "plain_copies", "crest_copies")
_LONG_RING, _LONG_GOLD = 11, 12
_PAWS = {"short": 1, "usual": 2, "long": 3, "own": 0}
_DOG_VERBS = [f"dog-{seat}" for seat in range(DOGS)]


class Settings:
    def __init__(self, context: Context) -> None:
        self._context = context

    @property
    def _faces(self) -> Faces:
        return self._context.faces[0]

    def act(self, verb: str, value: str) -> None:
        context = self._context
        if verb not in ("title", "length", *_DOG_VERBS):
            return
        context.spot = _SPOT
        changes: dict[str, object] = {}
        if verb == "title":
            changes["title"] = context.checked(value, LONGEST_NAME)
        elif verb in _DOG_VERBS:
            changes["dogs"] = self._dogs_with(_DOG_VERBS.index(verb), value)
        elif chosen := lengths(self._faces.spec.rules).get(value):
            changes = {key: getattr(chosen, key) for key in _LENGTH_KEYS}
        with context.project.changing() as draft:
            for key, each in changes.items():
                draft.set_for_all(key, each)

    def _dogs_with(self, seat: int, typed: str) -> list[str]:
        messages = self._faces.messages
        dogs = [messages.dog_name(each) for each in range(DOGS)]
        usual = load_messages(messages.code, replace(self._faces.spec, dogs=())).dog_name(seat)
        name = self._context.checked(typed, LONGEST_DOG_NAME) or usual
        if name in dogs:  # the two swap
            dogs[dogs.index(name)] = dogs[seat]
        dogs[seat] = name
        return dogs

    def html(self) -> list[Html]:
        context, text = self._context, self._context.text
        title = text_field("title", self._faces.messages.text("game.title"), text("title"), longest=LONGEST_NAME)
        dogs = tag("fieldset", tag("legend", text("dogs")), tag("div.dogs", *map(self._dog, range(DOGS))))
        return [tag("div.columns", title, self._length()), dogs, context.told_at(_SPOT)]

    def _dog(self, seat: int) -> Html:
        label, name = self._context.text("dog", number=seat + 1), self._faces.messages.dog_name(seat)
        field = text_field(_DOG_VERBS[seat], name, label, longest=LONGEST_DOG_NAME)
        return tag("div", self._context.desk.gallery.show(self._faces.dog_picture(seat)), field)

    def _length(self) -> Html:
        rules = self._faces.spec.rules
        offered = lengths(rules)
        chosen = next((name for name, each in offered.items() if each == rules), "own")
        answers = {name: self._described(name, each) for name, each in {**offered, chosen: rules}.items()}
        return question("length", chosen, self._context.text("length"), answers, self._context.desk.name)

    def _described(self, length: str, rules: Rules) -> Html:
        context, text = self._context, self._context.messages.text
        paws = [context.desk.picture(Artwork("icon-paw"))] * _PAWS[length]
        tiles = text("count.forest_tiles", count=rules.forest_tiles)
        cards = text("count.treasure_cards", count=rules.winning_treasures)
        if length == "short":
            name, win = text("short_game.name"), text("short_game.win", cards=cards)
        else:
            name = context.text(f"lengths.{length}")
            win = context.text("lengths.win", cards=cards, bags=text("count.bags", count=rules.winning_gold))
        return joined(tag("span.paws", *paws), tag("b", name), tag("small", tiles), tag("small", win))


def lengths(rules: Rules) -> dict[str, Rules]:
    """What each length makes of an edition."""
    ours = load_spec().rules
    if rules == short_rules(rules):  # the cards that the short game took away come back
        plain, crests = rules.plain_copies, rules.crest_copies
        rules = replace(
            rules,
            plain_copies=max(plain, ours.plain_copies) if plain else 0,
            crest_copies=max(crests, ours.crest_copies) if crests else 0,
        )
    usual = replace(
        rules, forest_tiles=ours.forest_tiles, winning_gold=ours.winning_gold, winning_treasures=ours.winning_treasures
    )
    long = replace(usual, forest_tiles=_LONG_RING, winning_gold=_LONG_GOLD)
    return {"short": short_rules(usual), "usual": usual, "long": long}
