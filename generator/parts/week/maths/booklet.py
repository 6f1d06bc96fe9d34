"""The maths lesson's three things: the pupils' pages, their key, and the plan."""

from .....templates.wording.messages import Span
from ....job import Job
from ....layout.flow import reading_page
from ....layout.page import Document
from ...worksheets.plan_page import Plan, Step
from . import gold
from .chance_pages import chance_sheets
from .gold_pages import gold_sheets
from .key import key_sections
from .ring_pages import ring_sheets
from .sheet import LEVELS, TOPICS, Author, Sheet, page_number, sheet_sections
from .tally_pages import tally_sheets

_MINUTES = {"start": 4, "practise": 7, "play": 13, "gold": 4, "work": 12, "share": 5}
_MINUTES_TO_PREPARE = 15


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
    return Document("week", tuple(pages), ink="outline", role="4-maths", title=title)


def maths_key(job: Job) -> Document:
    author = Author(job)
    title = author.text("key.title")
    pages = (
        reading_page(sections, job.paper, _footer(job, title, number), title if number == 1 else None)
        for number, sections in enumerate(key_sections(sheets(author), author), 1)
    )
    return Document("week", tuple(pages), ink="outline", role="5-maths-key", title=title)


def maths_plan(job: Job, title: str) -> Plan:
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

    def text(key: str) -> str:
        return author.text(f"plan.{key}", **values)

    say = job.messages.spans
    return Plan(
        title,
        "bag",
        [Span(text("goal"))],
        [[Span(text(f"prepare_{item}"))] for item in ("tally", "topic", "key", "things")],
        (_MINUTES_TO_PREPARE, _MINUTES_TO_PREPARE),
        [
            Step(minutes, say("week.step", title=text(f"{step}_title"), words=text(step)))
            for step, minutes in _MINUTES.items()
        ],
        say("week.day5.slower"),
        say("week.day5.quicker"),
    )


def _footer(job: Job, title: str, number: int) -> str:
    return f"{job.messages.text('game.title')} · {title} · {number}"
