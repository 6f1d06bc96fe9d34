"""Writing to a console that may not know our letters."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

_BAR_LENGTH = 24


def reopen_closed_streams() -> None:
    """Python has None for a stream that was closed before it started."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.StringIO())


def encodable(text: str, stream: TextIO) -> str:
    """With escape codes for the letters that the stream's encoding lacks."""
    encoding = stream.encoding or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)


def say(text: str, stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    shown = encodable(text.replace("\u00ad", ""), stream)  # a console would show a soft hyphen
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
