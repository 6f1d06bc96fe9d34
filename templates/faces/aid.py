"""The player aid, for a child who cannot read: a turn on its front, treasure and winning on its back.

Its pictures tell all. The four headings are for whoever explains it.
"""

from collections.abc import Sequence

from ..graphics.card_shape import CARD_FRAME, CARD_RADIUS
from ..graphics.geometry import Box
from ..graphics.layers import Face, Inset, Label, Layer, Line, Panel, icon, placed
from ..graphics.pictures import DARK, WHITE, Artwork
from .pictograms import bags
from .pieces import Faces, card_face, fan

_GREEN, _GOLD = "#b5d77f", "#ffe891"
_UPPER, _LOWER = Box(5, 5, 53, 38.5), Box(5, 44.5, 53, 38.5)
_HEADING = 11.0  # its height
_TYPE = 15
_CARDS = 15.5  # their height
_MOST_IN_THE_HAND = 3
_MOST_BAGS = 30  # more would be specks


def aid_front(faces: Faces) -> Face:
    layers = [_frame(_GREEN), *_section(faces, _UPPER, "icon-keep", "keep"), *_keeping(faces)]
    layers += [*_section(faces, _LOWER, "icon-give", "give"), *_giving(faces)]
    return card_face("aid", "aid", layers)


def aid_back(faces: Faces) -> Face:
    layers = [_frame(_GOLD), *_section(faces, _UPPER, "bag", "treasure"), *_earning(faces)]
    layers += [*_section(faces, _LOWER, "icon-winner", "win"), *_winning(faces)]
    return card_face("aid-back", "aid", layers)


def _keeping(faces: Faces) -> list[Layer]:
    """A new robber, two of a kind and a coat of arms, each above its tick or cross."""
    rules = faces.spec.rules
    first, second = _robbers(faces, 2)
    place = Box(0, 0, 17, _CARDS)
    cases: list[tuple[Sequence[Layer], str]] = []
    if rules.plain_copies:
        cases += [(fan([first], place), "icon-yes"), (fan([second, second], place), "icon-no")]
    if rules.crest_copies:
        cases.append(([placed(Artwork("crest"), place)], "icon-no"))
    width = _UPPER.width / len(cases)
    layers: list[Layer] = []
    for number, (shown, verdict) in enumerate(cases):
        x = _UPPER.x + (number + 0.5) * width
        case = Face("case", "pictogram", place.width, place.height, tuple(shown))
        layers.append(Inset(case, place.moved(x - place.width / 2, _UPPER.y + _HEADING)))
        layers.append(icon(verdict, (x, _UPPER.bottom - 6.2), 10))
    return layers


def _giving(faces: Faces) -> list[Layer]:
    """A paw print under each card of the other player, and none for two of a kind."""
    top, below = _LOWER.y + _HEADING, _LOWER.bottom - 6.2
    hand = fan(_robbers(faces, min(_MOST_IN_THE_HAND, faces.spec.rules.gang_size)), Box(15.5, top + 1, 24, 13))
    _, twin = _robbers(faces, 2)
    return [
        placed(faces.dog_picture(1), Box(5.8, top + 1, 9.4, 13)),
        *hand,
        placed(faces.dog_picture(0), Box.around((10.5, below), 9.5, 11)),
        *(icon("icon-paw", (card.box.centre[0], below), 7) for card in hand),
        Line(((41.4, top), (41.4, _LOWER.bottom - 1.5)), width=0.3),
        *fan([twin, twin], Box(43.2, top + 1, 13.4, 13)),
        icon("icon-discard", (49.8, below), 10.5),
    ]


def _earning(faces: Faces) -> list[Layer]:
    castle, gang = (Box(6.5, _UPPER.y + _HEADING + row * 13.5, 33, 12.5) for row in (0, 1))
    middle = castle.centre[1]
    layers: list[Layer] = [
        placed(faces.dog_picture(0), castle._replace(width=10.5)),
        icon("icon-paw", (castle.x + 15, middle + 2), 6.5),
        placed(faces.castle_sign(), Box.around((castle.x + 26, middle), 13, 12.5)),
        *fan(_robbers(faces, faces.spec.rules.gang_size), gang),
    ]
    for row in (castle, gang):
        layers.append(icon("icon-arrow", (43.5, row.centre[1]), 6))
        layers += fan([faces.treasure_back()], row._replace(x=47, width=10))
    return layers


def _winning(faces: Faces) -> list[Layer]:
    """Each number beside as many things, to count."""
    rules = faces.spec.rules
    cards, gold = (Box(17, _LOWER.y + _HEADING + row * 13.8, 39.5, 12) for row in (0, 1))
    return [
        Label(str(rules.winning_treasures), cards._replace(x=6, width=11), 24),
        *fan([faces.treasure_back()] * rules.winning_treasures, cards),
        Line(((7, cards.bottom + 0.9), (56, cards.bottom + 0.9)), width=0.3),
        Label(str(rules.winning_gold), gold._replace(x=6, width=11), 24),
        Inset(bags(rules.winning_gold), gold) if rules.winning_gold <= _MOST_BAGS else placed(Artwork("bag"), gold),
    ]


def _robbers(faces: Faces, count: int) -> list[Face]:
    return [faces.unnamed(faces.robber(faces.sample(robber))) for robber in faces.spec.rules.cast[:count]]


def _frame(color: str) -> Layer:
    return Panel(CARD_FRAME, color, DARK, CARD_RADIUS, 0.6)


def _section(faces: Faces, box: Box, emblem: str, key: str) -> list[Layer]:
    words = Box(box.x + 12.5, box.y + 1, box.width - 13.5, _HEADING - 2)
    return [
        Panel(box, WHITE, DARK, 2.2, 0.25),
        icon(emblem, (box.x + 6.5, box.y + _HEADING / 2), _HEADING - 1.5),
        Label(faces.messages.text(f"aid.{key}"), words, _TYPE, align="left"),
    ]
