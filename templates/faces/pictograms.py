"""Sentences made of pictures, for a child who cannot read: the words, and each rule in them."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...engine import Card
from ..graphics.geometry import Box
from ..graphics.layers import Face, Inset, Layer, Panel, Placed, placed
from ..graphics.pictures import DARK, WHITE, Artwork, Picture
from .pieces import Faces

HEIGHT = 30.0
_GAP = 1.5
_CARD_WIDTH = 21.5
_FANNED = 11.0
_MOST_PAWS_IN_A_ROW = 3


def word(width: float, *layers: Layer) -> Face:
    return Face("word", "pictogram", width, HEIGHT, layers)


def pictured(picture: Picture | Face, width: float = 26) -> Face:
    return word(width, placed(picture, Box(0, 0, width, HEIGHT)))


def icon(name: str, width: float = 26) -> Face:
    return pictured(Artwork(f"icon-{name}"), width)


def dog(faces: Faces, seat: int) -> Face:
    return pictured(faces.dog_picture(seat), 25)


def castle(faces: Faces) -> Face:
    return pictured(faces.castle_sign())


ARROW, EQUALS, ASK, CUP = icon("arrow", 16), icon("equals", 15), icon("ask", 24), icon("winner")
ANY_ROBBER = icon("robber", 22)
SPACE = word(5)


def sentence(*words: Face) -> Face:
    layers, left = [], 0.0
    for each in words:
        width = each.width * HEIGHT / each.height
        layers.append(Inset(each, Box(left, 0, width, HEIGHT)))
        left += width + _GAP
    return word(left - _GAP, *layers)


def stamped(face: Face, is_right: bool) -> Face:
    stamp = Placed(Artwork("icon-yes" if is_right else "icon-no"), Box(face.width - 6, HEIGHT - 15, 15, 15))
    return word(face.width + 9, Inset(face, face.box), stamp)


def wanted(face: Face) -> Face:
    """On gold: what the child is to bring about, or to find."""
    paper = Box(0, 0, face.width * 0.86 + 7, HEIGHT)
    return word(paper.width, Panel(paper.inset(0.5), "#ffe891", DARK, 5, 0.8), Inset(face, paper.inset(2.1)))


def fanned(cards: Sequence[Face], step: float = _FANNED) -> Face:
    layers: list[Layer] = []
    for number, card in enumerate(cards):
        box = Box(number * step, 0, _CARD_WIDTH, HEIGHT)
        layers += [Panel(box.inset(0.3), WHITE, DARK, 2, 0.5), Inset(card, box)]
    return word(_CARD_WIDTH + step * (len(cards) - 1), *layers)


def holding(faces: Faces, seat: int, cards: Face) -> Face:
    """Cards with their owner in front."""
    owner = placed(faces.dog_picture(seat), Box(0, 6, 20, HEIGHT - 6))
    return word(cards.width + 15, Inset(cards, cards.box.moved(15, 0)), owner)


def paws(count: int) -> Face:
    """A track to the right. A long one is drawn closer."""
    step = 11.5 if count <= _MOST_PAWS_IN_A_ROW else 9.5
    prints = (Box(number * step, 14 if number % 2 == 0 else 4, 12, 12) for number in range(count))
    return word(12 + step * (count - 1), *(Placed(Artwork("icon-paw"), box) for box in prints))


def bags(count: int) -> Face:
    """In rows of five, as on a counting frame, unless that would make more than three."""
    across = min(count, max(5, -(-count // 3)))
    size = HEIGHT / max(2, -(-count // across))
    places = (divmod(number, across) for number in range(count))
    boxes = (Box(column * size * 0.8, row * size, size * 0.8, size) for row, column in places)
    return word(across * size * 0.8, *(Placed(Artwork("bag"), box) for box in boxes))


@dataclass(frozen=True)
class Pictograms:
    """The words that depend on the edition."""

    faces: Faces

    def robbers(self, *places: int) -> Face:
        """Cards by their robbers' places in the cast."""
        cast = self.faces.spec.rules.cast
        return fanned([self.faces.robber(Card(cast[place % len(cast)])) for place in places])

    @property
    def treasure(self) -> Face:
        return fanned([self.faces.treasure_back()])

    @property
    def gang(self) -> Face:
        return self.robbers(*range(self.faces.spec.rules.gang_size))

    @property
    def twins(self) -> Face:
        return fanned([self.faces.robber(Card(self.faces.spec.rules.cast[0]))] * 2, _CARD_WIDTH * 0.8)

    def rule(self, rule: str) -> Face:
        rules, faces, give = self.faces.spec.rules, self.faces, icon("give")
        crest = fanned([faces.robber(Card(rules.cast[1], crest=True))])
        face_up = fanned([ANY_ROBBER] * rules.face_up_cards, _CARD_WIDTH + _GAP)
        treasures = fanned([faces.treasure_back()] * rules.winning_treasures, 18)
        first, second, third = (dog(faces, seat) for seat in range(3))
        words = {
            "setup": (first, second, ARROW, castle(faces)),
            "order": (first, ARROW, second, ARROW, third),
            "take": (icon("keep"), word(16, Placed(Artwork("icon-arrow"), ARROW.box, 180)), ANY_ROBBER, ARROW, give),
            "keep": (stamped(self.robbers(0, 1), True), SPACE, stamped(self.twins, False)),
            "crest": (crest, ARROW, stamped(icon("keep"), False), stamped(give, True)),
            "give-new": (give, holding(faces, 1, self.robbers(0, 1)), EQUALS, first, paws(2)),
            "give-duplicate": (give, holding(faces, 1, self.twins), EQUALS, first, stamped(paws(2), False)),
            "castle": (first, paws(1), castle(faces), paws(1), EQUALS, self.treasure),
            "gang": (self.gang, EQUALS, self.treasure),
            "gift-gang": (give, holding(faces, 1, self.gang), EQUALS, holding(faces, 1, self.treasure)),
            "refill": (faces.robber_back(), ARROW, face_up),
            "win-cards": (treasures, EQUALS, CUP),
            "win-gold": (bags(rules.winning_gold), EQUALS, CUP),
            "pro-move": (holding(faces, 1, self.twins), EQUALS, second, paws(2)),
            "pro-refuse": (ANY_ROBBER, ARROW, icon("discard"), ARROW, icon("keep")),
        }
        return sentence(*words[rule])
