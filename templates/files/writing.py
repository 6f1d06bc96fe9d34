"""Writing files so that a failure or Ctrl-C changes none of them."""

import errno
import os
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

LONGEST_WRITE = 600  # seconds. A passing file that is older belongs to no run that is still under way.
_NAME_BYTES = 6
_PASSING_NAMES = f".{'[0-9a-f]' * 2 * _NAME_BYTES}.part"


class FileInUseError(PermissionError):
    """The folder takes new files, but this one cannot be replaced. On Windows, a viewer has it open."""


def write_all(files: Mapping[Path, bytes]) -> None:
    """All or none. An `OSError` has the file that could not be written as its `filename`."""
    drafts = {path: _passing_name(path) for path in files}
    backups = {path: _passing_name(path) for path in files if len(files) > 1 and path.is_file()}
    try:
        for path, data in files.items():
            with _blaming(path):
                if path.is_dir():
                    raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
                _write(drafts[path], data)
        for path, backup in backups.items():
            with _blaming(path), _taking_over():
                _write(backup, path.read_bytes())
        _put_in_place(drafts, backups)
    finally:
        for passing in (*drafts.values(), *backups.values()):
            with suppress(OSError):  # most have been renamed, or were never written
                passing.unlink()


def remove_leftovers(folder: Path, older_than: float | None = None) -> None:
    """Deletes the passing files of a killed run. Where another run may be writing, give `LONGEST_WRITE`."""
    for leftover in folder.glob(_PASSING_NAMES):
        with suppress(FileNotFoundError):
            if older_than is None or time.time() - leftover.stat().st_mtime > older_than:
                leftover.unlink()


def _put_in_place(drafts: Mapping[Path, Path], backups: Mapping[Path, Path]) -> None:
    try:
        for path, draft in drafts.items():
            with _blaming(path), _taking_over():
                draft.replace(path)
    except BaseException:
        if len(drafts) > 1:
            _put_back([path for path, draft in drafts.items() if not draft.exists()], backups)
        raise


def _put_back(replaced: list[Path], backups: Mapping[Path, Path]) -> None:
    for path in replaced:
        with suppress(OSError):  # the others can still be put back
            if path in backups:
                backups[path].replace(path)
            else:
                path.unlink()


def _passing_name(path: Path) -> Path:
    return path.with_name(f".{os.urandom(_NAME_BYTES).hex()}.part")


def _write(path: Path, data: bytes) -> None:
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """A passing name would mean nothing to the user."""
    try:
        yield
    except OSError as error:
        error.filename = str(path)
        raise


@contextmanager
def _taking_over() -> Iterator[None]:
    try:
        yield
    except PermissionError as error:
        raise FileInUseError(error.errno, error.strerror) from error
