"""What a server needs to carry on after a restart on the same day: its links, where each page was, and the class."""

import json
import secrets
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from ...templates.files.writing import write_all
from .store import Learner

FORMAT = 2  # format 1 lacks the teacher's token and the class
MOST_BOOKMARKS = 1000


class StoredClass(NamedTuple):
    """All that names a child is in `people`, under their id, so that forgetting needs to know no more."""

    common: Mapping[str, Any]
    people: Mapping[str, Any]


class _Day(NamedTuple):
    token: str
    teachers_token: str
    bookmarks: dict[str, str]  # by page, each as JSON
    school_class: StoredClass


class Today:
    """One file for each address, as several servers may share a data folder. Without it, a restart starts afresh."""

    def __init__(self, data_dir: Path, host: str, port: int) -> None:
        self.file = _file(data_dir, host, port)
        for earlier in _all_files(data_dir):
            if not earlier.name.startswith(date.today().isoformat()):
                with suppress(OSError):
                    earlier.unlink()
        day = _read(self.file) or _Day(_new_token(), _new_token(), {}, StoredClass({}, {}))
        self.token, self.teachers_token, self._bookmarks, self.school_class = day
        self._using_bookmarks = Lock()

    def bookmark(self, page: str) -> Mapping[str, Any] | None:
        written = self._bookmarks.get(page)
        return None if written is None else dict(json.loads(written))

    def remember(self, page: str, bookmark: Mapping[str, Any]) -> None:
        with self._using_bookmarks:
            self._bookmarks.pop(page, None)
            self._bookmarks[page] = json.dumps(bookmark)
            if len(self._bookmarks) > MOST_BOOKMARKS:
                del self._bookmarks[next(iter(self._bookmarks))]  # the longest unused

    def forget(self, learner: Learner) -> None:
        with self._using_bookmarks:
            self._bookmarks = _without(self._bookmarks, {learner.id})

    def save(self) -> bool:
        with self._using_bookmarks:
            day = _Day(self.token, self.teachers_token, dict(self._bookmarks), self.school_class)
        try:
            self.file.parent.parent.mkdir(parents=True, exist_ok=True)
            self.file.parent.mkdir(mode=0o700, exist_ok=True)
            _write(self.file, day)
        except OSError:
            return False
        return True


def was_served_today(data_dir: Path, host: str, port: int) -> bool:
    return _read(_file(data_dir, host, port)) is not None


def forget_today(data_dir: Path, learners: Collection[Learner] | None) -> None:
    """The pages, seats and answers of these learners, or with None everybody's. The links stay valid."""
    for file in _all_files(data_dir):
        if (day := _read(file)) is None:
            file.unlink()
        elif learners is None:
            _write(file, day._replace(bookmarks={}, school_class=StoredClass({}, {})))
        else:
            ids = {learner.id for learner in learners}
            people = {person: own for person, own in day.school_class.people.items() if person not in ids}
            school_class = day.school_class._replace(people=people)
            _write(file, day._replace(bookmarks=_without(day.bookmarks, ids), school_class=school_class))


def _without(bookmarks: Mapping[str, str], ids: Collection[str]) -> dict[str, str]:
    return {page: mark for page, mark in bookmarks.items() if json.loads(mark).get("learner") not in ids}


def _new_token() -> str:
    """In lower case, for a tablet whose camera fails and where somebody has to type it."""
    return secrets.token_hex(12)


def _file(data_dir: Path, host: str, port: int) -> Path:
    return data_dir / "today" / f"{date.today().isoformat()}_{host.replace(':', '-')}_{port}.json"


def _all_files(data_dir: Path) -> list[Path]:
    try:
        return list((data_dir / "today").glob("????-??-??_*_*.json"))
    except OSError:
        return []


def _read(file: Path) -> _Day | None:
    with suppress(OSError, ValueError, TypeError, RecursionError):
        match {"teacher": _new_token(), "common": {}, "people": {}, **json.loads(file.read_bytes())}:
            case {
                "format": 1 | 2,
                "token": str(token),
                "teacher": str(teacher),
                "bookmarks": dict(bookmarks),
                "common": dict(common),
                "people": dict(people),
            } if all(each.isascii() and each.isalnum() for each in (token, teacher)):
                marks = {page: json.dumps(mark) for page, mark in bookmarks.items() if isinstance(mark, dict)}
                return _Day(token, teacher, marks, StoredClass(common, people))
    return None


def _write(file: Path, day: _Day) -> None:
    head = {"format": FORMAT, "token": day.token, "teacher": day.teachers_token, **day.school_class._asdict()}
    # Each bookmark is JSON already, which spares a large class from having all of them encoded at each tap.
    pages = ", ".join(f"{json.dumps(page)}: {mark}" for page, mark in day.bookmarks.items())
    write_all({file: f'{json.dumps(head).removesuffix("}")}, "bookmarks": {{{pages}}}}}'.encode()})
