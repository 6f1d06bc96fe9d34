"""Uploads and unsaved work, kept on the disk so that a reload or a closed window loses neither."""

import hashlib
import json
import re
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...templates.drawings.hidden_data import without_hidden_data
from ...templates.edition.workshop_files import DIGEST_LENGTH, UNSAVED_FOLDER
from ...templates.files.writing import remove_abandoned, write_all

FORMAT = 2
_READ_FORMATS = (1, 2)  # the first has no sources
_LONGEST_STEM = 60


def digest_of(upload: bytes) -> str:
    return hashlib.sha256(upload).hexdigest()[:DIGEST_LENGTH]


class UnsavedWork:
    def __init__(self, beside: Path) -> None:
        self.folder = beside / UNSAVED_FOLDER
        self._passing: tempfile.TemporaryDirectory[str] | None = None
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.folder).close()
        except OSError:  # one can still make PDFs
            self._passing = tempfile.TemporaryDirectory(prefix="robin-hound-")
            self.folder = Path(self._passing.name)
        self._work = self.folder / "work.json"
        self._seen = b""
        remove_abandoned(self.folder)

    def keep_upload(self, name: str, data: bytes) -> Path:
        """In a folder named after its content, since two phones may both have an IMG_0001. Raises `DrawingError`."""
        stem, _, ending = re.sub(r'[\0-\x1f/\\:*?"<>|]', " ", name).rpartition(".")
        stem = (stem or ending).strip(". ")[:_LONGEST_STEM] or "1"
        bare = without_hidden_data(data)
        path = self.folder / digest_of(data) / f"{stem}{bare.ending}"
        path.parent.mkdir(parents=True, exist_ok=True)
        write_all({path: bare.data})
        return path

    def is_unused_upload(self, path: Path) -> bool:
        try:
            is_used = path.parent.name.encode() in self._work.read_bytes()
        except OSError:
            is_used = self._work.exists()
        return path.is_relative_to(self.folder) and not is_used

    def drop_uploads(self, but: set[Path]) -> None:
        kept = {path.parent for path in but}
        for folder in self.folder.glob("*"):
            if folder.is_dir() and folder not in kept:
                shutil.rmtree(folder, ignore_errors=True)

    def remember(self, work: dict[str, Any]) -> None:
        with suppress(OSError):  # a full disk is told when the edition is saved
            written = json.dumps({"format": FORMAT, **work}).encode()
            self.folder.mkdir(exist_ok=True)
            write_all({self._work: written})
            self._seen = written

    @property
    def was_deleted(self) -> bool:
        """The work that we last saw is gone, as after `--forget-all`."""
        return bool(self._seen) and not self._work.exists()

    def forget(self) -> None:
        self._seen = b""

    def news(self) -> dict[str, Any]:
        """The work that another window, or an earlier one, has left here since we last looked."""
        with suppress(OSError, ValueError):
            if (written := self._work.read_bytes()) != self._seen:
                self._seen = written
                work = json.loads(written)
                return work if isinstance(work, dict) and work.get("format") in _READ_FORMATS else {}
        return {}
