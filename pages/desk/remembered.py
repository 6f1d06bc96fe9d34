"""A grown-up's answers that hold for the next start too, in a small JSON file that several programs may share."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from ...templates.files.writing import write_all

FILE_NAME = "settings.json"
FORMAT = 1


class Remembered:
    """Nothing here is worth a message: without its file, it forgets at the end and the questions come again."""

    def __init__(self, file: Path | None) -> None:
        self._file = file
        self._unsaved: dict[str, str] = {}

    def get(self, key: str) -> str:
        value = self._all().get(key)
        return value if isinstance(value, str) else ""

    def among(self, key: str, answers: Sequence[str], usual: str | None = None) -> str:
        """Unless it is named, the usual answer is the first."""
        value = self.get(key)
        return value if value in answers else answers[0] if usual is None else usual

    def keep(self, key: str, value: str) -> None:
        self.keep_all({key: value})

    def keep_all(self, answers: Mapping[str, str]) -> None:
        self._unsaved |= answers
        if self._file:
            with suppress(OSError):
                self._file.parent.mkdir(parents=True, exist_ok=True)
                write_all({self._file: json.dumps({"format": FORMAT, **self._all()}, indent=1).encode()})
                self._unsaved = {}

    def _all(self) -> dict[str, object]:
        with suppress(OSError, ValueError, TypeError, RecursionError):
            if self._file:
                return {**json.loads(self._file.read_bytes()), **self._unsaved}
        return {**self._unsaved}
