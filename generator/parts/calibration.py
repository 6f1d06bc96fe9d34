"""The part `calibration`: one sheet that, held to the light, shows how far a printer shifts its backs.

Each number on the front has a line with a gap. The back has a bar for each gap, moved by just that number. So the bar
that closes its gap is the one whose move undoes the printer's, and its number is the offset to give.
"""

from typing import NamedTuple

from ...templates.graphics.geometry import Box, Point
from ...templates.graphics.layers import Label, Line, Panel
from ...templates.graphics.pictures import BLACK
from ..job import Job
from ..layout.cards import behind, flip_edge
from ..layout.flow import GREEN, Block, Setter, beside, framed, stack, text_area
from ..layout.page import Document, Group, Mark, Page
from ..layout.paper import Paper
from ..options import LARGEST_OFFSET, TWO_SIDED
from .marks import ruler

STEP = 0.5
PITCH = 9.0  # more than twice the largest offset, so that no bar reaches its neighbour's gap
GAP = 10.0
ARM = 6.0
BAR_WIDTH = 0.5
TARGET = 16.0
_RULER = 100
_SAMPLE_READING = -1.5
_WORDS_LEFT = 66.0
_X_SCALE_Y = 56.0
_Y_SCALE = (44.0, 170.0)


class Gauge(NamedTuple):
    axis: int  # 0 for --offset-x, 1 for --offset-y
    value: float
    centre: Point


def gauges(paper: Paper) -> list[Gauge]:
    count = round(LARGEST_OFFSET / STEP)
    steps = range(-count, count + 1)
    return [
        *(Gauge(0, step * STEP, (paper.width / 2 + step * PITCH, _X_SCALE_Y)) for step in steps),
        *(Gauge(1, step * STEP, (_Y_SCALE[0], _Y_SCALE[1] + step * PITCH)) for step in steps),
    ]


def flip_targets(paper: Paper) -> tuple[Point, Point]:
    """Where the back's dot shows through if the sheet was turned on the right edge, and on the wrong one."""
    right = (paper.width - 27, 22.0)
    return right, (paper.width - right[0], paper.height - right[1])


def calibration_sheet(job: Job) -> Document:
    flip = flip_edge(job.sides)
    title = job.messages.text("part.calibration")
    pages = (
        Page(job.paper.width, job.paper.height, tuple(_front(job, flip)), bookmark=title),
        Page(job.paper.width, job.paper.height, tuple(_back(job, flip))),
    )
    return Document("calibration", pages, flip, ink="outline")


def _stroke(gauge: Gauge, centre: Point, start: float, end: float) -> Line:
    x, y = centre
    points = ((x, y + start), (x, y + end)) if gauge.axis == 0 else ((x + start, y), (x + end, y))
    return Line(points, BLACK, BAR_WIDTH)


def _arms(gauge: Gauge) -> list[Line]:
    return [_stroke(gauge, gauge.centre, side * GAP / 2, side * (GAP / 2 + ARM)) for side in (-1, 1)]


def _back(job: Job, flip: str) -> list[Mark]:
    marks: list[Mark] = []
    for gauge in gauges(job.paper):
        right, down = job.offset
        moved = (right + gauge.value, down) if gauge.axis == 0 else (right, down + gauge.value)
        marks.append(_stroke(gauge, behind(gauge.centre, job.paper, flip, moved), -GAP / 2, GAP / 2))
    x, y = behind(flip_targets(job.paper)[0], job.paper, flip, job.offset)
    marks.append(Line(((x - 3, y), (x + 3, y)), BLACK, 6))
    return marks


def _front(job: Job, flip: str) -> list[Mark]:
    paper, messages, area = job.paper, job.messages, text_area(job.paper)
    title = f"{messages.text('game.title')} · {messages.text('part.calibration')}"
    marks: list[Mark] = [Label(title, Box(area.x, 14, area.width - 52, 14), 20, align="left", color=GREEN)]
    for gauge in gauges(paper):
        x, y = gauge.centre
        marks += _arms(gauge)
        place = Box.around((x, y + 14.5), PITCH, 5) if gauge.axis == 0 else Box.around((x - 17.5, y), 11, 5)
        marks.append(Label(messages.number(gauge.value), place, 10, bold=gauge.value.is_integer()))
    marks.append(Label("X", Box.around((paper.width / 2, _X_SCALE_Y - 17), 60, 8), 15))
    marks.append(Label("Y", Box.around((_Y_SCALE[0] - 5, _Y_SCALE[1] - 81), 44, 8), 15))

    right, wrong = flip_targets(paper)
    marks += [Panel(Box.around(centre, TARGET, TARGET), None, BLACK, 2, 0.5) for centre in (right, wrong)]
    marks.append(
        Label(messages.text("calibration.right_edge"), Box(right[0] - 36, right[1] - 8, 26, 16), 11, align="right")
    )
    other = "duplex" if flip == "short" else "duplex-short"
    remedy = messages.text("calibration.wrong_end" if job.sides == "manual" else "calibration.wrong_edge", sides=other)
    marks.append(Label(remedy, Box(wrong[0] + 11, wrong[1] - 8, area.right - wrong[0] - 11, 16), 11, False, "left"))
    room = Box(_WORDS_LEFT, 84, area.right - _WORDS_LEFT, wrong[1] - 12 - 84)
    words = _instructions(job, flip, room.width)
    marks.append(Group(words.marks, room.x, room.y, scale=min(1, room.height / words.height)))
    return marks


def _instructions(job: Job, flip: str, width: float) -> Block:
    messages = job.messages
    setter = Setter(messages, 13, width)
    x, y = map(messages.number, job.offset)
    command = f"rh-print --sides {job.sides}" if job.sides in TWO_SIDED[1:] else "rh-print"
    keys = [
        "print_manual" if job.sides == "manual" else f"print_{flip}",
        "light",
        "flip",
        "read",
        "add" if any(job.offset) else "apply",
        "scale",
    ]
    texts = (messages.spans(f"calibration.{key}", x=x, y=y, ruler=_RULER, command=command) for key in keys)
    return stack([setter.steps(texts, 3), Block(4, (Group(tuple(ruler(_RULER)), 8),)), _sample(job, setter)], 5)


def _sample(job: Job, setter: Setter) -> Block:
    """Part of a scale as it looks against the light."""
    marks: list[Mark] = []
    for step in range(-2, 3):
        gauge = Gauge(0, _SAMPLE_READING + step * STEP, (6 + (step + 2) * PITCH, 12))
        x, y = gauge.centre
        marks += [*_arms(gauge), _stroke(gauge, (x + step * 0.9, y), -GAP / 2, GAP / 2)]
        marks.append(Label(job.messages.number(gauge.value), Box.around((x, y + 14.5), PITCH, 5), 10, bold=not step))
    marks.append(Panel(Box.around((6 + 2 * PITCH, 14.5), PITCH, 31), None, BLACK, 2, 0.2))
    text = job.messages.spans("calibration.sample", value=job.messages.number(_SAMPLE_READING))
    words = setter.narrowed(setter.width - 62).paragraph(text)
    return framed(beside([(0, Block(30, tuple(marks))), (54, words)]), setter.width, 4)
