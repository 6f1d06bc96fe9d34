"""Pictures that are read once and then used again, by the games of a class or while an edition is being made."""

import os
from collections.abc import Callable, Collection, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..files.faults import FileError
from ..graphics.pictures import Drawing
from ..wording.messages import Notice
from .reader import read_drawing
from .refusals import PAINTER_FAILED
from .treatment import Treatment

_AT_ONCE = 2  # each takes up to 150 MiB
Wanted = tuple[Path, Treatment]


class PictureCache:
    def __init__(self) -> None:
        self._read: dict[Wanted, tuple[Drawing, list[Notice]] | FileError] = {}

    def __call__(self, path: Path, notices: list[Notice], treatment: Treatment) -> Drawing:
        """As `read_drawing`."""
        found = self._found((path, treatment))
        if isinstance(found, FileError):
            if found.faults[0].message == PAINTER_FAILED:
                del self._read[path, treatment]
            raise FileError(found.faults)
        notices += [notice for notice in found[1] if notice not in notices]
        return found[0]

    def read_ahead(self, wanted: Iterable[Wanted], on_step: Callable[[int, int], None]) -> None:
        """Reads several side by side. What is wrong with one is raised when it is asked for."""
        wanted = [each for each in dict.fromkeys(wanted) if each not in self._read]
        workers = ThreadPoolExecutor(min(_AT_ONCE, os.cpu_count() or 1))
        try:
            for done, reading in enumerate([workers.submit(self._found, each) for each in wanted]):
                on_step(done, len(wanted))
                reading.result()
        finally:
            workers.shutdown(cancel_futures=True)

    def add_remark(self, wanted: Wanted, remark: Notice) -> None:
        """To a picture that has been read, for what shows only beside other pictures."""
        if isinstance(found := self._read.get(wanted), tuple):
            self._read[wanted] = found[0], [*found[1], remark]

    def keep_only(self, wanted: Collection[Wanted]) -> None:
        """A file that could not be read is tried again too."""
        self._read = {each: found for each in wanted if isinstance(found := self._read.get(each), tuple)}

    def _read_anew(self, path: Path, treatment: Treatment) -> tuple[Drawing, list[Notice]]:
        notices: list[Notice] = []
        return read_drawing(path, notices, treatment), notices

    def _found(self, wanted: Wanted) -> tuple[Drawing, list[Notice]] | FileError:
        if wanted not in self._read:
            try:
                self._read[wanted] = self._read_anew(*wanted)
            except FileError as error:
                self._read[wanted] = FileError(error.faults)  # without its traceback, which holds the pixels
        return self._read[wanted]
