"""The teacher's side of the progress file: reading all of it, and erasing. It never creates or upgrades the file."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from ...templates.files.faults import Fault, InputError, quoted
from ...templates.wording.messages import Messages
from .store import APPLICATION_ID, FILE_NAME, FORMAT, PATIENCE, Learner, Score


@dataclass(frozen=True)
class Pupil:
    learner: Learner
    stars: Mapping[str, int]  # by lesson id
    scores: Mapping[str, Score]  # by rule id

    def picture_names(self, messages: Messages) -> list[str]:
        keys = {picture: f"tutor.picture.{picture}" for picture in self.learner.pictures}
        return [
            messages.text(keys[picture]) if keys[picture] in messages.texts else quoted(picture)
            for picture in self.learner.pictures
        ]


def read_pupils(folder: Path) -> list[Pupil]:
    """By nickname, and those without one last. A missing or blank file holds nobody."""
    file = folder / FILE_NAME
    if not os.path.lexists(file) or (file.is_file() and file.stat().st_size == 0):
        return []
    with _opened(file, "ro") as store:
        store.execute("BEGIN")  # one moment's state, even while the class plays
        pupils = [_pupil(store, *row) for row in store.execute("SELECT id, pictures, nickname FROM learners")]
    return sorted(pupils, key=lambda each: (not each.learner.nickname, each.learner.nickname.casefold(), each.learner))


def erase(folder: Path, learners: Iterable[Learner]) -> None:
    with _opened(folder / FILE_NAME, "rw") as store:
        store.execute("PRAGMA foreign_keys = ON")
        store.execute("PRAGMA secure_delete = ON")
        with store:
            store.executemany("DELETE FROM learners WHERE id = ?", [(learner.id,) for learner in learners])
        # Earlier updates may have left copies in free space, which only rewriting the file removes.
        store.execute("VACUUM")


def nobody_saved(folder: Path) -> InputError:
    return InputError([Fault("records.nobody", {"folder": folder})])


def _pupil(store: sqlite3.Connection, learner_id: str, pictures: str, nickname: str) -> Pupil:
    stars = store.execute("SELECT lesson, stars FROM lessons WHERE learner = ?", (learner_id,))
    scores = store.execute("SELECT rule, tries, mistakes FROM rules WHERE learner = ?", (learner_id,))
    return Pupil(
        Learner(tuple(str(pictures).split()), str(nickname)),
        {lesson: int(count) for lesson, count in stars},
        {rule: Score(int(tries), int(mistakes)) for rule, tries, mistakes in scores},
    )


@contextmanager
def _opened(file: Path, mode: str) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode={mode}", timeout=PATIENCE, uri=True)) as store:
            owner, version, health = (
                store.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("application_id", "user_version", "quick_check")
            )
            if owner == APPLICATION_ID and version > FORMAT:
                raise InputError([Fault("records.newer", file=str(file))])
            if owner != APPLICATION_ID or health != "ok":
                raise InputError([Fault("records.damaged", file=str(file))])
            yield store
    except InputError:
        raise  # a ValueError too
    except (sqlite3.DatabaseError, ValueError) as error:
        # A missing table is an operational error too, but the only one with the general code.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
        is_blocked = isinstance(error, sqlite3.OperationalError) and code != sqlite3.SQLITE_ERROR
        fault = Fault("records.blocked" if is_blocked else "records.damaged", {"reason": error}, str(file))
        raise InputError([fault]) from None
