"""The part `worksheets`: puzzles to copy for a class, then the answer key and a lesson plan for the teacher."""

from dataclasses import replace

from ....templates.course.lessons import load_course
from ...job import Job
from ...layout.flow import Block, largest_that_fits, reading_page
from ...layout.page import Document
from .key import key_pages
from .lesson_plan import LessonPlan
from .pages import puzzle_pages
from .puzzles import sheets_of


def worksheets(job: Job) -> Document:
    """One-sided, so that no answer is on the back of a puzzle, and in line art, which any copier can do."""
    messages, say = job.messages, job.messages.text
    course = load_course(job.spec, messages)
    ours = load_course(replace(job.spec, scenario_files=()), messages) if job.spec.scenario_files else course
    sheets = sheets_of(course, [lesson.id for lesson in ours.lessons], messages)
    laid_out = [page for sheet in sheets for page in puzzle_pages(sheet, job.faces, job.paper)]
    puzzles = [puzzle for sheet in sheets for puzzle in sheet.puzzles]
    plan = LessonPlan(job, course, [sheet for sheet, _ in laid_out])
    for_the_teacher = {
        "worksheets.key.title": key_pages(puzzles, job.faces, job.paper) if puzzles else [],
        "worksheets.plan.bookmark": largest_that_fits(lambda setter: [plan.sections(setter)], messages, job.paper),
    }
    contents: list[tuple[list[Block], str | None]] = [([block], sheet.title) for sheet, block in laid_out]
    for title, part in for_the_teacher.items():
        contents += [(sections, None if later else say(title)) for later, sections in enumerate(part)]
    pages = tuple(
        reading_page(sections, job.paper, f"{say('game.title')} · {number}", bookmark)
        for number, (sections, bookmark) in enumerate(contents, 1)
    )
    return Document("worksheets", pages, notices=course.notices, ink="outline")
