"""Writing files so that a failure or Ctrl-C changes none of them."""

import errno
import os
import re
import socket
import time
import zlib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

_LONGEST_WRITE = 600  # seconds. A passing file that is older belongs to no run that is still under way.
_NAME_BYTES = 6
_PASSING_NAMES = f".{'[0-9a-f]' * 2 * _NAME_BYTES}*.part"


class FileInUseError(PermissionError):
    """The folder takes new files, but this one cannot be replaced. On Windows, a viewer has it open."""


def write_all(files: Mapping[Path, bytes], delete: Collection[Path] = ()) -> None:
    """All or none, and that goes for the files to delete too. An `OSError` has the file to blame as its `filename`."""
    drafts = {path: _passing_name(path) for path in files}
    is_one_step = len(files) + len(delete) == 1
    backups = {path: _passing_name(path) for path in (*files, *delete) if not is_one_step and path.is_file()}
    try:
        for path, data in files.items():
            with _blaming(path):
                if path.is_dir():
                    raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
                _write(drafts[path], data)
        for path, backup in backups.items():
            with _blaming(path), _taking_over():
                _write(backup, path.read_bytes())
        try:
            _put_in_place(drafts, delete)
        except BaseException:
            if not is_one_step:
                replaced = [path for path, draft in drafts.items() if not draft.exists()]
                deleted = [path for path in delete if not path.exists()]
                _put_back([*replaced, *deleted], backups)
            raise
    finally:
        for passing in (*drafts.values(), *backups.values()):
            with suppress(OSError):  # most have been renamed, or were never written
                passing.unlink()


def leftovers_in(folder: Path) -> list[Path]:
    return list(folder.glob(_PASSING_NAMES))


def remove_leftovers(folder: Path) -> None:
    """Deletes the passing files of a killed run, from a folder that nobody else is writing to."""
    for leftover in leftovers_in(folder):
        leftover.unlink(missing_ok=True)


def remove_abandoned(folder: Path) -> None:
    """The same for a folder in which another run may be under way. What cannot be deleted is no reason to stop."""
    for leftover in leftovers_in(folder):
        with suppress(OSError):
            if _is_abandoned(leftover):
                leftover.unlink()


def _is_abandoned(leftover: Path) -> bool:
    import psutil

    if time.time() - leftover.stat().st_mtime > _LONGEST_WRITE:
        return True
    writer = re.search(rf"-{_this_computer()}-(\d{{1,9}})\.part", leftover.name)
    return writer is not None and not psutil.pid_exists(int(writer[1]))


def _put_in_place(drafts: Mapping[Path, Path], delete: Collection[Path]) -> None:
    for path, draft in drafts.items():
        with _blaming(path), _taking_over():
            draft.replace(path)
    for path in delete:
        with _blaming(path), _taking_over():
            path.unlink(missing_ok=True)


def _put_back(changed: list[Path], backups: Mapping[Path, Path]) -> None:
    for path in changed:
        with suppress(OSError):  # the others can still be put back
            if path in backups:
                backups[path].replace(path)
            else:
                path.unlink()


def _passing_name(path: Path) -> Path:
    """It says who writes it, so that another run can tell whether that one still lives."""
    return path.with_name(f".{os.urandom(_NAME_BYTES).hex()}-{_this_computer()}-{os.getpid()}.part")


def _this_computer() -> str:
    return f"{zlib.crc32(os.fsencode(socket.gethostname())):08x}"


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
