"""`--report`: the page and the spreadsheet, and where they go."""

import csv
import io
import unicodedata
from dataclasses import replace
from datetime import date
from pathlib import Path

from ...templates.course.lessons import load_course
from ...templates.edition.spec import Spec
from ...templates.files.disk_faults import disk_fault
from ...templates.files.faults import FileError, InputError
from ...templates.files.writing import remove_abandoned, write_all
from ...templates.terminal.command_line import for_console
from ...templates.terminal.console import say
from ...templates.wording.messages import Messages
from .classes.folders import ClassFolder
from .folders import reports_dir
from .records import Pupil, nobody_saved, read_pupils
from .report import Report
from .report_page import report_page
from .store import Score

_FORMULA_STARTS = ("=", "+", "-", "@")


def write_report(school_class: ClassFolder, spec: Spec, messages: Messages) -> Path:
    """Write both files, tell the teacher, and return the page."""
    data_dir = school_class.path
    pupils = read_pupils(data_dir)
    if not pupils:
        raise nobody_saved(data_dir)
    report = Report(pupils, spec, messages, lesson_titles(spec, messages), school_class.title(messages))
    page, sheet = (reports_dir(data_dir) / report.file_name(kind) for kind in ("html", "csv"))
    try:
        page.parent.mkdir(exist_ok=True)
        remove_abandoned(page.parent)
        write_all({sheet: spreadsheet(report), page: report_page(report, date.today()).encode()})
    except OSError as error:
        raise InputError([disk_fault(error)]) from None
    console = for_console(messages)
    say("\n".join(Report(pupils, spec, console).finding()))
    say("\n" + console.text("report.wrote", page=page, sheet=sheet))
    return page


def lesson_titles(spec: Spec, messages: Messages) -> dict[str, str]:
    try:
        return load_course(spec, messages).titles
    except FileError:  # a lesson that the teacher is still writing must not withhold the report
        return load_course(replace(spec, scenario_files=()), messages).titles


def spreadsheet(report: Report) -> bytes:
    """Whole numbers in columns of their own, because Excel would read 3/4 as a date. New columns go last."""
    text = report.messages.text
    scored, lessons = report.topics, report.lessons
    headings = [text(f"report.{column}") for column in ("pupil", "pictures", "lessons", "stars")]
    headings += [text(f"report.{count}", rule=report.topic_name(topic)) for topic in scored for count in Score._fields]
    headings += [text("report.shown_of", rule=report.topic_name(topic)) for topic in scored]
    headings += [text("report.lessons_found"), text("report.lessons_shown")]
    named = [_as_text(report.class_name)] if report.class_name else []
    headings += [text("report.class")] if named else []

    def row(pupil: Pupil) -> list[object]:
        names = (pupil.learner.nickname, "+".join(pupil.picture_names(report.messages)))
        found = (title for lesson, title in lessons.items() if lesson in pupil.stars and lesson not in pupil.copied)
        copied = (title for lesson, title in lessons.items() if lesson in pupil.copied)
        return [
            *map(_as_text, names),
            len(pupil.stars),
            sum(pupil.stars.values()),
            *(count for topic in scored for count in pupil.scores.get(topic, Score())),
            *(pupil.shown.get(topic, 0) for topic in scored),
            *(_as_text(" | ".join(titles)) for titles in (found, copied)),
            *named,
        ]

    written = io.StringIO()
    # Where the comma is the decimal mark, Excel splits at semicolons.
    table = csv.writer(written, delimiter=";" if text("punctuation.decimal_mark") == "," else ",")
    table.writerows([map(_as_text, headings), *map(row, report.pupils)])
    return written.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses a local encoding


def _as_text(cell: str) -> str:
    """With an apostrophe before what a spreadsheet would take for a formula, a number or a date."""
    first = unicodedata.normalize("NFKC", cell).lstrip()[:1]
    # A spreadsheet of another country splits at the other separator, which would start a cell in mid-nickname.
    for separator in ",;":
        cell = separator.join(
            f"'{part}" if index and part.lstrip('" ').startswith(_FORMULA_STARTS) else part
            for index, part in enumerate(cell.split(separator))
        )
    return f"'{cell}" if first in _FORMULA_STARTS or first.isdigit() else cell
