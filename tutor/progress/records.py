"""The teacher's side of the progress file: reading all of it, changing the class list, and erasing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...templates.files.faults import Fault, InputError, quoted
from ...templates.wording.messages import Messages
from .database import REMOVAL, Change, ProgressFile, Rows, Unusable
from .store import Learner, Progress, Score

_PATIENCE = 10.0  # seconds to wait while a tutor writes


@dataclass(frozen=True)
class Pupil:
    learner: Learner
    stars: Mapping[str, int]  # by lesson id
    scores: Mapping[str, Score]  # by topic
    shown: Mapping[str, int] = field(default_factory=dict)  # by topic: right answers that were given away
    copied: frozenset[str] = frozenset()  # the lessons that were never solved without such an answer

    def picture_names(self, messages: Messages) -> list[str]:
        keys = {picture: f"tutor.picture.{picture}" for picture in self.learner.pictures}
        return [
            messages.text(keys[picture]) if keys[picture] in messages.texts else quoted(picture)
            for picture in self.learner.pictures
        ]


def read_pupils(folder: Path) -> list[Pupil]:
    """A missing or blank file holds nobody."""
    return pupils_in(_exchange(folder, []))


def pupils_in(rows: Rows) -> list[Pupil]:
    owned: defaultdict[tuple[str, str], list[list[Any]]] = defaultdict(list)
    for table in ("lessons", "rules", "shown", "solutions"):
        for owner, *values in rows.get(table, ()):
            owned[table, owner].append(values)
    pupils = []
    for owner, pictures, nickname in rows.get("learners", ()):
        stars = {lesson: int(count) for lesson, count in owned["lessons", owner]}
        scores = {topic: Score(int(tries), int(mistakes)) for topic, tries, mistakes in owned["rules", owner]}
        shown = {topic: int(answers) for topic, answers in owned["shown", owner]}
        # More than one star was earned without the last hint, if before format 3.
        copied = (lesson for lesson, found in owned["solutions", owner] if not found and stars.get(lesson) == 1)
        pupils.append(Pupil(Learner.stored_as(pictures, nickname), stars, scores, shown, frozenset(copied)))
    return sorted(pupils, key=lambda each: each.learner.list_order)


@contextmanager
def editing(folder: Path) -> Iterator[Progress]:
    """All the changes are saved at the end, or none. A running tutor finds them by itself. Raises `InputError`."""
    progress = Progress(None, keeps_changes=True)
    progress.load(_exchange(folder, []))
    yield progress
    _exchange(folder, progress.to_save())


def erase(folder: Path, learners: Iterable[Learner]) -> None:
    _exchange(folder, [Change(REMOVAL, (learner.id,)) for learner in learners])


def nobody_saved(folder: Path) -> InputError:
    return InputError([Fault("records.nobody", {"folder": folder})])


def _exchange(folder: Path, changes: Sequence[Change]) -> Rows:
    with closing(ProgressFile(folder, _PATIENCE)) as file:
        try:
            return file.exchange(changes) or {}
        except Unusable as why:
            message = "blocked" if why.trouble == "unwritable" else why.trouble
            raise InputError([Fault(f"records.{message}", {"reason": why.reason}, str(file.path))]) from None
