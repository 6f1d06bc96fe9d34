"""For each of the pupils' pages: the answers with pictures, a child's explanation, and what to listen for."""

from collections.abc import Sequence

from .....templates.graphics.layers import Line
from ....layout.flow import Block, Setter, Words, beside, paginated, stack
from ...worksheets.figures import disc
from .pictures import paws
from .sheet import Author, Sheet, Task, line_by_line

_TYPE = 11
_DISC, _INDENT = 6.0, 8.0
_LEAST_FOR_WORDS = 70.0  # beside a picture


def key_sections(sheets: Sequence[Sheet], author: Author) -> list[list[Block]]:
    """Page by page. No sheet's answers are parted."""
    setter = Setter(author.job.messages, _TYPE, author.width)
    heading = stack([setter.heading(author.text("key.title"), "icon-yes"), setter.paragraph(author.say("key.intro"))])
    return paginated([heading, *(_entry(sheet, author, setter) for sheet in sheets)], author.job.paper)


def _entry(sheet: Sheet, author: Author, setter: Setter) -> Block:
    level = paws(sheet.level, 6)
    title = author.text("key.page", page=sheet.number, topic=author.text(f"{sheet.topic}.title"))
    heading = beside([(0, setter.subheading(title)), (setter.width - level.width, level.block)])
    rule = Block(0.5, (Line(((0, 0), (setter.width, 0)), width=0.5),))
    said = author.say("key.said", words="".join(span.text for span in sheet.explanation.words))
    answers = [
        _answer(number, task, said if number == sheet.explanation.task else (), setter)
        for number, task in enumerate(sheet.tasks, 1)
    ]
    listen = author.say("key.listen", advice=author.text(f"{sheet.topic}.listen_{sheet.level}"))
    return stack([stack([heading, rule], 0.5), *answers, setter.paragraph(listen)], 2.2)


def _answer(number: int, task: Task, said: Words, setter: Setter) -> Block:
    column, solution = setter.narrowed(setter.width - _INDENT), task.solution
    text = line_by_line(part for part in (task.answer, said) if part)
    if solution is None:
        answer = column.paragraph(text)
    elif solution.width + _LEAST_FOR_WORDS <= column.width:
        words = column.narrowed(column.width - solution.width - 4).paragraph(text)
        answer = beside([(0, words), (column.width - solution.width, solution.block)], centred=False)
    else:
        answer = stack([column.paragraph(text), solution.block], 1)
    level_with_disc = Block(answer.height + 0.5, (answer.at(0, 0.5),))
    return beside([(0, disc(number, _DISC).block), (_INDENT, level_with_disc)], centred=False)
