"""The part `worksheets`: puzzles and their key, a short game to copy for each group, and the lesson plan."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ....templates.course.lessons import load_course
from ...job import Job
from ...layout.flow import BODY_SIZES, Block, Setter, largest_that_fits, reading_page
from ...layout.page import Document, Page
from .class_set import class_set
from .key import key_pages
from .lesson_plan import LessonPlan
from .pages import puzzle_pages
from .puzzles import sheets_of
from .tablet_plan import tablet_plan


def worksheets(job: Job) -> list[Document]:
    whole, _ = worksheets_and_plan(job)
    return [whole]


def worksheets_and_plan(job: Job) -> tuple[Document, Document]:
    """One-sided, so that no answer is on the back of a puzzle, and in line art, which any copier can do.

    The lesson plan ends the worksheets, and is also a document of its own.
    """
    messages, say = job.messages, job.messages.text
    course = load_course(job.spec, messages)
    ours = load_course(replace(job.spec, scenario_files=()), messages) if job.spec.scenario_files else course
    sheets = sheets_of(course, [lesson.id for lesson in ours.lessons], messages)
    laid_out = [page for sheet in sheets for page in puzzle_pages(sheet, job.faces, job.paper)]
    puzzles = [puzzle for sheet in sheets for puzzle in sheet.puzzles]
    pages: list[Page] = []

    def add(title: str, contents: Sequence[Sequence[Block]]) -> None:
        for sections in contents:
            bookmark = None if title in (page.bookmark for page in pages) else title
            pages.append(reading_page(sections, job.paper, f"{say('game.title')} · {len(pages) + 1}", bookmark))

    for sheet, block in laid_out:
        add(sheet.title, [[block]])
    add(say("worksheets.key.title"), key_pages(puzzles, job.faces, job.paper) if puzzles else [])
    for_a_group = class_set(job, len(pages) + 1)
    plan = LessonPlan(job, course, [sheet for sheet, _ in laid_out], for_a_group, len(pages) + 1)
    pages += for_a_group.pages
    before_the_plan = len(pages)
    for sections in (plan.sections, partial(tablet_plan, job)):
        add(say("worksheets.plan.bookmark"), _on_a_page(sections, job))
    whole = Document("worksheets", tuple(pages), notices=course.notices, ink="outline")
    return whole, Document("plan", tuple(pages[before_the_plan:]))


def _on_a_page(sections: Callable[[Setter], list[Block]], job: Job) -> list[list[Block]]:
    return largest_that_fits(lambda setter: [sections(setter)], job.messages, job.paper, (*BODY_SIZES, 10.5, 10))
