"""A path that winds up through the forest. It is laid out for each shape of screen, and the style sheet picks one."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ....pages.markup import Html, tag
from ....templates.graphics.geometry import Point

_ON_A_PHONE = 4  # places in a row
_SKY = 0.45  # rows above the last one, into which the castle reaches
_WAVE = 0.1
_TURN = 0.55


class Station(NamedTuple):
    content: Html
    behind: str = ""  # scenery that the path runs in front of


def trail(places: Sequence[Station]) -> Html:
    """From the bottom left, to and fro."""
    layouts = _layouts(len(places))
    spots = (
        tag("div.on-trail", place.content, attributes={"style": _position(number, len(places))})
        for number, place in enumerate(places)
    )
    rows = ";".join(f"--rows-{name}:{_rows(len(places), across) + _SKY}" for name, across in layouts.items())
    roads = (_road(name, len(places), across) for name, across in layouts.items())
    trees = (
        tag("div.on-trail.trees", place.behind, attributes={"style": _position(number, len(places))})
        for number, place in enumerate(places)
        if place.behind
    )
    return tag("div.trail", *trees, *roads, *spots, attributes={"style": rows})


def _layouts(count: int) -> dict[str, int]:
    """Places in a row, so that all are in sight on a tablet or a projector."""
    rows = {"wide": round(math.sqrt(count / 2.2)), "tall": round(math.sqrt(count))}
    return {**{name: math.ceil(count / max(1, each)) for name, each in rows.items()}, "phone": _ON_A_PHONE}


def _rows(count: int, across: int) -> int:
    return math.ceil(count / across)


def _point(number: int, count: int, across: int) -> Point:
    """In percent. The rows are stretched evenly, so that the last place is at a side."""
    rows = _rows(count, across)
    starts = [round(row * count / rows) for row in range(rows + 1)]
    row = max(row for row in range(rows) if starts[row] <= number)
    column, columns = number - starts[row], starts[row + 1] - starts[row]
    margin = 0.7 / across
    along = margin + (1 - 2 * margin) * column / max(1, columns - 1)
    wave = _WAVE * math.sin(math.pi * 2.5 * column / max(1, columns - 1) + 2 * row) if 0 < column < columns - 1 else 0
    return 100 * (1 - along if row % 2 else along), 100 * (1 - (row + 0.5 + wave) / (rows + _SKY))


@cache
def _position(number: int, count: int) -> str:
    points = {name: _point(number, count, across) for name, across in _layouts(count).items()}
    return ";".join(f"--{name}:{y:.1f}% auto auto {x:.1f}%" for name, (x, y) in points.items())


@cache
def _road(name: str, count: int, across: int) -> Html:
    points = [_point(number, count, across) for number in range(count)]
    course = f"M0 {points[0][1]:.1f}H{points[0][0]:.1f}"
    for (x, y), (next_x, next_y) in pairwise(points):
        is_turn = math.isclose(x, next_x)
        bend = x + math.copysign(100 * _TURN / across, x - 50) if is_turn else (x + next_x) / 2
        course += f"C{bend:.1f} {y:.1f} {bend:.1f} {next_y:.1f} {next_x:.1f} {next_y:.1f}"
    strokes = (tag(f"path.{layer}", attributes={"d": course}) for layer in ("verge", "sand", "track"))
    frame = {"viewBox": "0 0 100 100", "preserveAspectRatio": "none", "aria-hidden": "true"}
    return tag(f"svg.road.for-{name}", *strokes, attributes=frame)
