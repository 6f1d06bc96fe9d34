"""All that is stored about one child, as a page for their parents: first in words, and then entry by entry."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ....pages.markup import Html, document, tag
from ....pages.typefaces import fonts_for_names
from ....templates.edition.language_choice import language_name
from ....tutor.progress.database import Rows
from ....tutor.progress.folders import in_file_name, today_dir
from ....tutor.progress.records import editing
from ....tutor.progress.report import Report
from ....tutor.progress.store import Score, today
from ....tutor.screens.play.results import STRENGTH_ALONE, STRENGTH_TOGETHER

_STYLE = """
body { max-width: 50em; margin: 1.5em auto; padding: 0 12px; font: 15px/1.35 "Robin Hound", system-ui, sans-serif; }
h1 { font-size: 1.6em; } h2 { margin: 1.2em 0 .3em; font-size: 1.2em; break-after: avoid; }
table { border-collapse: collapse; } tr { break-inside: avoid; }
th, td { padding: .2em .5em; border: 1px solid #999; text-align: left; vertical-align: top; }
code, h1 { overflow-wrap: anywhere; } code { font-size: .8em; }
"""


class Export(NamedTuple):
    learner_id: str
    name: str
    data: bytes


def export(report: Report, class_dir: Path) -> Export:
    """For the report's one pupil. Raises `InputError`."""
    [pupil], messages = report.pupils, report.messages
    with editing(class_dir) as progress:
        rows = progress.rows_of(pupil.learner)
    name = pupil.learner.nickname or "+".join(pupil.picture_names(messages))
    title = messages.text("home.export.title", game=messages.text("game.title"), name=name)
    stored = {**rows, "today": _days_entries(class_dir, pupil.learner.id)}
    page = document(
        messages,
        title,
        fonts_for_names([title, report.class_name]) + _STYLE,
        tag("h1", title),
        *_Page(report, stored).parts(),
    )
    file = f"robin-hound-{in_file_name(report.class_name)}{in_file_name(name)}{messages.code}.html"
    return Export(pupil.learner.id, file, page.encode())


def _days_entries(class_dir: Path, learner_id: str) -> list[list[object]]:
    """An earlier day's file stays until the next lesson. The signs of classmates at the same tablet are left out."""
    entries: list[list[object]] = []
    for file in sorted(today_dir(class_dir).glob("*.json")):
        with suppress(FileNotFoundError, ValueError, LookupError, TypeError, AttributeError):
            day = json.loads(file.read_bytes())
            own = [mark for mark in day["bookmarks"].values() if mark["learner"] == learner_id]
            own += [entry for person, entry in day.get("people", {}).items() if person == learner_id]
            written = (re.sub(r'"pictures:[^"]*"', '"…"', json.dumps(entry)) for entry in own)
            entries += [[learner_id, file.stem, json.loads(entry)] for entry in written]
    return entries


class _Page:
    def __init__(self, report: Report, rows: Rows) -> None:
        self._report, self._pupil, self._rows, self._messages = report, report.pupils[0], rows, report.messages

    def parts(self) -> Iterator[Html]:
        yield tag("p", self._messages.text("home.export.about", date=today()))
        yield tag("table", *(tag("tr", tag("th", fact), tag("td", value)) for fact, value in self._facts() if value))
        yield from self._table("lessons", ("lesson", "stars", "alone"), self._lessons())
        yield from self._table("answers", ("rule", "tries", "mistakes", "shown"), self._answers())
        yield from self._table("help", ("day", "lesson", "times"), self._help())
        yield tag("h2", self._text("raw"))
        yield tag("p", self._text("raw_about"))
        entries = ((table, json.dumps(row, ensure_ascii=False)) for table, rows in self._rows.items() for row in rows)
        yield tag("table", *(tag("tr", tag("th", table), tag("td", tag("code", row))) for table, row in entries))

    def _facts(self) -> Iterator[tuple[str, str]]:
        messages, text = self._messages, self._text
        choices = {name: value for _, name, value in self._rows["choices"]}
        password = [each for _, pictures in self._rows["passwords"] for each in pictures.split()]
        secret = (f"tutor.secret_picture.{each}" for each in password)
        yield text("name"), self._pupil.learner.nickname
        yield messages.text("report.class"), self._report.class_name
        yield text("sign"), ", ".join(self._pupil.picture_names(messages))
        yield text("secret"), ", ".join(messages.text(key) for key in secret if key in messages.texts)
        if code := choices.get("language"):
            yield text("language"), language_name(code, self._report.spec)
        if path := choices.get("path"):
            yield text("path"), text("short" if path == "short" else "whole")
        if strength := choices.get(STRENGTH_ALONE):
            yield text("strength_alone"), strength
        if strength := choices.get(STRENGTH_TOGETHER):
            yield text("strength_together"), strength
        yield text("games"), str(len(self._rows["games"]))

    def _lessons(self) -> Iterator[Sequence[object]]:
        for lesson, title in self._report.lessons.items():
            yield title, self._pupil.stars[lesson], self._text("no" if lesson in self._pupil.copied else "yes")

    def _answers(self) -> Iterator[Sequence[object]]:
        for topic in self._report.topics:
            if (score := self._pupil.scores.get(topic, Score())).tries:
                yield self._report.topic_name(topic), *score, self._pupil.shown.get(topic, 0)

    def _help(self) -> Iterator[Sequence[object]]:
        titles = self._report.titles
        for _, task, day, times, *_ in self._rows["help"]:
            lesson, _, _ = task.rpartition(" ")
            yield day, titles.get(lesson) or self._messages.text("tutor.practice"), times

    def _table(self, title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[Html]:
        body = [tag("tr", *(tag("td", str(cell)) for cell in row)) for row in rows]
        if body:
            yield tag("h2", self._text(title))
            yield tag("table", tag("tr", *(tag("th", self._text(f"column.{each}")) for each in columns)), *body)

    def _text(self, key: str) -> str:
        return self._messages.text(f"home.export.{key}")
