"""The teacher's side of the progress file: reading all of it, and erasing. It never creates or upgrades the file."""

import os
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...templates.files.faults import Fault, InputError, quoted
from ...templates.wording.messages import Messages
from .database import FILE_NAME, Rows, Unusable, check_format, connect, is_blank, read_rows
from .store import Learner, Score

_PATIENCE = 10.0  # seconds to wait while a tutor writes


@dataclass(frozen=True)
class Pupil:
    learner: Learner
    stars: Mapping[str, int]  # by lesson id
    scores: Mapping[str, Score]  # by topic
    shown: Mapping[str, int] = field(default_factory=dict)  # by topic: right answers that the last hint gave away
    copied: frozenset[str] = frozenset()  # the lessons that were never solved without such an answer

    def picture_names(self, messages: Messages) -> list[str]:
        keys = {picture: f"tutor.picture.{picture}" for picture in self.learner.pictures}
        return [
            messages.text(keys[picture]) if keys[picture] in messages.texts else quoted(picture)
            for picture in self.learner.pictures
        ]


def read_pupils(folder: Path) -> list[Pupil]:
    """A missing or blank file holds nobody."""
    file = folder / FILE_NAME
    if not os.path.exists(file):  # noqa: PTH110 - Path's own raises for a folder that may not be entered
        return []
    with _opened(file) as store:
        store.execute("BEGIN")  # one moment's state, even while the class plays
        if is_blank(store):
            return []
        check_format(store)
        return pupils_in(read_rows(store))


def pupils_in(rows: Rows) -> list[Pupil]:
    owned: defaultdict[tuple[str, str], list[list[Any]]] = defaultdict(list)
    for table in ("lessons", "rules", "shown", "solutions"):
        for owner, *values in rows[table]:
            owned[table, owner].append(values)
    pupils = []
    for owner, pictures, nickname in rows["learners"]:
        stars = {lesson: int(count) for lesson, count in owned["lessons", owner]}
        scores = {topic: Score(int(tries), int(mistakes)) for topic, tries, mistakes in owned["rules", owner]}
        shown = {topic: int(answers) for topic, answers in owned["shown", owner]}
        # More than one star was earned without the last hint, if before format 3.
        copied = (lesson for lesson, found in owned["solutions", owner] if not found and stars.get(lesson) == 1)
        pupils.append(Pupil(Learner.stored_as(pictures, nickname), stars, scores, shown, frozenset(copied)))
    return sorted(pupils, key=lambda each: each.learner.list_order)


def erase(folder: Path, learners: Iterable[Learner]) -> None:
    with _opened(folder / FILE_NAME) as store:
        check_format(store)
        store.execute("PRAGMA foreign_keys = ON")
        with store:
            store.executemany("DELETE FROM learners WHERE id = ?", [(learner.id,) for learner in learners])
        # Updates by an earlier release may have left copies in free space, which only rewriting the file removes.
        store.execute("VACUUM")


def nobody_saved(folder: Path) -> InputError:
    return InputError([Fault("records.nobody", {"folder": folder})])


@contextmanager
def _opened(file: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(connect(file, _PATIENCE)) as store:
            yield store
    except (sqlite3.DatabaseError, ValueError, Unusable) as error:
        why = error if isinstance(error, Unusable) else Unusable.after(error)
        message = why.trouble if why.trouble in ("damaged", "newer") else "blocked"
        raise InputError([Fault(f"records.{message}", {"reason": why.reason}, str(file))]) from None
