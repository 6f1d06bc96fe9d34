"""Writing to a console that may not know our letters."""

import io
import sys
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

_BAR_LENGTH = 24
_PLAIN = str.maketrans(
    {"“": '"', "”": '"', "„": '"', "’": "'", "–": "-", "−": "-", "…": "...", "×": "x", "·": "-", "²": "2", "→": "->"}
    | {"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss", "\u00a0": " "}
)


def reopen_closed_streams() -> None:
    """Python has None for a stream that was closed before it started."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.StringIO())


def can_show(text: str, stream: TextIO) -> bool:
    try:
        text.encode(stream.encoding or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def say(text: str, stream: TextIO | None = None) -> None:
    """Print a line, spelling out the letters that the stream's encoding lacks."""
    stream = stream or sys.stdout
    shown = "".join(letter if can_show(letter, stream) else _spelt_out(letter) for letter in text.replace("\u00ad", ""))
    try:
        print(shown, file=stream, flush=True)
    except OSError as error:  # nobody can read it, which is not a fault of the files that we write
        raise BrokenPipeError from error


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the steps done and their total. Only a terminal gets a bar."""

    def draw(line: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield lambda done, total: draw(f"[{'#' * (_BAR_LENGTH * done // total):<{_BAR_LENGTH}}] {done}/{total}")
    finally:
        draw(" " * (_BAR_LENGTH + 16) + "\r")


def _spelt_out(letter: str) -> str:
    plain = unicodedata.normalize("NFKC", letter.translate(_PLAIN))
    return plain.encode("ascii", "backslashreplace").decode()
