"""A user's drawing on its card: cut out with a rim of white paper, and as large as the corner signs allow."""

import itertools
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from ..graphics.geometry import Box, Point, convex_hull, turned
from ..graphics.layers import Face, Inset, Panel, Placed
from ..graphics.pictures import WHITE, Drawing

CUT_OUT = "cut-out"  # the kind of the face that holds a drawing
_CLEARANCE = 0.2  # between a sign's box and a mark
_RIM = 1.5
_RIM_DIRECTIONS = range(0, 360, 15)
_SCALES = [percent / 100 for percent in range(100, 50, -1)]
_SIDESTEPS = range(-5, 6)
_ROUNDING = 1e-9

Marks = tuple[Box, ...]  # in shares of the picture, as `Drawing.marks` has them


def hero(drawing: Drawing, room: Box, signs: Sequence[Box]) -> Inset:
    """Cut out, and where `hero_box` puts it."""
    box = hero_box(drawing, room, signs)
    paper = Box(0, 0, box.width + 2 * _RIM, box.height + 2 * _RIM)
    picture = paper.inset(_RIM)
    layers = Panel(paper, WHITE), Placed(drawing, picture)
    cut_out = Face("drawing", CUT_OUT, paper.width, paper.height, layers, _cutting_line(drawing.marks, picture))
    return Inset(cut_out, box.inset(-_RIM))


def hero_box(drawing: Drawing, room: Box, signs: Sequence[Box]) -> Box:
    """The picture stays in the room. Only its bare paper may lie under the signs, which are round and at the top."""
    return _largest_box(drawing.marks, room.fitted(drawing.width, drawing.height), room, tuple(signs))


def drawing_in(cut_out: Face) -> Drawing:
    pictures = (layer.picture for layer in cut_out.layers if isinstance(layer, Placed))
    return next(picture for picture in pictures if isinstance(picture, Drawing))


@lru_cache(maxsize=256)
def _largest_box(marks: Marks, largest: Box, room: Box, signs: tuple[Box, ...]) -> Box:
    """Halfway between the signs and the floor. It leaves the middle only where it gains more height than that."""
    tries = itertools.product(_SCALES, _SIDESTEPS)
    for scale, aside in sorted(tries, key=lambda each: abs(each[1]) - each[0] * largest.height):
        width, height = largest.width * scale, largest.height * scale
        standing = Box(room.centre[0] - width / 2 + aside, room.bottom - height, width, height)
        if width + 2 * abs(aside) <= room.width + _ROUNDING:
            headroom = min(standing.y - room.y, _headroom(_placed(marks, standing), signs))
            if headroom >= -_ROUNDING:
                return standing.moved(0, -headroom / 2)
    raise ValueError("the signs leave no room")


def _headroom(marks: Iterable[Box], signs: Sequence[Box]) -> float:
    """How far the marks could rise before one touches a sign."""
    return min((mark.y - _underside(sign, mark) for mark in marks for sign in signs), default=math.inf)


def _underside(sign: Box, mark: Box) -> float:
    """The lowest point above the mark of the ellipse in the sign's box."""
    x, y = sign.centre
    aside = max(0, mark.x - x, x - mark.right) / (sign.width / 2 + _CLEARANCE)
    return y + (sign.height / 2 + _CLEARANCE) * math.sqrt(1 - aside**2) if aside < 1 else -math.inf


def _placed(marks: Marks, picture: Box) -> list[Box]:
    left, top, width, height = picture
    return [
        Box(left + mark.x * width, top + mark.y * height, mark.width * width, mark.height * height) for mark in marks
    ]


@lru_cache(maxsize=256)
def _cutting_line(marks: Marks, picture: Box) -> tuple[Point, ...]:
    """Round all the marks at once, as scissors would go, so that none can be lost."""
    tight = convex_hull(corner for mark in _placed(marks, picture) for corner in mark.corners)
    return convex_hull(turned((x + _RIM, y), angle, (x, y)) for x, y in tight for angle in _RIM_DIRECTIONS)
