"""What a server needs to carry on after a restart on the same day: its link's token, and where each page was."""

import json
import secrets
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from threading import Lock
from typing import Any

from ...templates.files.writing import write_all
from .store import Learner

FORMAT = 1
MOST_BOOKMARKS = 1000


class Today:
    """One file for each address, as several servers may share a data folder. Without it, a restart starts afresh."""

    def __init__(self, data_dir: Path, host: str, port: int) -> None:
        self.file = _file(data_dir, host, port)
        for earlier in _all_files(data_dir):
            if not earlier.name.startswith(date.today().isoformat()):
                with suppress(OSError):
                    earlier.unlink()
        # The token is in lower case, for a tablet whose camera fails and where somebody has to type it.
        self.token, self._bookmarks = _read(self.file) or (secrets.token_hex(12), {})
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

    def save(self) -> bool:
        with self._using_bookmarks:
            bookmarks = dict(self._bookmarks)
        try:
            self.file.parent.parent.mkdir(parents=True, exist_ok=True)
            self.file.parent.mkdir(mode=0o700, exist_ok=True)
            _write(self.file, self.token, bookmarks)
        except OSError:
            return False
        return True


def was_served_today(data_dir: Path, host: str, port: int) -> bool:
    return _read(_file(data_dir, host, port)) is not None


def forget_bookmarks(data_dir: Path, learners: Collection[Learner] | None) -> None:
    """Those of these learners, or with None everybody's. The links stay valid."""
    ids = {learner.id for learner in learners or ()}
    for file in _all_files(data_dir):
        if (found := _read(file)) is None:
            file.unlink()
            continue
        token, bookmarks = found
        others = {page: mark for page, mark in bookmarks.items() if json.loads(mark).get("learner") not in ids}
        _write(file, token, {} if learners is None else others)


def _file(data_dir: Path, host: str, port: int) -> Path:
    return data_dir / "today" / f"{date.today().isoformat()}_{host.replace(':', '-')}_{port}.json"


def _all_files(data_dir: Path) -> list[Path]:
    try:
        return list((data_dir / "today").glob("????-??-??_*_*.json"))
    except OSError:
        return []


def _read(file: Path) -> tuple[str, dict[str, str]] | None:
    with suppress(OSError, ValueError, RecursionError):
        match json.loads(file.read_bytes()):
            case {"format": int(version), "token": str(token), "bookmarks": dict(bookmarks)} if version == FORMAT:
                if token.isascii() and token.isalnum():
                    return token, {page: json.dumps(mark) for page, mark in bookmarks.items() if isinstance(mark, dict)}
    return None


def _write(file: Path, token: str, bookmarks: Mapping[str, str]) -> None:
    # Each bookmark is JSON already, which spares a large class from having all of them encoded at each tap.
    pages = ", ".join(f"{json.dumps(page)}: {mark}" for page, mark in bookmarks.items())
    write_all({file: f'{{"format": {FORMAT}, "token": "{token}", "bookmarks": {{{pages}}}}}'.encode()})
