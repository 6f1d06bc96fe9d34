"""One home page for a data folder. A second double click leads to the first."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from ...templates.files.faults import Fault, InputError
from ...tutor.progress.running import is_taken

_FOLDER = ".home"
_PATIENCE = 30  # seconds for one that is just starting or ending


@contextmanager
def claimed(data_dir: Path) -> Iterator[str | None]:
    """Gives the link of the home page that has this folder, or else None and keeps others out. Raises `InputError`."""
    with suppress(OSError):
        (data_dir / _FOLDER).mkdir(mode=0o700, parents=True, exist_ok=True)
    lock, deadline = FileLock(data_dir / _FOLDER / "lock"), time.monotonic() + _PATIENCE
    while is_taken(lock):
        if link := _read_link(data_dir):
            yield link
            return
        if time.monotonic() > deadline:
            raise InputError([Fault("home.cli.no_answer")])
        time.sleep(0.1)
    try:
        note_link(data_dir, "")  # a crash leaves its link behind
        yield None
    finally:
        lock.release()


def note_link(data_dir: Path, link: str) -> None:
    """The line's end shows a reader that it is whole."""
    with suppress(OSError):
        (data_dir / _FOLDER / "link").write_text(link and f"{link}\n", encoding="ascii")


def ask_for_spec(data_dir: Path, spec: Path | None) -> None:
    """What the workshop is to begin with. It is a file, because the home page that runs may be another process."""
    with suppress(OSError):
        (data_dir / _FOLDER / "spec").write_bytes(os.fsencode(spec.absolute()) if spec else b"")


def spec_asked_for(data_dir: Path) -> Path | None:
    with suppress(OSError):
        if name := (data_dir / _FOLDER / "spec").read_bytes():
            return Path(os.fsdecode(name))
    return None


def _read_link(data_dir: Path) -> str:
    with suppress(OSError, ValueError):
        return (data_dir / _FOLDER / "link").read_text(encoding="ascii").rpartition("\n")[0]
    return ""
