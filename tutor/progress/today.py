"""What a server needs to carry on after a restart on the same day: its links, where each page was, and the class."""

import json
import secrets
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ...templates.files.writing import remove_leftovers, write_all
from .folders import reports_dir, today_dir
from .store import Learner, today

FORMAT = 4
# None looks like another in either case, and without vowels they spell no word.
CODE_LETTERS, CODE_LENGTH = "cdfhkmnprtwxy3479", 6


def _new_token() -> str:
    return secrets.token_hex(12)


def _new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


@dataclass(frozen=True)
class Day:
    """All that it holds of a child is in their bookmarks, and under their id in `people`."""

    host: str
    port: int
    has_teacher: bool
    date: str = field(default_factory=today)
    token: str = field(default_factory=_new_token)
    teachers_token: str = field(default_factory=_new_token)
    code: str = field(default_factory=_new_code)  # typed, it leads to the pupils' token
    phone: str = ""  # the secret of the teacher's phone, if one is paired
    bookmarks: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # by page
    common: Mapping[str, Any] = field(default_factory=dict)
    people: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    @property
    def ids(self) -> set[str]:
        return {*self.people, *(mark["learner"] for mark in self.bookmarks.values())}

    def without(self, ids: Collection[str] | None) -> "Day":
        """The pages, seats and answers of these children, or with None everybody's. The links stay valid."""
        if ids is None:
            return replace(self, bookmarks={}, common={}, people={})
        bookmarks = {page: mark for page, mark in self.bookmarks.items() if mark["learner"] not in ids}
        people = {person: own for person, own in self.people.items() if person not in ids}
        return replace(self, bookmarks=bookmarks, people=people)


def read_day(data_dir: Path) -> Day | None:
    """Today's, if there is one that this release can read. Without it, a restart starts afresh."""
    with suppress(OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
        data = json.loads(_file(data_dir, today()).read_bytes())
        if data.pop("format") == FORMAT:
            return Day(**data).without(())  # which also finds one of the wrong shape
    return None


def write_day(data_dir: Path, day: Day) -> None:
    today_dir(data_dir).mkdir(mode=0o700, exist_ok=True)
    write_all({_file(data_dir, day.date): json.dumps({"format": FORMAT, **vars(day)}).encode()})


def clear_earlier_days(data_dir: Path) -> None:
    """With all that a killed program has left. For whoever holds the data folder's lock. Raises `OSError`."""
    current = _file(data_dir, today()) if read_day(data_dir) else None
    for file in set(today_dir(data_dir).glob("*.json")) - {current}:
        file.unlink()
    remove_leftovers(today_dir(data_dir))
    remove_leftovers(reports_dir(data_dir))


def names_anybody(data_dir: Path) -> bool:
    """Whether a day's file may. Earlier and half-written ones are not looked into."""
    day, files = read_day(data_dir), list(today_dir(data_dir).glob("*"))
    if day is None:
        return bool(files)
    return len(files) > 1 or bool(day.ids - {Learner().id})


def forget_today(data_dir: Path, ids: Collection[str] | None) -> None:
    clear_earlier_days(data_dir)
    if day := read_day(data_dir):
        write_day(data_dir, day.without(ids))


def _file(data_dir: Path, date: str) -> Path:
    return today_dir(data_dir) / f"{date}.json"
