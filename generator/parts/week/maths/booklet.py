"""The maths lesson's three things: the pupils' pages, their key, and the texts of the plan."""

from typing import NamedTuple

from .....templates.graphics.layers import Line
from ....job import Job
from ....layout.flow import Block, Setter, beside, paginated, reading_page, stack
from ....layout.page import Document
from ...worksheets.figures import disc
from . import gold
from .chance_pages import chance_sheets
from .gold_pages import gold_sheets
from .pictures import paws
from .ring_pages import ring_sheets
from .sheet import LEVELS, TOPICS, Author, Sheet, Task, page_number, sheet_sections
from .tally_pages import tally_sheets

_MINUTES = {"start": 6, "play": 14, "gold": 4, "work": 15, "share": 6}
_MINUTES_TO_PREPARE = 15
_KEY_TYPE = 10.5
_INDENT = 8.0
_LEAST_FOR_WORDS = 60.0  # beside a picture in the key


class MathsPlan(NamedTuple):
    goal: str
    prepare: list[str]
    minutes_to_prepare: int
    phases: list[tuple[int, str, str]]  # minutes, title, what to do


def sheets(author: Author) -> list[Sheet]:
    return [*gold_sheets(author), *ring_sheets(author), *tally_sheets(author), *chance_sheets(author)]


def maths_pages(job: Job) -> Document:
    author = Author(job)
    title, pages = author.text("title"), []
    for sheet in sheets(author):
        bookmark = author.text(f"{sheet.topic}.title") if sheet.level == 1 else None
        pages.append(
            reading_page(sheet_sections(sheet, author), job.paper, _footer(job, title, sheet.number), bookmark)
        )
    return Document("week", tuple(pages), ink="outline", role="maths", title=title)


def maths_key(job: Job) -> Document:
    author = Author(job)
    title, setter = author.text("key.title"), Setter(job.messages, _KEY_TYPE, author.width)
    heading = stack([setter.heading(title, "icon-yes"), setter.paragraph(author.say("key.intro"))])
    entries = [_key_entry(sheet, author, setter) for sheet in sheets(author)]
    pages = (
        reading_page(sections, job.paper, _footer(job, title, number), title if number == 1 else None)
        for number, sections in enumerate(paginated([heading, *entries], job.paper), 1)
    )
    return Document("week", tuple(pages), ink="outline", role="maths-key", title=title)


def maths_plan(job: Job) -> MathsPlan:
    author = Author(job)
    pages = {topic: f"{page_number(topic, LEVELS[0])}–{page_number(topic, LEVELS[-1])}" for topic in TOPICS}
    goal = gold.goal(author.rules)
    values = {
        **pages,
        "pages": author.text("title"),
        "key": author.text("key.title"),
        "bags": author.counted("bags", goal.bags),
        "way": " + ".join(map(str, goal.ways[0])),
    }
    return MathsPlan(
        author.text("plan.goal", **values),
        [author.text(f"plan.prepare_{step}", **values) for step in ("tally", "topic", "key", "things")],
        _MINUTES_TO_PREPARE,
        [
            (minutes, author.text(f"plan.{phase}_title"), author.text(f"plan.{phase}", **values))
            for phase, minutes in _MINUTES.items()
        ],
    )


def _footer(job: Job, title: str, number: int) -> str:
    return f"{job.messages.text('game.title')} · {title} · {number}"


def _key_entry(sheet: Sheet, author: Author, setter: Setter) -> Block:
    level = paws(sheet.level, 6)
    title = author.text("key.page", page=sheet.number, topic=author.text(f"{sheet.topic}.title"))
    heading = beside([(0, setter.subheading(title)), (setter.width - level.width, level.block)])
    rule = Block(0.5, (Line(((0, 0), (setter.width, 0)), width=0.5),))
    answers = [_key_answer(number, task, setter) for number, task in enumerate(sheet.tasks, 1)]
    said = author.say("key.said", words="".join(span.text for span in sheet.explanation))
    listen = author.say("key.listen", advice=author.text(f"{sheet.topic}.listen_{sheet.level}"))
    return stack([stack([heading, rule], 0.5), *answers, setter.paragraph(said), setter.paragraph(listen)], 1.8)


def _key_answer(number: int, task: Task, setter: Setter) -> Block:
    column, solution = setter.narrowed(setter.width - _INDENT), task.solution
    if solution is None:
        answer = column.paragraph(task.answer)
    elif solution.width + _LEAST_FOR_WORDS <= column.width:
        answer = column.illustrated(solution.block, solution.width, lambda rest: rest.paragraph(task.answer))
        return beside([(0, disc(number, 6).block), (_INDENT, answer)])
    else:
        answer = stack([column.paragraph(task.answer), solution.block], 1)
    return beside([(0, disc(number, 6).block), (_INDENT, Block(answer.height + 0.5, (answer.at(0, 0.5),)))], False)
