"""Cards and signs for a copier: one bold picture each, with no scene behind it and no name."""

from dataclasses import replace

from ....engine import Card
from ....templates.edition.own_pictures import TREASURE_BACK
from ....templates.faces import framed
from ....templates.faces.hero import hero_box
from ....templates.faces.pieces import Faces, heap_of_bags
from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Face, Inset, Label, Layer, Line, Panel, Placed, placed
from ....templates.graphics.pictures import DARK, WHITE, Artwork
from .figures import bold_outline

SIMPLE_CARD = Box(0, 0, 20, 28)
_RADIUS = 1.8
_EDGE = 0.4
_FIGURE = Box(-1.3, 0.3, 22.3, 31.2)  # our robber's whole frame, whose empty margins hang over the card
_LARGE_SHAPE = Box(1.5, 8.5, 17, 18)
_DRAWING_ROOM = SIMPLE_CARD.inset(0.9)
_SHAPES_CORNERS = 0.6  # beyond the circle in its box
_CORNER_SHAPE = Box(1.1, 1.1, 4.4, 4.4)
_CREST = Box(12.2, 0.5, 7.4, 8.7)
_NUMERAL = Box(1, 0.8, 18, 8.2)
_NUMERAL_SIZE = 20
_BAGS = Box(1, 8.6, 18, 18.4)
_STACK_STEP = 3.4
_MOST_EDGES = 8
_ON_THE_BACK, _SMALL_CHEST = Box(1.5, 11.5, 17, 15), Box(1, 1, 18, 10)
_DOG = Box(0, 0, 26, 32)
_SIGN = Box(0, 0, 20, 20)


def robber_card(faces: Faces, card: Card) -> Face:
    robber, portrait = faces.spec.robbers[card.robber], faces.portrait(card.robber)
    is_ours = isinstance(portrait, Artwork) and portrait.part
    if isinstance(portrait, Artwork):
        portrait = _bold(portrait)
    figure: Layer = Placed(portrait, _FIGURE if is_ours else _LARGE_SHAPE)
    if robber.drawing:
        shape = _CORNER_SHAPE.inset(-_SHAPES_CORNERS)
        figure = Placed(
            robber.drawing, hero_box(robber.drawing, _DRAWING_ROOM, (shape, _CREST) if card.crest else (shape,))
        )
    layers: list[Layer] = [figure, Placed(_bold(Artwork(f"shape-{robber.shape}")), _CORNER_SHAPE)]
    if not is_ours and not robber.drawing and _shares_its_shape(faces, card.robber):
        # Without colour and name, nothing else would tell it from the other.
        layers.append(Label(str(faces.spec.rules.cast.index(card.robber) + 1), Box(5.7, 1, 6.5, 7), 14))
    if card.crest:
        layers.append(Placed(Artwork("crest"), _CREST))
    return _card(str(card), layers)


def treasure_card(bags: int) -> Face:
    """The bags lie apart, so that they can be counted with a pencil."""
    heap = heap_of_bags(bags, _BAGS, _bold(Artwork("bag")))
    return _card(f"treasure-{bags}", [Label(str(bags), _NUMERAL, _NUMERAL_SIZE), *heap])


def treasure_stack(faces: Faces, cards: int) -> Face:
    """Treasure cards face down. A numeral on them would be taken for gold."""
    if own := faces.own(TREASURE_BACK):
        top = _card(TREASURE_BACK, [Placed(own, _ON_THE_BACK), Inset(chest(), _SMALL_CHEST)])
    else:
        top = _card(TREASURE_BACK, [Inset(chest(), SIMPLE_CARD.inset(1))])
    boxes = [SIMPLE_CARD.moved(place * _STACK_STEP, 0) for place in range(min(cards, _MOST_EDGES))]
    layers = (*(Inset(_card("blank", []), box) for box in boxes[:-1]), Inset(top, boxes[-1]))
    return Face(f"treasures-{cards}", "treasure", boxes[-1].right, SIMPLE_CARD.height, layers)


def chest() -> Face:
    return framed.chest(small=True)


def icon(name: str) -> Face:
    return Face(name, "sign", _SIGN.width, _SIGN.height, (Placed(_bold(Artwork(name)), _SIGN),))


def castle(faces: Faces) -> Face:
    return Face("castle", "sign", _SIGN.width, _SIGN.height, (placed(faces.castle_sign(), _SIGN),))


def dog(faces: Faces, seat: int) -> Face:
    return Face(f"dog-{seat + 1}", "sign", _DOG.width, _DOG.height, (placed(_bold_dog(faces, seat), _DOG),))


def nobody(faces: Faces, players: int) -> Face:
    """The dogs, struck out. The tutor's cross in a circle would look like an answer that is already ticked."""
    step = _DOG.width * (0.9 if players == 2 else 0.6)
    box = Box(0, 0, _DOG.width + step * (players - 1), _DOG.height)
    dogs = (placed(_bold_dog(faces, seat), _DOG.moved(seat * step, 0)) for seat in range(players))
    corners = box.inset(1.5).corners
    stroke = Line(corners[::2], DARK, 1.5)
    return Face("nobody", "sign", box.width, box.height, (*dogs, stroke, replace(stroke, points=corners[1::2])))


def _bold(artwork: Artwork) -> Artwork:
    """With the lines that a small picture gets. Those thinned to save ink would break up in a copier."""
    return replace(artwork, small=True)


def _bold_dog(faces: Faces, seat: int) -> Artwork | Face:
    picture = faces.dog_picture(seat)
    return _bold(picture) if isinstance(picture, Artwork) else picture


def _card(face_id: str, layers: list[Layer]) -> Face:
    paper, edge = Panel(SIMPLE_CARD, WHITE, radius=_RADIUS), bold_outline(SIMPLE_CARD, _RADIUS, _EDGE)
    return Face(face_id, "card", SIMPLE_CARD.width, SIMPLE_CARD.height, (paper, *layers, edge))


def _shares_its_shape(faces: Faces, robber: str) -> bool:
    shapes = [faces.spec.robbers[each].shape for each in faces.spec.rules.cast]
    return shapes.count(faces.spec.robbers[robber].shape) > 1
