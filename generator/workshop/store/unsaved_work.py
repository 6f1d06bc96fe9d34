"""Uploads and unsaved work, kept on the disk so that a reload or a closed window loses neither."""

import json
import re
import shutil
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from filelock import FileLock

from ....templates.drawings.hidden_data import BareFile
from ....templates.edition.workshop_files import LOCK, UNSAVED_FOLDER
from ....templates.files.faults import Fault, InputError
from ....templates.files.writing import remove_abandoned, write_all

FORMAT = 2
_READ_FORMATS = (1, 2)  # the first has no sources
_LONGEST_STEM = 60
_WORK = "work.json"
_PERMIT = ".permit-"


def unreadable_work() -> InputError:
    return InputError([Fault("workshop.unreadable")])


def has_unsaved_changes(beside: Path) -> bool:
    """A look from outside, which opens no picture."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        work = json.loads((beside / UNSAVED_FOLDER / _WORK).read_bytes())
        return bool(work["games"] != work["saved"])
    return False


@cache
def _stand_in_for(folder: Path) -> "tempfile.TemporaryDirectory[str]":
    """It lasts as long as the program, so a reload finds it again."""
    return tempfile.TemporaryDirectory(prefix="robin-hound-", ignore_cleanup_errors=True)


class UnsavedWork:
    """Other windows, phones and programs share it. Whoever reads or changes it holds `lock`."""

    def __init__(self, beside: Path) -> None:
        self.folder = beside / UNSAVED_FOLDER
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.folder).close()
        except OSError:  # one can still make PDFs
            self.folder = Path(_stand_in_for(beside).name)
        self.lock = FileLock(self.folder / LOCK)
        self._work = self.folder / _WORK
        self._seen = b""
        remove_abandoned(self.folder)

    def keep_upload(self, name: str, digest: str, bare: BareFile) -> Path:
        """In a folder named after its content, since two phones may both have an IMG_0001."""
        stem, dot, ending = re.sub(r'[\0-\x1f/\\:*?"<>|]', " ", name).rpartition(".")
        stem = (stem if dot else ending).strip(". ")[:_LONGEST_STEM] or "1"
        path = self.folder / digest / f"{stem}{bare.ending}"
        path.parent.mkdir(parents=True, exist_ok=True)
        write_all({path: bare.data})
        return path

    def is_unused_upload(self, path: Path) -> bool:
        try:
            is_used = path.parent.name.encode() in self._work.read_bytes()
        except OSError:
            is_used = self._work.exists()
        return path.is_relative_to(self.folder) and not is_used

    def drop_folders(self, but: Iterable[Path]) -> None:
        for folder in set(self.folder.glob("*")).difference(but):
            if folder.is_dir():
                shutil.rmtree(folder, ignore_errors=True)

    def new_permit(self) -> Path:
        """A file that is there until another edition is begun, or all is deleted."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(prefix=_PERMIT, dir=self.folder, delete=False) as file:
            return Path(file.name)

    def withdraw_permits(self) -> None:
        for permit in self.folder.glob(f"{_PERMIT}*"):
            permit.unlink(missing_ok=True)

    def remember(self, work: dict[str, Any]) -> None:
        written = json.dumps({"format": FORMAT, **work}).encode()
        self.folder.mkdir(exist_ok=True)
        write_all({self._work: written})
        self._seen = written

    @property
    def has_news(self) -> bool:
        """Another window, or an earlier one, has changed or deleted the work since we last looked."""
        return self._written() != self._seen

    def recall(self) -> dict[str, Any] | None:
        """None if there is no work, as after `--forget-all`. Raises `InputError`."""
        self._seen = self._written()
        if not self._seen:
            return None
        with suppress(ValueError):
            if isinstance(work := json.loads(self._seen), dict) and work.get("format") in _READ_FORMATS:
                return work
        raise unreadable_work()

    def _written(self) -> bytes:
        try:
            return self._work.read_bytes()
        except FileNotFoundError:
            return b""
