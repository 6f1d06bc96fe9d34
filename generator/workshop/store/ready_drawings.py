"""The workshop's reader of pictures, which keeps on the disk what it has cleaned."""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from ....templates.drawings.picture_cache import PictureCache, Wanted
from ....templates.drawings.treatment import Treatment
from ....templates.edition.ready_files import Cleaned, packed, read_ready, ready_files, ready_name
from ....templates.edition.workshop_files import digest_of, is_stored_copy
from ....templates.files.writing import write_all
from ....templates.wording.messages import Notice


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

    def add_remark(self, wanted: Wanted, remark: Notice) -> None:
        super().add_remark(wanted, remark)
        if isinstance(cleaned := self._read.get(wanted), tuple):
            with suppress(OSError):
                write_all({self._files[wanted]: packed(*cleaned)})

    def delete_outdated(self) -> None:
        """Such as the one from before a picture was turned."""
        current = set(self._files.values())
        for holder in {file.parent for file in current}:
            for file in set(ready_files(holder)) - current:
                with suppress(OSError):
                    file.unlink()

    def _read_anew(self, path: Path, treatment: Treatment) -> Cleaned:
        file = self._files[path, treatment] = self.holder_of(path) / ready_name(path, treatment)
        if cleaned := read_ready(file, path):
            return cleaned
        cleaned = super()._read_anew(path, treatment)
        with suppress(OSError):  # it is only slower without
            file.parent.mkdir(exist_ok=True)
            write_all({file: packed(*cleaned)})
        return cleaned
