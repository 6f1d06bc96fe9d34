"""The part `worksheets`: one lesson, as the pupils' puzzles, their key, the short game and the teacher's plans."""

from dataclasses import replace
from functools import partial

from ...job import Job
from ...layout.page import Document
from .binder import Binder
from .lesson_plan import LESSON_MINUTES, FirstLesson
from .plan_page import on_a_page, plan_pages
from .tablet_plan import tablet_plan


def worksheets(job: Job) -> list[Document]:
    """An edition in which none of the puzzles holds gets only the game and the plans."""
    say = job.messages.text
    puzzles, key = Binder(job, say("part.worksheets")), Binder(job, say("worksheets.key.title"))
    game, plans = Binder(job, say("short_game.name")), Binder(job, say("worksheets.plans"))
    lesson = FirstLesson.bound(job, puzzles, key, game)
    notes = lesson.add_notes(plans)
    plan = lesson.plan(say("worksheets.plan.title", minutes=LESSON_MINUTES), notes)
    plans.add(say("worksheets.plan.bookmark"), plan_pages(job, plan))
    plans.add(say("worksheets.tablets.bookmark"), on_a_page(job, partial(tablet_plan, job)))
    files = {"": puzzles, "key": key, "short-game": game, "plans": plans}
    first, *others = (binder.document("worksheets", role) for role, binder in files.items() if binder.pages)
    return [replace(first, notices=lesson.notices), *others]
