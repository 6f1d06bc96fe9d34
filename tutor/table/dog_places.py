"""Where dogs stand that share a tile. They stay upright however the tile is turned, so each tile needs its own plan."""

import math
from functools import cache
from itertools import product
from typing import NamedTuple

from ...templates.faces.ring import TILE_DEPTH, Ring
from ...templates.graphics.geometry import Box, Point, turned

_LONE_DOG = Box(0, 0, 44, 54)
_HEAD = 0.56  # the share of a dog's height, from the top, that the row in front must leave free
_SHOULDER = 0.92  # of its width, between neighbours in a row
_EDGE = 2.0
_SHRINKING = 0.96
_SHIFTS = (0, 0.25, 0.5, 0.75)


class _Formation(NamedTuple):
    spread: float
    feet: list[Point]


@cache
def dog_boxes(ring: Ring, tile: int, dogs: int) -> tuple[Box, ...]:
    """A box for each dog, from the back to the front, as large as lets all stand on the tile and show their heads."""
    width, height = _LONE_DOG.width, _LONE_DOG.height
    while not (plans := _plans(ring, tile, dogs, width, height)):
        width, height = width * _SHRINKING, height * _SHRINKING
    feet = sorted(min(plans).feet, key=lambda point: point[::-1])
    return tuple(Box(x - width / 2, y - height, width, height) for x, y in feet)


def _plans(ring: Ring, tile: int, dogs: int, width: float, height: float) -> list[_Formation]:
    """Staggered rows, as in a class photo, shifted about over the tile."""
    x, y = ring.point(tile, TILE_DEPTH * 0.55)
    middle = x, y + height * 0.35
    reach = range(-dogs, dogs + 1)
    plans = []
    for across, down in product(_SHIFTS, _SHIFTS):
        places = (
            (middle[0] + (column + across + row % 2 / 2) * width * _SHOULDER, middle[1] + (row + down) * height * _HEAD)
            for row, column in product(reach, reach)
        )
        free = [(x, y) for x, y in places if all(_is_on(ring, tile, (x, y - up * height)) for up in (0.05, 0.6))]
        feet = sorted(free, key=lambda point: math.dist(point, middle))[:dogs]
        if len(feet) == dogs:
            plans.append(_Formation(sum(math.dist(point, middle) ** 2 for point in feet), feet))
    return plans


def _is_on(ring: Ring, tile: int, point: Point) -> bool:
    along, up = turned(point, -ring.angle(tile))
    half_width = -up * math.tan(math.pi / ring.tiles)
    return _EDGE < -up - ring.inner_radius < TILE_DEPTH - _EDGE and abs(along) < half_width - 4 * _EDGE
