"""Pictures for the plans, which show a teacher what the children will make."""

from dataclasses import replace

from ....templates.edition.short_game import short_rules
from ....templates.faces.blank import blank_robber
from ....templates.faces.pieces import Faces
from ....templates.graphics.card_shape import DRAWING_WINDOW
from ....templates.graphics.geometry import Box, Point
from ....templates.graphics.layers import Face, Inset, Layer, Line, Placed, placed
from ....templates.graphics.pictures import Artwork
from ..worksheets import simple_faces
from ..worksheets.figures import arrow_lines

_HEIGHT = 36.0
_CARD = Box(0, 0, 26, _HEIGHT)
_MOST_CARDS = 4
_FOLD = (1.6, 1.1)


def drawn_cards(faces: Faces) -> Face:
    """A printed robber, and the child's cards that take its place."""
    rules = short_rules(faces.spec.rules)
    cards = [card for card in rules.robber_deck() if card.robber == rules.cast[0]][:_MOST_CARDS]
    printed = simple_faces.robber_card(faces, cards[0])
    layers: list[Layer] = [Inset(printed, _CARD.inset(1.5)), *arrow_lines((29, _HEIGHT / 2), (40, _HEIGHT / 2))]
    for place, card in enumerate(cards):
        blank = blank_robber(faces, card)
        drawn = replace(blank, layers=(*blank.layers, Placed(Artwork("child-robber"), DRAWING_WINDOW)))
        layers.append(Inset(drawn, _CARD.moved(43 + place * _CARD.width, 0)))
    return Face("drawn-cards", "diagram", 43 + len(cards) * _CARD.width, _HEIGHT, tuple(layers))


def folding(faces: Faces) -> Face:
    """The card screen: flat, folded in half, and standing behind two cards as its child sees it."""
    flat, strip = Box(1, 2, 45, 32), Box(62, 10, 45, 16)
    cards = [simple_faces.robber_card(faces, faces.sample(robber)) for robber in faces.spec.rules.cast[:2]]
    layers: list[Layer] = [
        _outline(*flat.corners),
        Line(((flat.x, flat.centre[1]), (flat.right, flat.centre[1])), width=0.4, dash=_FOLD),
        placed(faces.castle_sign(), Box.around((flat.centre[0], 26), 13, 13)),
        *arrow_lines((49, 18), (59, 18)),
        _outline(*strip.corners),
        *(Line(((x, strip.y), (x, strip.bottom)), width=0.4, dash=_FOLD) for x in (strip.x + 8, strip.right - 8)),
        placed(faces.castle_sign(), Box.around(strip.centre, 13, 13)),
        *arrow_lines((110, 18), (120, 18)),
        _outline((133, 1), (165, 1), (165, 17), (133, 17)),
        _outline((133, 1), (133, 17), (124, 28), (124, 11)),
        _outline((165, 1), (165, 17), (174, 28), (174, 11)),
        *(Line(((x, y), (x + 11, y)), width=0.3) for x in (136.5, 150.5) for y in (5, 9, 13)),
        *(Inset(card, Box(136.5 + place * 13, 19, 12, 16.8)) for place, card in enumerate(cards)),
    ]
    return Face("folding", "diagram", 175, _HEIGHT, tuple(layers))


def _outline(*corners: Point) -> Line:
    return Line((*corners, *corners[:2]), width=0.5)
