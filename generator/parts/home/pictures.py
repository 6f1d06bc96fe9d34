"""Each rule as a sentence of pictures, which needs no translation but runs the way that the family reads."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ....engine import Card
from ....templates.faces.pictograms import CUP, EQUALS, HEIGHT, SPACE, castle, dog, icon, sentence, stamped, word
from ....templates.faces.pieces import Faces, fan, trimmed
from ....templates.graphics import layers
from ....templates.graphics.geometry import Box, Point, turned
from ....templates.graphics.layers import Face, Inset, Label, Layer, Line, Panel, Placed, placed
from ....templates.graphics.pictures import DARK, WHITE, Artwork
from ...layout.flow import GOLD
from ..rules.examples import GIVER, RECEIVER, Example, worked_examples

_CARD_WIDTH = 21.0
_FANNED = 12.0
_WIDEST_FAN = 75.0
_MOST_TREASURES_SHOWN = 5
_RING = Box(8, 5, 100, 100)
_OR = word(9, Line(((7.5, 4), (1.5, HEIGHT - 4)), DARK, 1.2))


@dataclass(frozen=True)
class Pictures:
    faces: Faces
    from_the_right: bool

    @cached_property
    def examples(self) -> dict[str, Example]:
        return worked_examples(self.faces.spec.rules)

    def of(self, rule: str) -> Face | None:
        """None where the edition has no example of the rule."""
        if rule == "setup":
            return self._table()
        if rule == "give_new":
            return self._give_new()
        words = {
            "take": self._take,
            "keep": self._keep,
            "crest": self._crest,
            "give_duplicate": self._give_duplicate,
            "castle": self._castle,
            "gang": self._gang,
            "win": self._win,
        }[rule]()
        return self._line(*words) if words else None

    def _line(self, *words: Face) -> Face:
        return sentence(*(words[::-1] if self.from_the_right else words))

    def _table(self) -> Face:
        """The same for everybody, because the dogs walk clockwise in every language."""
        faces, rules = self.faces, self.faces.spec.rules
        x, y = _RING.centre
        marks: list[Layer] = [Inset(faces.whole_ring(), _RING)]
        standing = ((faces.dog_picture(0), -22, 17), (faces.dog_picture(1), 22, 17), (faces.castle_sign(), 0, 27))
        for shown, aside, width in standing:
            stand = Box(x + aside - width / 2, 31 - width * 1.12, width, width * 1.12)
            marks += [Panel(stand, WHITE, DARK, 2, 0.6), placed(shown, stand.inset(0.7))]
        marks += _pile(faces.robber_back(), (x - 20, y))
        face_up = [self._small(faces.sample(robber)) for robber in rules.cast[: rules.face_up_cards]]
        marks += fan(face_up, Box(x - 9, y - 13, 39, 26))
        marks += _pile(faces.treasure_back(), (_RING.right + 12, y))
        marks += [layers.icon("icon-arrow", turned((x, -4), angle, (x, y)), 15, angle) for angle in (52, 232)]
        return Face("table", "diagram", _RING.right + 24, _RING.bottom, tuple(marks))

    def _take(self) -> list[Face]:
        rules = self.faces.spec.rules
        face_up = self._robbers(map(self.faces.sample, rules.cast[: rules.face_up_cards]), _CARD_WIDTH + 1)
        keep = [icon("keep"), _OR] if rules.plain_copies else []
        return [face_up, self._arrow(), *keep, self._give]

    def _keep(self) -> list[Face]:
        words = []
        for name in ("keep_new", "keep_duplicate"):
            if example := self.examples.get(name):
                hand = self._robbers([*example.before.hands[GIVER][:1], example.card], _CARD_WIDTH * 0.8)
                words += [stamped(hand, not example.broken_rule), SPACE]
        return words[:-1]

    def _crest(self) -> list[Face]:
        card = self._robbers([Card(self.faces.spec.rules.cast[1], crest=True)])
        return [card, self._arrow(), stamped(icon("keep"), False), stamped(self._give, True)]

    def _give_new(self) -> Face | None:
        """The gift above, and the walk that it earns below."""
        example = self.examples.get("give_new")
        if not example or not (walk := example.event("move")) or not walk.steps:
            return None
        cards = [*example.before.hands[RECEIVER], example.card]
        hand = self._robbers(cards[::-1] if self.from_the_right else cards, _CARD_WIDTH * 0.8, counted=True)
        above = self._line(dog(self.faces, GIVER), self._arrow(), dog(self.faces, RECEIVER), hand)
        below = self._line(EQUALS, dog(self.faces, GIVER), self._paws(walk.steps, counted=True))
        lower = Box(0, HEIGHT + 2, above.width, HEIGHT)
        return Face("gift", "pictogram", above.width, lower.bottom, (Inset(above, above.box), Inset(below, lower)))

    def _give_duplicate(self) -> list[Face]:
        if not (example := self.examples.get("give_duplicate")):
            return []
        twins = self._robbers([example.card] * 2, _CARD_WIDTH * 0.8)
        gift = [dog(self.faces, GIVER), self._arrow(), dog(self.faces, RECEIVER), twins]
        return [*gift, EQUALS, stamped(self._paws(2), False)]

    def _castle(self) -> list[Face]:
        return [dog(self.faces, GIVER), self._paws(2), castle(self.faces), EQUALS, self._treasures(1)]

    def _gang(self) -> list[Face]:
        rules = self.faces.spec.rules
        gang = self._robbers(map(self.faces.sample, self.faces.stars()[: rules.gang_size]), counted=True)
        return [gang, EQUALS, self._treasures(1)]

    def _win(self) -> list[Face]:
        rules = self.faces.spec.rules
        cards = self._treasures(rules.winning_treasures if rules.winning_treasures <= _MOST_TREASURES_SHOWN else 1)
        bag = word(24, Placed(Artwork("bag"), Box(0, 0, 24, HEIGHT)))
        return [_so_many(rules.winning_treasures, cards), _OR, _so_many(rules.winning_gold, bag), EQUALS, CUP]

    def _small(self, card: Card) -> Face:
        return self.faces.unnamed(self.faces.small_robber(card))

    def _robbers(self, cards: Iterable[Card], step: float = _FANNED, counted: bool = False) -> Face:
        return self._fanned([self._small(card) for card in cards], step, counted)

    def _treasures(self, count: int) -> Face:
        return self._fanned([self.faces.treasure_back()] * count, 5)

    def _fanned(self, cards: list[Face], step: float, counted: bool = False) -> Face:
        row = Box(0, 0, min(_WIDEST_FAN, _CARD_WIDTH + step * (len(cards) - 1)), HEIGHT)
        shown = fan(cards, row)
        if counted and row.width == _WIDEST_FAN:  # a number on each card would hide the next
            return _so_many(len(cards), word(row.width, *shown))
        numbers = self._numbers([(card.box.x + 6, HEIGHT - 5.5) for card in shown]) if counted else []
        return word(row.width, *shown, *numbers)

    def _paws(self, count: int, counted: bool = False) -> Face:
        centres = [(6 + 12.0 * step, 12.0 if counted or step % 2 else 20) for step in range(count)]
        paws = [layers.icon("icon-paw", centre, 12, self._onwards) for centre in centres]
        numbers = self._numbers([(x, HEIGHT - 5.5) for x, _ in centres]) if counted else []
        return word(12 * count, *paws, *numbers)

    def _numbers(self, centres: list[Point]) -> list[Layer]:
        ordered = centres[::-1] if self.from_the_right else centres
        return [mark for number, centre in enumerate(ordered, 1) for mark in _number(number, centre, 11)]

    def _arrow(self) -> Face:
        return word(16, layers.icon("icon-arrow", (8, HEIGHT / 2), 16, self._onwards))

    @property
    def _give(self) -> Face:
        return icon("give-left" if self.from_the_right else "give")

    @property
    def _onwards(self) -> float:
        return 180 if self.from_the_right else 0


def _pile(back: Face, centre: Point) -> list[Layer]:
    return [Inset(trimmed(back), Box.around(centre, 18.5, 26).moved(shift, shift)) for shift in (1.4, 0)]


def _number(number: int, centre: Point, size: float) -> tuple[Layer, ...]:
    disc = Box.around(centre, size, size)
    return Panel(disc, GOLD, DARK, size / 2, 0.6), Label(str(number), disc.inset(0.6), size * 2.1)


def _so_many(number: int, things: Face) -> Face:
    return word(things.width, Inset(things, things.box), *_number(number, (things.width / 2, HEIGHT - 9), 18))
