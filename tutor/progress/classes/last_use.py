"""When a class was last used: a tutor was started for it, or its progress changed."""

import hashlib
from contextlib import suppress
from datetime import date, timedelta

from ....pages.desk.remembered import FILE_NAME, Remembered
from ..database import FILE_NAME as PROGRESS_FILE
from ..store import today
from .folders import ClassFolder

_YEAR = timedelta(days=365)
_EARLIEST = date(2020, 1, 1)  # some ways of copying date every file to 1970 or 1980


def note_use(school_class: ClassFolder) -> None:
    if school_class.exists:
        _note(school_class, date.fromisoformat(today()), _digest(school_class))


def unused_since(school_class: ClassFolder) -> date | None:
    """The day of its last use, if that is more than a year ago."""
    if not school_class.exists:
        return None
    used = _last_use(school_class)
    return used if date.fromisoformat(today()) - used > _YEAR else None


def _last_use(school_class: ClassFolder) -> date:
    """A copy changes a file's date, so that counts only if the content is new too, as after a notebook's lesson."""
    remembered, digest = Remembered(school_class.path / FILE_NAME), _digest(school_class)
    noted = None
    with suppress(ValueError):
        noted = date.fromisoformat(remembered.get("used"))
    if noted and noted >= _EARLIEST and remembered.get("progress") == digest:
        return noted
    used = max(noted or _EARLIEST, _changed_on(school_class))
    _note(school_class, used, digest)
    return used


def _changed_on(school_class: ClassFolder) -> date:
    """In doubt today, so that the offer to delete is never early."""
    now = date.fromisoformat(today())
    with suppress(OSError, ValueError, OverflowError):
        changed = date.fromtimestamp((school_class.path / PROGRESS_FILE).stat().st_mtime)
        if _EARLIEST <= changed <= now:
            return changed
    return now


def _digest(school_class: ClassFolder) -> str:
    with suppress(OSError):
        return hashlib.sha256((school_class.path / PROGRESS_FILE).read_bytes()).hexdigest()[:16]
    return ""


def _note(school_class: ClassFolder, used: date, digest: str) -> None:
    Remembered(school_class.path / FILE_NAME).keep_all({"used": used.isoformat(), "progress": digest})
