"""The files that a spec points to."""

import errno
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from ..files.faults import FileError
from ..files.fields import Fields
from ..files.reading import file_error, is_in_the_cloud, nearest_file, zip_around

T = TypeVar("T")
_NOT_THERE = (errno.ENOENT, errno.ENOTDIR, errno.ENAMETOOLONG, errno.EINVAL)  # the last is Windows' for "fox?.png"


def from_file(fields: Fields, key: str, path: Path, read: Callable[[Path], T]) -> T | None:
    """The file's faults are added to the spec's."""
    if fields.is_hopeless:
        return None
    try:
        if not _is_missing(path) or zip_around(path) or is_in_the_cloud(path):
            return read(path)
    except FileError as error:
        fields.faults.extend(error.faults)
        return None
    meant = nearest_file(path)
    fields.fault(key, "fault.path_near" if meant else "fault.path", {"path": str(path), "nearest": meant})
    return None


def _is_missing(path: Path) -> bool:
    try:
        path.stat()
    except ValueError:  # a name that no file can have
        return True
    except OSError as error:
        if error.errno in _NOT_THERE:
            return True
        raise file_error(path, "fault.unreadable", {"reason": error.strerror}) from None
    return False
