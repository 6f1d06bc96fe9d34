"""The board that is not cut: the ring, the treasures in its middle, and a row of places for the robber cards."""

import math

from ....templates.faces.pieces import Faces
from ....templates.faces.ring import TILE_DEPTH, Ring
from ....templates.graphics.geometry import Box, Point, turned
from ....templates.graphics.layers import Face, Inset, Label, Layer, Line, Panel, Placed, icon, placed
from ....templates.graphics.pictures import CREAM, DARK, Artwork
from ...layout.flow import GREEN
from ...layout.page import Mark, Placement, Slot
from ...layout.paper import Paper
from .cutouts import MARGIN, Sheet, card_cell

_MEADOW = "#c5e093"
# The ring is shown at about half its size, so each tile gains a piece of meadow for things to stand on.
_DEPTH = TILE_DEPTH + 25


def board_sheet(faces: Faces, paper: Paper) -> Sheet:
    ring, cell = faces.ring, card_cell(paper)
    room = Box(0, 0, paper.width, paper.height - cell.height + MARGIN).inset(MARGIN + 0.3)
    corners = Box.holding(point for tile in range(ring.tiles) for point in _outline(ring, tile, 1, (0, 0)))
    area = room.fitted(corners.width, corners.height)
    scale = area.width / corners.width
    centre = (area.x - corners.x * scale, area.y - corners.y * scale)
    tiles = tuple(_placed_tile(faces, tile, scale, centre) for tile in range(ring.tiles))
    hole = (ring.inner_radius + TILE_DEPTH - _DEPTH) * scale
    row = cell.moved(0, paper.height - cell.height)
    return Sheet(tiles, (*_treasure_place(faces, centre, hole), *_corners(faces, room), *_card_places(faces, row)))


def _upright_outline(ring: Ring) -> tuple[Point, ...]:
    taper = _DEPTH * math.tan(math.pi / ring.tiles)
    return (0, 0), (ring.tile_width, 0), (ring.tile_width - taper, _DEPTH), (taper, _DEPTH)


def _outline(ring: Ring, tile: int, scale: float, centre: Point) -> list[Point]:
    left, top = -ring.tile_width / 2, -ring.inner_radius - TILE_DEPTH
    points = (turned((left + x, top + y), ring.angle(tile)) for x, y in _upright_outline(ring))
    return [(centre[0] + x * scale, centre[1] + y * scale) for x, y in points]


def _deep_tile(faces: Faces, tile: int) -> Face:
    usual, outline = faces.tile(tile), _upright_outline(faces.ring)
    scenery = (layer for layer in usual.layers if not isinstance(layer, Line))
    layers = (
        Panel(Box(0, TILE_DEPTH - 1, usual.width, _DEPTH - TILE_DEPTH + 1), _MEADOW),
        *scenery,
        icon("icon-arrow", (usual.width / 2, (TILE_DEPTH + _DEPTH) / 2), 17),
        Line((*outline, outline[0]), GREEN, 2.2),
    )
    return Face(usual.id, usual.kind, usual.width, _DEPTH, layers, outline)


def _placed_tile(faces: Faces, tile: int, scale: float, centre: Point) -> Placement:
    """A slot turns only by right angles, so the tile lies turned inside a face of its own."""
    ring, deep = faces.ring, _deep_tile(faces, tile)
    outline = _outline(ring, tile, scale, centre)
    box = Box.holding(outline)
    x, y = ring.point(tile, _DEPTH / 2)
    middle = (centre[0] + x * scale - box.x, centre[1] + y * scale - box.y)
    inset = Inset(deep, Box.around(middle, deep.width * scale, deep.height * scale), ring.angle(tile))
    within = tuple((x - box.x, y - box.y) for x, y in outline)
    return Placement(deep.id, "front", Face(deep.id, deep.kind, box.width, box.height, (inset,), within), Slot(box))


def _treasure_place(faces: Faces, centre: Point, radius: float) -> list[Layer]:
    x, y = centre
    size = min(radius, 45)
    return [
        Placed(Artwork("sock"), Box.around((x, y - size * 0.27), size, size)),
        Label(faces.messages.text("quick.board.treasures"), Box.around((x, y + size * 0.45), size * 1.35, 16), 12),
    ]


def _corners(faces: Faces, room: Box) -> list[Mark]:
    """The ring leaves them free."""
    return [
        Label(faces.messages.text("game.title"), Box(room.x, room.y, 32, 19), 22, align="left", color=GREEN),
        Placed(Artwork("robin-happy"), Box(room.right - 27, room.y, 27, 27)),
        Placed(Artwork("count"), Box(room.x, room.bottom - 31, 21, 28)),
        Placed(Artwork("bag"), Box(room.right - 20, room.bottom - 23, 18, 20)),
    ]


def _card_places(faces: Faces, first: Box) -> list[Layer]:
    """Each is a card's cell, so four cards lie side by side."""
    places: dict[str, Artwork | Face] = {
        "pile": faces.robber_back(),
        "face_up": Artwork("icon-robber"),
        "discards": Artwork("icon-discard"),
    }
    layers: list[Layer] = []
    for number, key in enumerate(("pile", "face_up", "face_up", "discards")):
        frame = first.moved(number * first.width, 0).inset(MARGIN)._replace(y=first.y + 3, height=first.height - 10)
        shown, box = places[key], Box.around((frame.centre[0], frame.y + 19), 24, 31)
        words = Box(frame.x + 1.5, box.bottom + 1, frame.width - 3, frame.bottom - box.bottom - 3)
        layers.append(Panel(frame, CREAM, DARK, 3, 0.6))
        layers.append(placed(shown, box))
        layers.append(Label(faces.messages.text(f"quick.board.{key}"), words, 12))
    layers.append(icon("icon-arrow", (first.right, first.centre[1]), 9))
    return layers
