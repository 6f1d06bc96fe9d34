"""What each card, tile and dog of an edition looks like."""

import math
from dataclasses import dataclass, replace

from ...engine import Card
from ..edition.own_pictures import CASTLE, ROBBER_BACK, TREASURE, TREASURE_BACK, dog_id, tile_id
from ..edition.robbers import Robber
from ..edition.spec import Spec
from ..graphics.card_shape import CARD, CARD_FRAME, CARD_RADIUS, DRAWING_ROOM, DRAWING_WINDOW, ROBBERS_SET_MARK
from ..graphics.geometry import Box
from ..graphics.layers import Face, Inset, Label, Layer, Line, Panel, Placed, placed
from ..graphics.pictures import CREAM, DARK, WHITE, Artwork, Drawing, Picture, has_artwork, mixed
from ..wording.messages import Messages
from . import framed
from .hero import CUT_OUT, drawing_in, hero
from .ring import SCENE_WIDTH, TILE_DEPTH, Ring

_RIBBON_TEXT = Box(9, 75.3, 45, 8.4)
_NAME = Box(14.2, 75.3, 34.6, 8.4)
_CORNER_SHAPE = Box.around((10.8, 10.8), 8, 8)
# The other corners, each with its turn. A hand may be fanned to either side, with cards either way up.
_SMALL_CORNERS = (((54.7, 8.5), 0), ((8.5, 79.5), 180), ((54.5, 79.5), 180))
_DISC = Box(0, 0, 7.4, 7.4)
_CREST = Box(37.6, 4, 14.5, 17)
_COAT_OF_ARMS = Placed(Artwork("crest"), _CREST)
_BIG_CREST = Box(33.5, 3.5, 26, 30.5)
_BIG_CREST_BY_A_DRAWING = Box(39, 1.5, 22, 25.8)  # it may hide some of our robber, but a drawing must make way
_TOP_DISCS = (
    Box.around(_CORNER_SHAPE.centre, 12.2, 12.2),
    Box.around(_SMALL_CORNERS[0][0], 9, 9),
    ROBBERS_SET_MARK.inset(-0.2),
)
_NUMERAL = Box.around((11.2, 11.2), 10, 11)
_BAG_HEAP = Box(10.5, 21, 42, 35.5)
_FOREST_SCENES = 8
_TILE_EDGE = "#3d7336"

DOG_SIDE = Box(0, 0, 28, 40)
DOG_BASE = 18.0
# The scarves in the dogs' pictures, by seat.
DOG_COLORS = ("#d55e00", "#0072b2", "#cc79a7", "#f0e442", "#009e73")
FOLD_DASH = (1.6, 1.1)


def card_face(face_id: str, kind: str, layers: list[Layer]) -> Face:
    return Face(face_id, kind, CARD.width, CARD.height, tuple(layers))


def trimmed(card: Face) -> Face:
    """A card for showing small, with just enough of its white margin to set it off from one beneath."""
    frame = CARD_FRAME.inset(-1.6)
    paper = Panel(Box(0, 0, frame.width, frame.height), WHITE, radius=CARD_RADIUS + 1.6)
    return Face(card.id, card.kind, frame.width, frame.height, (paper, Inset(card, CARD.moved(-frame.x, -frame.y))))


def with_big_crest(card: Face) -> Face:
    """For a diagram or a screen, where a coat of arms of the true size would be a speck."""
    if _COAT_OF_ARMS not in card.layers:
        return card
    crest, layers = _BIG_CREST, []
    for layer in card.layers:
        if isinstance(layer, Inset) and layer.face.kind == CUT_OUT:
            crest = _BIG_CREST_BY_A_DRAWING
            layer = hero(drawing_in(layer.face), DRAWING_ROOM, (*_TOP_DISCS, crest))
        layers.append(replace(_COAT_OF_ARMS, box=crest) if layer == _COAT_OF_ARMS else layer)
    return replace(card, layers=tuple(layers))


def fan(cards: list[Face], box: Box) -> list[Inset]:
    """Small cards in a centred row. If the box is too narrow they overlap, leaving their corner shapes in sight."""
    size = box.fitted(CARD_FRAME.width, CARD_FRAME.height)
    step = min(size.width * 1.03, (box.width - size.width) / max(1, len(cards) - 1))
    first = size.moved(-step * (len(cards) - 1) / 2, 0)
    return [Inset(trimmed(card), first.moved(number * step, 0)) for number, card in enumerate(cards)]


def heap_of_bags(bags: int, box: Box, bag: Artwork) -> list[Placed]:
    """In centred rows from the bottom up."""
    across = math.ceil(math.sqrt(bags))
    height = box.height / math.ceil(bags / across)
    width = min(box.width / across, height)
    heap = []
    for number in range(bags):
        row, column = divmod(number, across)
        left = box.centre[0] - min(across, bags - row * across) * width / 2
        heap.append(Placed(bag, Box(left + column * width, box.bottom - (row + 1) * height, width, height)))
    return heap


@dataclass(frozen=True)
class Faces:
    """The faces of one edition in one language."""

    spec: Spec
    messages: Messages

    @property
    def ring(self) -> Ring:
        return Ring(self.spec.rules.lap)

    @property
    def has_own_robbers(self) -> bool:
        """Then a card's name cannot be told from its picture."""
        robbers = (self.spec.robbers[robber] for robber in self.spec.rules.cast)
        return any(robber.names or not _is_ours(robber) for robber in robbers)

    def name(self, robber: str) -> str:
        return self.spec.robbers[robber].name(self.messages)

    def sample(self, robber: str) -> Card:
        """A card of this robber that the deck really has, plain if it can be."""
        return Card(robber, crest=not self.spec.rules.plain_copies)

    def stars(self) -> list[str]:
        """The cast in the order in which covers show it: children's own drawings first."""
        return sorted(self.spec.rules.cast, key=lambda robber: self.spec.robbers[robber].drawing is None)

    def portrait(self, robber_id: str) -> Picture:
        """A robber without a card round it."""
        robber = self.spec.robbers[robber_id]
        if robber.drawing:
            return robber.drawing
        return Artwork(f"robber-{robber.id}", robber.color, "figure") if _is_ours(robber) else _shape(robber)

    def among_scenery(self, robber: str) -> Picture | Face:
        """A drawing is not cut out, so it comes on its card."""
        return self.robber(Card(robber)) if self.spec.robbers[robber].drawing else self.portrait(robber)

    def robber(self, card: Card) -> Face:
        robber = self.spec.robbers[card.robber]
        layers: list[Layer]
        if robber.drawing:
            signs = (*_TOP_DISCS, _CREST) if card.crest else _TOP_DISCS
            layers = [Panel(CARD_FRAME, robber.color, radius=CARD_RADIUS), hero(robber.drawing, DRAWING_ROOM, signs)]
        elif _is_ours(robber):
            layers = [Placed(Artwork(f"robber-{robber.id}", robber.color), CARD)]
        else:
            layers = [
                Panel(CARD_FRAME, robber.color, radius=CARD_RADIUS),
                Panel(DRAWING_WINDOW, WHITE, radius=1.5),
                Placed(_shape(robber), DRAWING_WINDOW.inset(1)),
            ]
        layers += [
            Placed(Artwork("robber-frame", robber.color), CARD),
            Placed(_shape(robber), _CORNER_SHAPE),
            *(Inset(_small_corner(robber), Box.around(at, *_DISC[2:]), turn) for at, turn in _SMALL_CORNERS),
            Label(self.name(robber.id), _NAME, 17),
        ]
        if card.crest:
            layers.append(_COAT_OF_ARMS)
        return card_face(str(card), "robber", layers)

    def small_robber(self, card: Card) -> Face:
        return with_big_crest(self.robber(card))

    @staticmethod
    def unnamed(card: Face) -> Face:
        """For showing so small that its words would be specks."""
        return replace(card, layers=tuple(layer for layer in card.layers if not isinstance(layer, Label)))

    def own(self, thing: str) -> Drawing | None:
        """The user's picture for it."""
        picture = self.spec.pictures.get(thing)
        return picture.drawing if picture else None

    def robber_back(self) -> Face:
        own = self.own(ROBBER_BACK)
        layers = framed.own_robber_back(own) if own else None
        return card_face(ROBBER_BACK, "robber", layers or [Placed(Artwork("back-robber"), CARD)])

    def treasure(self, bags: int) -> Face:
        name = f"treasure-{bags}"
        layers: list[Layer]
        if own := self.own(TREASURE):
            layers = framed.own_treasure(own, bags)
        elif has_artwork(name):
            layers = [Placed(Artwork(name), CARD)]
        else:
            layers = [Placed(Artwork("treasure-empty"), CARD), *heap_of_bags(bags, _BAG_HEAP, Artwork("bag"))]
        layers += [
            Label(str(bags), _NUMERAL, 25),
            Label(self.messages.text("count.bags", count=bags), _RIBBON_TEXT, 15),
        ]
        return card_face(name, "treasure", layers)

    def treasure_back(self) -> Face:
        own = self.own(TREASURE_BACK)
        layers = framed.own_treasure_back(own) if own else None
        return card_face(TREASURE_BACK, "treasure", layers or [Placed(Artwork("back-treasure"), CARD)])

    def scene(self, tile: int) -> Artwork | Face:
        """What stands on a tile's ground. A longer ring than ours repeats our scenes."""
        if own := self.own(tile_id(tile)):
            return framed.own_forest(own) if tile else framed.own_castle(own)
        return Artwork(f"forest-{(tile - 1) % _FOREST_SCENES + 1}" if tile else "castle")

    def castle_sign(self) -> Artwork | Face:
        own = self.own(CASTLE)
        return framed.own_castle_sign(own) if own else Artwork("icon-castle")

    def tile(self, tile: int) -> Face:
        """Tile 0 is the castle."""
        box = Box(0, 0, self.ring.tile_width, TILE_DEPTH)
        outline = self.ring.tile_outline
        layers = (
            Placed(Artwork("tile-ground"), box, stretch=True),
            placed(self.scene(tile), Box.around(box.centre, SCENE_WIDTH, TILE_DEPTH)),
            # The landscape is seamless, and a child must see where one step ends.
            Line((*outline, outline[0]), _TILE_EDGE, 0.7),
        )
        return Face(tile_id(tile), "tile", box.width, box.height, layers, outline)

    def whole_ring(self) -> Face:
        """All the tiles, laid out as on the table."""
        ring, radius = self.ring, self.ring.outer_radius
        tiles = (Inset(self.tile(n), ring.tile_box(n).moved(radius, radius), ring.angle(n)) for n in range(ring.tiles))
        return Face("ring", "diagram", 2 * radius, 2 * radius, tuple(tiles))

    def dog_picture(self, seat: int) -> Artwork | Face:
        own = self.own(dog_id(seat))
        return framed.own_dog(own, DOG_COLORS[seat]) if own else Artwork(dog_id(seat))

    def dog(self, seat: int) -> Face:
        """A strip that folds into a tent: base, one side upside down, the other side, base."""
        width, height = DOG_SIDE.width, 2 * (DOG_BASE + DOG_SIDE.height)
        side = self.dog_side(seat)
        layers: list[Layer] = [
            Inset(side, DOG_SIDE.moved(0, DOG_BASE), rotation=180),
            Inset(side, DOG_SIDE.moved(0, height / 2)),
        ]
        for top in (0, height - DOG_BASE):
            layers.append(Placed(Artwork("icon-paw"), Box.around((width / 2, top + DOG_BASE / 2), 6, 6), rotation=-90))
        layers += [Line(((0, y), (width, y)), dash=FOLD_DASH) for y in (DOG_BASE, height / 2, height - DOG_BASE)]
        return Face(f"dog-{seat + 1}", "dog", width, height, tuple(layers))

    def dog_side(self, seat: int) -> Face:
        name_plate = Box(1.5, 33.6, DOG_SIDE.width - 3, 5.2)
        layers = (
            Panel(DOG_SIDE.inset(0.8), mixed(DOG_COLORS[seat], WHITE, 0.72), radius=2.5),
            placed(self.dog_picture(seat), Box(1, 1.4, 26, 32)),
            Panel(name_plate, mixed(DOG_COLORS[seat], WHITE, 0.45), radius=2, key=True),
            Label(self.messages.dog_name(seat), name_plate.inset(0.3), 10),
        )
        return Face(f"dog-{seat + 1}-side", "dog", DOG_SIDE.width, DOG_SIDE.height, layers)


def _is_ours(robber: Robber) -> bool:
    # A user's robber called "frame" must not get robber-frame.svg.
    return robber.drawing is None and robber.id != "frame" and has_artwork(f"robber-{robber.id}")


def _shape(robber: Robber) -> Artwork:
    return Artwork(f"shape-{robber.shape}", robber.color)


def _small_corner(robber: Robber) -> Face:
    layers = (Panel(_DISC, CREAM, DARK, _DISC.width / 2, key=True), Placed(_shape(robber), _DISC.inset(0.9)))
    return Face(robber.shape, "corner", _DISC.width, _DISC.height, layers)
