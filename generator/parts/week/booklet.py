"""The part `week`: the teacher's plans, the pupils' pages and their keys, each in a file of its own."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ...job import Job
from ...layout.page import Document
from ..worksheets.binder import Binder, Pages
from ..worksheets.lesson_plan import FirstLesson
from ..worksheets.plan_page import on_a_page, plan_pages
from .card_screen import card_screen
from .certificate import certificate
from .days import Days, Handouts
from .maths.booklet import maths_key, maths_pages, maths_plan
from .overview import overview
from .robber_sheets import robber_sheets
from .score_sheet import score_sheet
from .table_plans import table_plans

_DAYS = 5


class _Contents(NamedTuple):
    """Where things are in the plans."""

    days: Sequence[Pages]
    notes: Pages
    tables: Pages


def week(job: Job) -> list[Document]:
    say = job.messages.text
    pupils, key = Binder(job, say("week.file.pupils")), Binder(job, say("week.file.key"))
    lesson = FirstLesson.bound(job, puzzles=pupils, key=key, game=pupils)
    days = Days(job, _add_handouts(pupils))
    others = [
        pupils.document("week", "2-pupils"),
        *([key.document("week", "3-key")] if key.pages else []),
        maths_pages(job),
        maths_key(job),
    ]
    return [_plans(lesson, days, others), *others]


def _add_handouts(pupils: Binder) -> Handouts:
    job, say = pupils.job, pupils.job.messages.text
    robbers = pupils.add(say("drawing_sheet.title"), robber_sheets(job))
    pupils.pages.append(card_screen(job, pupils.footer))
    screen = pupils.since(robbers.last + 1)
    score = pupils.add(say("week.score.title"), [score_sheet(job)])
    return Handouts(robbers, screen, score, pupils.add(say("week.certificate.title"), [certificate(job)]))


def _plans(lesson: FirstLesson, days: Days, others: Sequence[Document]) -> Document:
    """The plans name later pages of their own file, so a first draft finds out where those fall."""
    title, unknown = days.job.messages.text("week.file.plans"), Pages("", 0, 0)
    draft = _add_plans(Binder(days.job, title), lesson, days, others, _Contents([unknown] * _DAYS, unknown, unknown))
    plans = Binder(days.job, title)
    _add_plans(plans, lesson, days, others, draft)
    return replace(plans.document("week", "1-plans"), notices=lesson.notices)


def _add_plans(
    plans: Binder, lesson: FirstLesson, days: Days, others: Sequence[Document], contents: _Contents
) -> _Contents:
    job, say = plans.job, plans.job.messages.text
    first = lesson.plan(days.title(1), contents.notes)
    five = [first, days.drawing(), days.making(), days.tournament(contents.tables), maths_plan(job, days.title(5))]
    opening = partial(overview, job, list(zip(five, contents.days, strict=True)), others)
    plans.add(say("week.overview.title"), on_a_page(job, opening))
    places = [plans.add(plan.title, plan_pages(job, plan)) for plan in five]
    return _Contents(places, lesson.add_notes(plans), plans.add(say("week.tables.title"), table_plans(job)))
