"""A user's picture on a dog, a back, the treasure, a tile or a cover.

It is always whole and in its own proportions, and what play needs stays round it.
"""

import math
from collections.abc import Sequence

from ..graphics.card_shape import CARD
from ..graphics.geometry import Box
from ..graphics.layers import Face, Inset, Label, Layer, Panel, Placed
from ..graphics.pictures import CREAM, DARK, WHITE, Artwork, Drawing
from .ring import SCENE_WIDTH, TILE_DEPTH

_GOLD, _WOOD, _PURPLE = "#f6c945", "#c08a4f", "#74509b"
_LINE = 0.4
_MAT = 0.4  # of the frame's width: white between the frame and the picture

_DOG = Box(0, 0, 26, 32)  # as our dogs' pictures
_ROOF, _WALLS = Box(0, -0.3, 26, 9.2), Box(1.4, 8.3, 23.2, 23.3)
_LOWEST_WALLS = 18.0
_DOG_RIM = 1.5

_ROBBER_BACK_ROOM = Box(7, 13, 49, 62)
_TREASURE_BACK_ROOM = Box(7, 26, 49, 55)
_CHEST = Box(14.5, 28, 34, 32)  # where it is on our treasure card's back
_SMALL_CHEST = Box(22, 6.5, 19, 18)  # behind a part of the fronts that is the same on all
_TREASURE_ROOMS = (Box(18, 6, 39, 47), Box(6, 18, 51, 35))  # beside the numeral, and below it
_BAGS = Box(6, 54.5, 51, 19)
_BAGS_IN_A_ROW = 5

_SCENE = Box(0, 0, SCENE_WIDTH, TILE_DEPTH)
# Both end above the paw prints, and lie within the part of a tile that the rulebook's examples show.
_FOREST_ROOM, _CASTLE_ROOM = Box(27, 1.5, 66, 37.5), Box(31, 1.5, 58, 37.5)
_TREES = Box(0, 17, 24, 19.5)
_LEFTMOST_TREE = 13.0  # a tile narrows towards its foot
_SIGN = Box(0, 0, 30, 30)
_MERLON = 3.2

_ON_A_SCREEN = Box(0, 0, 80, 60)
_COVER_MARGIN = 4.0
_BANNER_HEIGHT = 17.0
_NARROWEST_TITLE = 50.0
_BESIDE_THE_BANNER = 14.0  # for a set's number


def framed(drawing: Drawing, rooms: Sequence[Box], color: str, rim: float = 1.4) -> Inset:
    """In a frame of its own shape, in whichever of these places it can be largest."""
    border = rim * (1 + _MAT) + _LINE
    fits = (room.inset(border).fitted(drawing.width, drawing.height) for room in rooms)
    place = max(fits, key=lambda box: box.width).inset(-border)
    box = Box(0, 0, place.width, place.height)
    layers = (
        Panel(box.inset(_LINE), color, DARK, rim, _LINE, key=True),
        Panel(box.inset(_LINE + rim), WHITE, radius=rim * _MAT),
        Placed(drawing, box.inset(border)),
    )
    return Inset(Face("framed", "picture", box.width, box.height, layers), place)


def own_dog(drawing: Drawing, color: str) -> Face:
    """In a kennel of the dog's colour. In a plain frame, a child would count it among the cards beside it."""
    room = _WALLS.inset(_DOG_RIM)
    picture = room.fitted(drawing.width, drawing.height)
    sinking = min(room.height - picture.height, _WALLS.height - _LOWEST_WALLS)
    walls = Box(_WALLS.x, _WALLS.y + sinking, _WALLS.width, _WALLS.height - sinking)
    picture = picture.moved(0, sinking / 2)
    layers = (
        Panel(walls, color, DARK, 0, 1.5 * _LINE, key=True),
        Placed(Artwork("kennel-roof", color), _ROOF.moved(0, sinking)),
        Panel(picture.inset(-_LINE), WHITE, radius=_LINE),
        Placed(drawing, picture),
    )
    return Face("own-dog", "picture", _DOG.width, _DOG.height, layers)


def chest(small: bool = False) -> Face:
    """Ours, from the treasure card's back."""
    picture = Placed(Artwork("back-treasure", part="chest", small=small), CARD.moved(-_CHEST.x, -_CHEST.y))
    return Face("chest", "sign", _CHEST.width, _CHEST.height, (picture,))


def own_robber_back(drawing: Drawing) -> list[Layer]:
    leaves = Artwork("back-robber", without=("medallion", "portrait", "head", "emblem"))
    return [Placed(leaves, CARD), _on_a_back(drawing, _ROBBER_BACK_ROOM)]


def own_treasure_back(drawing: Drawing) -> list[Layer]:
    """The chest tells it from a robber card in any ink, even if both have the same picture."""
    keys = Artwork("back-treasure", without=("plaque", "chest", "emblem"))
    plaque = Panel(_SMALL_CHEST, CREAM, radius=4)
    return [Placed(keys, CARD), _on_a_back(drawing, _TREASURE_BACK_ROOM), plaque, Inset(chest(), _SMALL_CHEST.inset(1))]


def _on_a_back(drawing: Drawing, room: Box) -> Inset:
    picture = framed(drawing, [room], _GOLD)
    return Inset(picture.face, picture.box, keeps_veil=True)


def own_treasure(drawing: Drawing, bags: int) -> list[Layer]:
    """The picture is there once and our bags are counted, since a drawing may show any number of things."""
    ground = Artwork("treasure-empty", without=("sparkles", "lid", "inside", "coins", "chest"))
    rows = math.ceil(bags / _BAGS_IN_A_ROW)
    across = math.ceil(bags / rows)
    width, height = min(_BAGS.width / across, _BAGS.height), _BAGS.height / rows
    layers: list[Layer] = [Placed(ground, CARD), framed(drawing, _TREASURE_ROOMS, _GOLD)]
    for number in range(bags):
        row, column = divmod(number, across)
        left = _BAGS.centre[0] - min(across, bags - row * across) * width / 2
        layers.append(Placed(Artwork("bag"), Box(left + column * width, _BAGS.y + row * height, width, height)))
    return layers


def own_forest(drawing: Drawing) -> Face:
    """Above the path, between trees if there is room for them."""
    picture = framed(drawing, [_FOREST_ROOM], _WOOD, rim=1.1)
    layers: list[Layer] = [Placed(Artwork("castle", part="paw-prints"), _SCENE)]
    if picture.box.x - _TREES.width > _LEFTMOST_TREE:
        for grove, left in (("grove-1", picture.box.x - _TREES.width), ("grove-2", picture.box.right)):
            layers.append(Placed(Artwork(grove), _TREES.moved(left, 0)))
    return Face("own-forest", "picture", _SCENE.width, _SCENE.height, (*layers, picture))


def own_castle(drawing: Drawing) -> Face:
    """As the keep between our towers, so that it is the castle whatever it shows."""
    towers = Artwork("castle", without=("keep", "count", "sill", "gate", "bag-of-gold", "bag-of-gold-2"))
    layers = (Placed(towers, _SCENE), *_with_battlements(drawing, _CASTLE_ROOM))
    return Face("own-castle", "picture", _SCENE.width, _SCENE.height, layers)


def own_castle_sign(drawing: Drawing) -> Face:
    """The keep alone, for where a rule is told in pictures."""
    return Face("castle", "sign", _SIGN.width, _SIGN.height, tuple(_with_battlements(drawing, _SIGN.inset(_LINE))))


def _with_battlements(drawing: Drawing, room: Box) -> list[Layer]:
    picture = framed(drawing, [Box(room.x, room.y + _MERLON, room.width, room.height - _MERLON)], _PURPLE, rim=1.2)
    wall = picture.box.moved(0, room.bottom - picture.box.bottom)
    top = wall.inset(_LINE)
    gaps = max(1, round(top.width / (2.6 * _MERLON)))
    width = top.width / (2 * gaps + 1)
    # Each reaches down behind the frame's round corner.
    merlons = (Box(top.x + 2 * number * width, top.y - _MERLON, width, 1.5 * _MERLON) for number in range(gaps + 1))
    return [*(Panel(box, _PURPLE, DARK, 0, _LINE, key=True) for box in merlons), Inset(picture.face, wall)]


def own_cover(drawing: Drawing, title: str, box: Box) -> list[Layer]:
    """To lie on our forest. The title has a banner of its own: beside the picture, or above a very wide one."""
    room = box.inset(_COVER_MARGIN)
    column, row = _NARROWEST_TITLE + _COVER_MARGIN, _BANNER_HEIGHT + _COVER_MARGIN / 2
    beside = framed(drawing, [Box(room.x + column, room.y, room.width - column, room.height)], _GOLD)
    below = framed(drawing, [Box(room.x, room.y + row, room.width, room.height - row)], _GOLD)
    if below.box.width > beside.box.width:
        banner = Box(room.x + _BESIDE_THE_BANNER, room.y, room.width - 2 * _BESIDE_THE_BANNER, _BANNER_HEIGHT)
        return [below, *_banner(title, banner)]
    picture = beside.box.moved(room.right - beside.box.right, 0)
    width, height = picture.x - _COVER_MARGIN - room.x, 1.8 * _BANNER_HEIGHT
    banner = Box(room.x, room.bottom - height, width, height)
    robin = Placed(Artwork("robin"), Box(room.x, room.y, width, room.height - height + 2))
    return [robin, Inset(beside.face, picture), *_banner(title, banner)]


def cover_alone(drawing: Drawing) -> Face:
    return framed(drawing, [_ON_A_SCREEN], _GOLD).face


def _banner(title: str, box: Box) -> list[Layer]:
    return [Panel(box, CREAM, DARK, 6, 0.6), Label(title, box.inset(2.2), 36)]
