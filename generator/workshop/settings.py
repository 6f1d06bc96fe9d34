"""The workshop's title, dogs and length, which hold for all its games."""

from dataclasses import replace

from ...pages.desk.fields import question, text_field
from ...pages.markup import Html, joined, tag
from ...templates.edition.language_choice import load_messages
from ...templates.edition.own_pictures import DOGS
from ...templates.edition.robbers import LONGEST_NAME
from ...templates.edition.spec import LONGEST_DOG_NAME, load_spec
from ...templates.faces.pieces import Faces
from ...templates.graphics.pictures import Artwork
from .context import Context

_SPOT = "settings"
_LENGTH_KEYS = ("forest_tiles", "winning_gold", "winning_treasures")
LENGTHS = {
    "short": (6, 7, 4),
    "usual": tuple(getattr(load_spec().rules, key) for key in _LENGTH_KEYS),
    "long": (11, 12, 5),
}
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
        elif value in LENGTHS:
            changes.update(zip(_LENGTH_KEYS, LENGTHS[value], strict=True))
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
        length = tuple(getattr(self._faces.spec.rules, key) for key in _LENGTH_KEYS)
        lengths = LENGTHS if length in LENGTHS.values() else {**LENGTHS, "own": length}
        chosen = next(name for name, numbers in lengths.items() if numbers == length)
        answers = {name: self._described(name, numbers) for name, numbers in lengths.items()}
        return question("length", chosen, self._context.text("length"), answers, self._context.desk.name)

    def _described(self, length: str, numbers: tuple[int, ...]) -> Html:
        context, text = self._context, self._context.messages.text
        paws = [context.desk.picture(Artwork("icon-paw"))] * (
            list(LENGTHS).index(length) + 1 if length in LENGTHS else 0
        )
        tiles, bags = text("count.forest_tiles", count=numbers[0]), text("count.bags", count=numbers[1])
        name = tag("b", context.text(f"lengths.{length}"))
        return joined(tag("span.paws", *paws), name, tag("small", tiles), tag("small", bags))
