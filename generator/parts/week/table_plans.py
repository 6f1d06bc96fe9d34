"""The tournament's table plans, one for each size of class."""

from collections.abc import Sequence
from string import ascii_uppercase

from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Label, Line
from ...job import Job
from ...layout.batches import batched
from ...layout.flow import Block, Setter, beside, fits, stack, text_area
from ...layout.page import Mark
from ..worksheets.figures import bold_outline
from ..worksheets.groups import CLASS_SIZES, group_sizes
from .seating import ROUNDS, Round, seating

PRESENT = range(CLASS_SIZES[0] - 2, CLASS_SIZES[-1] + 1)  # a small class may have two children away
_TYPE = 10
_ROW = 5.6
_TITLE = 6.5
_LETTER_COLUMN = 12.0
_GUTTER = 5.0
_MOST_IN_HALF_A_PAGE = 4  # children at a table


def table_plans(job: Job) -> list[list[Block]]:
    setter = Setter(job.messages, 11, text_area(job.paper).width)
    plans = [seating(tuple(group_sizes(children, job.spec.rules))) for children in PRESENT]
    across = 2 if max(len(plan[0][0]) for plan in plans) <= _MOST_IN_HALF_A_PAGE else 1
    column = setter.narrowed((setter.width - (across - 1) * _GUTTER) / across)
    heading = setter.heading(job.messages.text("week.tables.title"), "icon-round")
    top = stack([heading, setter.paragraph(job.messages.spans("week.tables.how"))])
    pages = [[top]]
    for batch in batched(plans, across):
        grids = [_grid(plan, column) for plan in batch]
        row = beside(((place * (column.width + _GUTTER), grid) for place, grid in enumerate(grids)), centred=False)
        if not fits([*pages[-1], row], job.paper):
            pages.append([heading])
        pages[-1].append(row)
    return pages


def _grid(rounds: Sequence[Round], setter: Setter) -> Block:
    """A row for each table, and a column for each round."""
    text = setter.messages.text
    rows = [[text("worksheets.board.table"), *(text("week.round", number=n + 1) for n in range(ROUNDS))]]
    for letter, tables in zip(ascii_uppercase, zip(*rounds, strict=True), strict=False):
        rows.append([letter, *(", ".join(map(str, children)) for children in tables)])
    frame = Box(0, _TITLE, setter.width, len(rows) * _ROW)
    width = (frame.width - _LETTER_COLUMN) / ROUNDS
    columns = [
        Box(0, 0, _LETTER_COLUMN, _ROW),
        *(Box(_LETTER_COLUMN + n * width, 0, width, _ROW) for n in range(ROUNDS)),
    ]
    title = text("week.tables.children", children=sum(map(len, rounds[0])))
    marks: list[Mark] = [Label(title, Box(0, 0, frame.width, _TITLE), 13, align="left"), bold_outline(frame, 1.5, 0.45)]
    marks += [Line(((cell.x, frame.y), (cell.x, frame.bottom))) for cell in columns[1:]]
    for number, row in enumerate(rows):
        y = frame.y + number * _ROW
        marks += [Line(((0, y), (frame.width, y)))] if number else []
        for words, cell in zip(row, columns, strict=True):
            marks.append(Label(words, cell.moved(0, y), _TYPE, bold=not number or not cell.x))
    return Block(frame.bottom, tuple(marks))
