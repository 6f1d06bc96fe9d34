"""The bits that a puzzle is put together from. None is scaled afterwards, so its type keeps its size."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ....templates.graphics.geometry import Box, Point, turned
from ....templates.graphics.layers import Face, Inset, Line, Panel
from ....templates.graphics.pictures import BLACK, DARK
from ....templates.wording.messages import Span
from ...layout.flow import Block, beside, numbered_disc, stack
from ...layout.page import Group
from ...layout.text import Style, set_text

TICK_BOX = 10.0
CUTTING_LINE = 0.25
_CAPTION = Style(12, bold=True, align="centre", leading=1.15)
_CAPTION_WIDTH = 36.0  # a longer one wraps
_PADDING = 1.8
_BOLD_LINE = 0.7
_ARROW_HEAD = 0.42  # of the length


class Figure(NamedTuple):
    width: float
    block: Block

    @property
    def height(self) -> float:
        return self.block.height


def shown(face: Face, height: float) -> Figure:
    box = Box(0, 0, face.width * height / face.height, height)
    return Figure(box.width, Block(height, (Inset(face, box),)))


def side_by_side(figures: Iterable[Figure], gap: float = _PADDING, centred: bool = True) -> Figure:
    columns, x = [], 0.0
    for figure in figures:
        columns.append((x, figure.block))
        x += figure.width + gap
    return Figure(x - gap, beside(columns, centred))


def one_below_another(figures: Sequence[Figure], gap: float = 0.5) -> Figure:
    width = max(figure.width for figure in figures)
    return Figure(width, stack((centred_in(width, figure) for figure in figures), gap))


def centred_in(width: float, figure: Figure) -> Block:
    return Block(figure.height, (figure.block.at((width - figure.width) / 2, 0),))


def wrapped(figures: Iterable[Figure], room: float, gap: float = _PADDING, centred: bool = True) -> list[Figure]:
    """In as many rows as the width calls for."""
    rows: list[list[Figure]] = []
    for figure in figures:
        if not rows or side_by_side([*rows[-1], figure], gap).width > room:
            rows.append([])
        rows[-1].append(figure)
    return [side_by_side(row, gap, centred) for row in rows]


def outlined(figure: Figure) -> Figure:
    box = Box(0, 0, figure.width + 2 * _PADDING, figure.height + 2 * _PADDING)
    return Figure(box.width, Block(box.height, (Panel(box, None, DARK, 3), figure.block.at(_PADDING, _PADDING))))


def lettering(words: str, lang: str, style: Style = _CAPTION) -> Figure:
    """Centred text that wraps where a `Label` would shrink."""
    text = set_text([Span(words)], _CAPTION_WIDTH, style, lang)
    return Figure(text.width, Block(text.height, (Group((text,), (text.width - _CAPTION_WIDTH) / 2),)))


def captioned(figure: Figure, words: str, lang: str) -> Figure:
    return one_below_another([figure, lettering(words, lang)]) if words else figure


def disc(number: int, size: float) -> Figure:
    return Figure(size, Block(size, numbered_disc(number, Box(0, 0, size, size))))


def bold_outline(box: Box, radius: float, width: float = _BOLD_LINE) -> Line:
    """In line art a `Panel` has only a hairline."""
    points: list[Point] = []
    for quarter, (x, y) in enumerate(box.inset(radius).corners):
        points += [turned((x - radius, y), 90 * quarter + 15 * step, (x, y)) for step in range(7)]
    return Line((*points, *points[:2]), DARK, width)


def cutting_line(box: Box) -> Line:
    """The usual guides are too fine for a copier."""
    return Line((*box.corners, *box.corners[:2]), BLACK, CUTTING_LINE)


def tick_box() -> Figure:
    return Figure(TICK_BOX, Block(TICK_BOX, (bold_outline(Box(0, 0, TICK_BOX, TICK_BOX), 1),)))


def arrow_lines(start: Point, tip: Point) -> tuple[Line, Line]:
    """A solid arrow: the outlined one of the icons is lost among so much line art."""
    neck = (tip[0] + (start[0] - tip[0]) * _ARROW_HEAD, tip[1] + (start[1] - tip[1]) * _ARROW_HEAD)
    width = math.dist(start, tip) / 7
    head = (turned(neck, -42, tip), tip, turned(neck, 42, tip))
    return Line((start, tip), DARK, width), Line(head, DARK, width)


def arrow(length: float = 10, down: bool = False) -> Figure:
    middle, tip = length / 2, length - 1
    lines = arrow_lines((middle, 0.5), (middle, tip)) if down else arrow_lines((0.5, middle), (tip, middle))
    return Figure(length, Block(length, lines))
