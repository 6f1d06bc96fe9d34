"""The maths lesson's three things: the pupils' pages, their key, and the texts of the plan."""

from typing import NamedTuple

from ....job import Job
from ....layout.flow import reading_page
from ....layout.page import Document
from . import gold
from .chance_pages import chance_sheets
from .gold_pages import gold_sheets
from .key import key_sections
from .ring_pages import ring_sheets
from .sheet import LEVELS, TOPICS, Author, Sheet, page_number, sheet_sections
from .tally_pages import tally_sheets

_MINUTES = {"start": 4, "practise": 7, "play": 13, "gold": 4, "work": 12, "share": 5}
_MINUTES_TO_PREPARE = 15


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
    title = author.text("key.title")
    pages = (
        reading_page(sections, job.paper, _footer(job, title, number), title if number == 1 else None)
        for number, sections in enumerate(key_sections(sheets(author), author), 1)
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
