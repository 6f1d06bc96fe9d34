"""Uploads and unsaved work, kept on the disk so that a reload or a closed window loses neither."""

import hashlib
import json
import re
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...templates.drawings.formats import ENDINGS
from ...templates.files.writing import write_all

FORMAT = 1
_LONGEST_STEM = 60


class Scratch:
    def __init__(self, beside: Path) -> None:
        self.folder = beside / ".workshop"
        self._passing: tempfile.TemporaryDirectory[str] | None = None
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.folder).close()
        except OSError:  # one can still make PDFs
            self._passing = tempfile.TemporaryDirectory(prefix="robin-hound-")
            self.folder = Path(self._passing.name)
        self._work = self.folder / "work.json"
        self._seen = b""

    def keep_upload(self, name: str, data: bytes) -> Path:
        """In a folder named after its content, since two phones may both have an IMG_0001."""
        stem, _, ending = re.sub(r'[\0-\x1f/\\:*?"<>|]', " ", name).rpartition(".")
        stem = (stem or ending).strip(". ")[:_LONGEST_STEM] or "1"
        ending = ending if f".{ending.lower()}" in ENDINGS else "jpg"
        path = self.folder / hashlib.sha256(data).hexdigest()[:10] / f"{stem}.{ending}"
        path.parent.mkdir(parents=True, exist_ok=True)
        write_all({path: data})
        return path

    def drop_uploads(self, but: set[Path]) -> None:
        for folder in {path for path in self.folder.glob("*") if path.is_dir()} - {path.parent for path in but}:
            shutil.rmtree(folder, ignore_errors=True)

    def remember(self, work: dict[str, Any]) -> None:
        with suppress(OSError):  # a full disk is told when the edition is saved
            write_all({self._work: (written := json.dumps({"format": FORMAT, **work}).encode())})
            self._seen = written

    def news(self) -> dict[str, Any]:
        """The work that another window, or an earlier one, has left here since we last looked."""
        with suppress(OSError, ValueError):
            if (written := self._work.read_bytes()) != self._seen:
                self._seen = written
                work = json.loads(written)
                return work if isinstance(work, dict) and work.get("format") == FORMAT else {}
        return {}
