"""The files that a spec points to."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from ..files.faults import FileError
from ..files.fields import Fields
from ..files.reading import nearest_file

T = TypeVar("T")


def from_file(fields: Fields, key: str, path: Path, read: Callable[[Path], T]) -> T | None:
    """The file's faults are added to the spec's."""
    if fields.is_hopeless:
        return None
    try:
        if path.exists():
            return read(path)
    except FileError as error:
        fields.faults.extend(error.faults)
        return None
    except OSError:
        pass
    meant = nearest_file(path)
    fields.fault(key, "fault.path_near" if meant else "fault.path", {"path": str(path), "nearest": meant})
    return None
