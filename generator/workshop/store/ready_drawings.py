"""Cleaned pictures, kept on the disk so that a class opens at once.

Each lies in the folder of its picture's copy, so whatever deletes that deletes it too.
"""

import json
import os
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from pathlib import Path

from ....templates.drawings import reader
from ....templates.drawings.picture_cache import PictureCache, Wanted
from ....templates.drawings.treatment import Treatment
from ....templates.edition.workshop_files import is_stored_copy
from ....templates.files.reading import read_bytes
from ....templates.files.writing import write_all
from ....templates.graphics.pictures import Drawing
from ....templates.wording.messages import Notice
from .unsaved_work import digest_of

_READY = ".ready-"


def ready_files(holder: Path) -> list[Path]:
    return list(holder.glob(f"{_READY}*"))


def was_made_from(ready: Path, digest: str) -> bool:
    return ready.name.startswith(f"{_READY}{digest}")


class ReadyDrawings(PictureCache):
    """`unsaved` is the folder of the unsaved work. It takes those of pictures that lie elsewhere."""

    def __init__(self, unsaved: Path) -> None:
        super().__init__()
        self._unsaved = unsaved
        self._files: dict[Wanted, Path] = {}

    def holder_of(self, picture: Path) -> Path:
        return picture.parent if is_stored_copy(picture) else self._unsaved / digest_of(os.fsencode(picture))

    def keep_only(self, wanted: Collection[Wanted]) -> None:
        super().keep_only(wanted)
        self._files = {each: file for each, file in self._files.items() if each in wanted}

    def delete_outdated(self) -> None:
        """Such as the one from before a picture was turned."""
        current = set(self._files.values())
        for holder in {file.parent for file in current}:
            for file in set(ready_files(holder)) - current:
                with suppress(OSError):
                    file.unlink()

    def _read_anew(self, path: Path, treatment: Treatment) -> tuple[Drawing, list[Notice]]:
        content = digest_of(read_bytes(path, reader.LARGEST_PICTURE))
        way = digest_of(f"{_cleaning_code()}{treatment}".encode())
        file = self._files[path, treatment] = self.holder_of(path) / f"{_READY}{content}{way}"
        with suppress(OSError, ValueError, TypeError):
            return _unpacked(file.read_bytes(), path)
        drawing, remarks = super()._read_anew(path, treatment)
        with suppress(OSError):  # it is only slower without
            file.parent.mkdir(exist_ok=True)
            write_all({file: _packed(drawing, remarks)})
        return drawing, remarks


@cache
def _cleaning_code() -> str:
    """What another release has cleaned is cleaned again."""
    return digest_of(b"".join(file.read_bytes() for file in sorted(Path(reader.__file__).parent.rglob("*.py"))))


def _packed(drawing: Drawing, remarks: list[Notice]) -> bytes:
    notices = [(each.message, each.values, each.key) for each in remarks]
    facts = (drawing.media_type, drawing.width, drawing.height, drawing.is_cleaned, notices, digest_of(drawing.data))
    return json.dumps(facts).encode() + b"\n" + drawing.data


def _unpacked(packed: bytes, picture: Path) -> tuple[Drawing, list[Notice]]:
    line, _, data = packed.partition(b"\n")
    media_type, width, height, is_cleaned, notices, digest = json.loads(line)
    if digest != digest_of(data):
        raise ValueError
    remarks = [Notice(message, values, str(picture), key) for message, values, key in notices]
    return Drawing(media_type, data, width, height, is_cleaned), remarks
