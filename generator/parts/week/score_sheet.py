"""The sheet that each child takes from table to table in the tournament."""

from ....templates.edition.short_game import short_rules
from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Inset, Label, Placed
from ....templates.graphics.pictures import Artwork
from ...job import Job
from ...layout.flow import Block, Setter, stack, text_area
from ...layout.page import Mark
from ..worksheets import simple_faces
from ..worksheets.figures import bold_outline
from .handwriting import line_after, title_and_name
from .seating import ROUNDS

_TYPE = 13
_BOX = 20.0
_ROUND_HEIGHT = 50.0
_CHEST = Box(0, 4, 36, 29)


def score_sheet(job: Job) -> list[Block]:
    setter, text = Setter(job.messages, _TYPE, text_area(job.paper).width), job.messages.text
    rounds = [_round(job, number, setter) for number in range(1, ROUNDS + 1)]
    top = stack([title_and_name(text("week.score.title"), setter), _number(setter)], 3)
    return [top, *rounds, _total(setter)]


def _number(setter: Setter) -> Block:
    text, box = setter.messages.text, Box(36, 0, _BOX, _BOX)
    how = setter.narrowed(setter.width - box.right - 8).paragraph(setter.messages.spans("week.score.how"))
    label = Label(text("week.score.number"), Box(0, 0, box.x - 2, _BOX), _TYPE, align="left")
    height = max(_BOX, how.height)
    return Block(height, (label, bold_outline(box, _BOX / 2, 0.6), how.at(box.right + 8, (height - how.height) / 2)))


def _round(job: Job, number: int, setter: Setter) -> Block:
    text, frame = job.messages.text, Box(0, 0, setter.width, _ROUND_HEIGHT)
    table = Box(68, _CHEST.centre[1] - _BOX / 2, _BOX, _BOX)
    treasures = short_rules(job.spec.rules).winning_treasures
    chests = [_CHEST.moved(frame.right - (place + 1) * (_CHEST.width + 4), 0) for place in range(treasures)]
    others = line_after(text("week.score.with"), setter.narrowed(frame.width - 10))
    marks: list[Mark] = [
        bold_outline(frame, 4, 0.6),
        Label(text("week.round", number=number), Box(5, table.y, 40, _BOX), 22, align="left"),
        Label(text("worksheets.board.table"), Box(45, table.y, table.x - 47, _BOX), _TYPE, align="right"),
        bold_outline(table, 1.5, 0.5),
        *(Inset(simple_faces.chest(), box) for box in chests),
        others.at(5, frame.bottom - others.height - 4),
    ]
    if number == ROUNDS:
        marks.append(Label(text("week.score.spare"), Box(5, table.bottom - 5, 50, 6), 11, bold=False, align="left"))
    return Block(frame.height, tuple(marks))


def _total(setter: Setter) -> Block:
    """A sum with a box for each round."""
    text, step = setter.messages.text, _BOX + 13
    boxes = [Box(place * step, 9, _BOX, _BOX) for place in range(ROUNDS + 1)]
    marks: list[Mark] = [Label(text("week.score.total"), Box(0, 0, 140, 8), _TYPE, align="left")]
    for place, box in enumerate(boxes[:-1], 1):
        marks.append(bold_outline(box, 1.5, 0.5))
        marks.append(Label("=" if place == ROUNDS else "+", Box(box.right, box.y, step - _BOX, _BOX), 26))
    marks.append(bold_outline(boxes[-1], 1.5, 1.2))
    height = boxes[-1].bottom + 1
    return Block(height, (*marks, Placed(Artwork("robin-happy", small=True), Box(setter.width - 42, 0, 36, height))))
