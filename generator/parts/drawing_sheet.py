"""The part `drawing-sheet`: a frame to draw in, with the marks by which it is found in a photo."""

import re
from collections.abc import Iterator

from ...templates.drawings.framed.measures import FRAME, FRAME_WIDTH, MARKS, WINDOW, CornerMark
from ...templates.faces.blank import blank_robber
from ...templates.faces.pieces import Faces
from ...templates.graphics.card_shape import DRAWING_WINDOW
from ...templates.graphics.geometry import Box
from ...templates.graphics.layers import Face, Inset, Label, Layer, Line, Placed, icon
from ...templates.graphics.pictures import BLACK, DARK, WHITE, Artwork
from ..job import Job
from ..layout.flow import GREEN, numbered_disc
from ..layout.page import Document, Group, Mark, Page, Placement, Slot

_EXAMPLE = Artwork("child-robber")
# From the window's top left corner, as the sheet's own measures are.
_NOTE = Box(13, -33.3, 130, 4)  # at the top, to keep the marks from the edge that a copier cuts off
_ROBIN = Box(17, -28, 21, 22)
_TITLE = Box(41, -28, 99, 13)
_RULE = Box(41, -15.5, 99, 8)
_NAME = Box(17, 173, 24, 12)
_STEP = Box(0, 193, 50, 29)  # the picture of the first
_STEP_DISTANCE = 63
_CAPTION_HEIGHT = 10
_ALL = Box(_NOTE.x, _NOTE.y, _NOTE.width, _STEP.bottom + _CAPTION_HEIGHT - _NOTE.y)


def drawing_sheet(job: Job) -> Document:
    say = job.messages.text
    placed = Box.around(job.paper.box.centre, _ALL.width, _ALL.height)
    x, y = placed.x - _ALL.x, placed.y - _ALL.y
    marks = (
        *_frame_and_marks(),
        Placed(Artwork("robin-happy"), _ROBIN),
        Label(say("drawing_sheet.title"), _TITLE, 27, color=GREEN),
        Label(say("drawing_sheet.rule"), _RULE, 13, bold=False),
        Label(say("drawing_sheet.name"), _NAME, 17, align="right"),
        Line(((_NAME.right + 2, _NAME.bottom - 2), (131, _NAME.bottom - 2)), DARK, 0.35),
        icon("crayon", (136, _NAME.centre[1] - 1), 9),
        *_steps(job),
        Label(f"{say('game.title')} · {say('drawing_sheet.note')}", _NOTE, 9, bold=False),
    )
    window = Placement("window", "front", Face("window", "window", *WINDOW[2:], ()), Slot(WINDOW.moved(x, y)))
    page = Page(job.paper.width, job.paper.height, (Group(marks, x, y),), (window,), say("part.drawing-sheet"))
    return Document("drawing-sheet", (page,))


def _frame_and_marks() -> Iterator[Layer]:
    """Of lines, which stay as they are in every ink."""
    yield Line((*FRAME.corners, *FRAME.corners[:2]), BLACK, FRAME_WIDTH)
    for mark in MARKS:
        yield from _corner_mark(mark)


def _corner_mark(mark: CornerMark) -> Iterator[Line]:
    """White cells on a black square. Each is drawn in its row and in its column, so that no seams show."""
    box, cell = mark.box, mark.box.width / (len(mark.pattern) + 2)
    yield Line(((box.x, box.centre[1]), (box.right, box.centre[1])), BLACK, box.height)
    columns = tuple(map("".join, zip(*mark.pattern, strict=True)))
    for lines in (mark.pattern, columns):
        for number, line in enumerate(lines):
            for run in re.finditer(r"\.+", line):
                ends = [((end + 1) * cell, (number + 1.5) * cell) for end in run.span()]
                points = ends if lines is mark.pattern else [(across, along) for along, across in ends]
                yield Line(tuple((box.x + x, box.y + y) for x, y in points), WHITE, cell)


def _steps(job: Job) -> Iterator[Mark]:
    pictures = {"draw": _drawing(), "photo": _photographing(), "play": _card(job.faces)}
    for number, (step, face) in enumerate(pictures.items()):
        box = _STEP.moved(MARKS[0].box.x + number * _STEP_DISTANCE, 0)
        caption = Box(box.x - 3, box.bottom, box.width + 6, _CAPTION_HEIGHT)
        yield Inset(face, box)
        yield from numbered_disc(number + 1, Box(box.x, box.y, 6.5, 6.5))
        yield Label(job.messages.text(f"drawing_sheet.{step}"), caption, 11, bold=False)
        if number:
            yield icon("icon-arrow", (box.x - (_STEP_DISTANCE - box.width) / 2, box.centre[1]), 8)


def _drawing() -> Face:
    """The frame, filled. It has no corner marks, which a close photo could take for a second sheet's."""
    frame = Box(12, 1, 26.7, 27)
    layers = (
        Line((*frame.corners, *frame.corners[:2]), BLACK, 0.5),
        Placed(_EXAMPLE, frame.inset(1)),
        Placed(Artwork("crayon"), Box(35, 6, 15, 15)),
    )
    return Face("drawing", "diagram", *_STEP[2:], layers)


def _photographing() -> Face:
    return Face("photo", "diagram", *_STEP[2:], (Placed(Artwork("photographing"), Box(0, 0, *_STEP[2:])),))


def _card(faces: Faces) -> Face:
    blank = blank_robber(faces, faces.sample(faces.stars()[0]))
    return Face("card", "diagram", blank.width, blank.height, (*blank.layers, Placed(_EXAMPLE, DRAWING_WINDOW)))
