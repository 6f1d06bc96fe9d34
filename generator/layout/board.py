"""Where tiles and dogs go on a sheet: in strips, so that every cut runs straight through. Pure geometry."""

from collections.abc import Sequence
from itertools import zip_longest

from ...templates.faces.ring import TILE_DEPTH
from ...templates.graphics.geometry import Box
from ...templates.graphics.layers import Face, Inset
from .batches import batched
from .page import Slot
from .paper import BANDED_MARGIN, Paper

_STRIPS = 3
_STRIP_LENGTH = 248.0  # the same on every paper
_GAP = 4.0  # between a tile's slanted edge and a dog
_BLACKBOARD_SCALE = 2.0  # as for the cards


def board_places(paper: Paper, faces: Sequence[Face]) -> list[list[tuple[Face, Slot]]]:
    """For each sheet, its faces with their places."""
    strips = _strips([face for face in faces if face.outline], [face for face in faces if not face.outline])
    sheets = []
    for batch in batched(strips, _STRIPS):
        placed = [
            (face, Slot(slot.box.moved(number * TILE_DEPTH, 0), slot.rotation))
            for number, strip in enumerate(batch)
            for face, slot in strip
        ]
        sheets.append(_centred(paper, placed))
    return sheets


def blackboard_scale(paper: Paper, tile_width: float) -> float:
    return min(_BLACKBOARD_SCALE, (paper.height - 2 * BANDED_MARGIN) / tile_width)


def blackboard_places(paper: Paper, faces: Sequence[Face], scale: float) -> list[list[tuple[Face, Slot]]]:
    """A sheet for each enlarged tile, with a dog beside it for as long as there are some."""
    tiles = [_enlarged(face, scale) for face in faces if face.outline]
    dogs = [_enlarged(face, _BLACKBOARD_SCALE) for face in faces if not face.outline]
    sheets = []
    for tile, dog in zip_longest(tiles, dogs):
        placed = [(tile, Slot(Box(0, 0, tile.height, tile.width), 270))] if tile else []
        placed += [(dog, Slot(dog.box.moved(TILE_DEPTH * scale + _GAP, 0)))] if dog else []
        sheets.append(_centred(paper, placed))
    return sheets


def _enlarged(face: Face, scale: float) -> Face:
    box = Box(0, 0, face.width * scale, face.height * scale)
    outline = face.outline and tuple((x * scale, y * scale) for x, y in face.outline)
    return Face(face.id, face.kind, box.width, box.height, (Inset(face, box),), outline)


def _centred(paper: Paper, placed: list[tuple[Face, Slot]]) -> list[tuple[Face, Slot]]:
    used = Box.holding(corner for _, slot in placed for corner in slot.box.corners)
    right, down = paper.box.centre[0] - used.centre[0], paper.box.centre[1] - used.centre[1]
    return [(face, Slot(slot.box.moved(right, down), slot.rotation)) for face, slot in placed]


def _strips(tiles: list[Face], dogs: list[Face]) -> list[list[tuple[Face, Slot]]]:
    strips: list[list[tuple[Face, Slot]]] = [[]]
    end = 0.0
    for tile in tiles:
        assert tile.outline
        taper = tile.outline[3][0]
        top = end - taper if strips[-1] else 0.0
        if top + tile.width > _STRIP_LENGTH:
            strips.append([])
            top = 0.0
        # Every second tile is turned round, so that it shares its slanted edge with the one before.
        strips[-1].append((tile, Slot(Box(0, top, TILE_DEPTH, tile.width), 90 if len(strips[-1]) % 2 else 270)))
        end = top + tile.width
    top = end + _GAP if tiles else 0.0
    for pair in batched(dogs, 2):
        if top + pair[0].height > _STRIP_LENGTH:
            strips.append([])
            top = 0.0
        strips[-1] += [(dog, Slot(Box(n * dog.width, top, dog.width, dog.height))) for n, dog in enumerate(pair)]
        top += pair[0].height
    return [strip for strip in strips if strip]
