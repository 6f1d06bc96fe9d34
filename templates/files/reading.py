"""Reading files as people save them, within limits."""

import os
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from .faults import Fault, FileError, nearest, quoted

if TYPE_CHECKING:
    from .archives import Archive

NOT_DOWNLOADED = "fault.not_downloaded"
_MOST_NEIGHBOURS = 2000
# How Windows and macOS mark a file that a cloud fetches only when it is read.
_CLOUD_MARKS = {"st_file_attributes": 0x1000 | 0x40000 | 0x400000, "st_flags": 0x40000000}

_WORD_PROCESSOR = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def file_error(path: Path, message: str, values: dict[str, object] | None = None) -> FileError:
    return FileError([Fault(message, values or {}, str(path))])


def read_bytes(path: Path, largest: int) -> bytes:
    """The path may lead through a zip, as through a folder."""
    try:
        if around := zip_around(path):
            with opened_zip(around) as archive:
                return archive.read(path, largest)
        # A pipe or a device would never end.
        if not path.is_file():
            if path.exists():
                raise file_error(path, "fault.not_a_file")
            if is_in_the_cloud(path):
                raise file_error(path, NOT_DOWNLOADED)
            meant = nearest_file(path)
            raise file_error(path, "fault.no_such_file_near" if meant else "fault.no_such_file", {"nearest": meant})
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise _unreadable(path, error) from None
    if len(data) > largest:
        raise file_error(path, "fault.file_too_large", {"kilobytes": largest // 1024})
    return data


def _unreadable(path: Path, error: OSError) -> FileError:
    return file_error(path, NOT_DOWNLOADED if is_in_the_cloud(path) else "fault.unreadable", {"reason": error.strerror})


def is_in_the_cloud(path: Path) -> bool:
    """Only its name is on this computer. An older iCloud keeps even that in a hidden file."""
    with suppress(OSError, ValueError):
        facts = path.stat()
        return any(getattr(facts, name, 0) & marks for name, marks in _CLOUD_MARKS.items())
    return os.path.lexists(path.parent / f".{path.name}.icloud")


def is_zip(path: Path) -> bool:
    """By its name, since a document or a painting program's file is a zip inside too."""
    return path.suffix.lower() == ".zip"


def zip_around(path: Path) -> Path | None:
    with suppress(OSError):
        return next((folder for folder in path.parents if is_zip(folder) and folder.is_file()), None)
    return None


@contextmanager
def opened_zip(path: Path) -> Iterator["Archive"]:
    """Raises `FileError`."""
    from .archives import Archive  # few runs need Python's zipfile

    if not path.is_file():
        read_bytes(path, 0)  # which says why not
    try:
        with path.open("rb") as file:
            file.peek()  # a cloud may fail to fetch it only now
            yield Archive(file, path)
    except OSError as error:
        raise _unreadable(path, error) from None


def typed_path(written: str | os.PathLike[str]) -> Path:
    """A path from an option. As in a shell, `~` is the home folder, and `~name` stays if there is no such user."""
    return Path(os.path.expanduser(written))  # noqa: PTH111 - Path's own raises RuntimeError for `~name`


def beside(file: Path, written: str) -> Path:
    """A path written in a file, which counts from that file's folder and may use Windows's backslashes."""
    path = file.parent / written.replace("\\", "/")
    if os.path.lexists(path):
        return path
    # Windows ignores letter case, and a Mac stores "ü" as two characters. A spec must work on the next computer too.
    found = Path()
    for part in path.parts:
        if not os.path.lexists(found / part):
            alike = [name for name in _names_in(found) if _folded(name) == _folded(part)]
            if len(alike) != 1:
                return path
            part = alike[0]
        found /= part
    return found


def nearest_file(missing: Path) -> str | None:
    """The name that was probably meant. Windows hides endings, so fox.jpg is often fox.jpg.jpeg or fox.png."""
    names = [name for name in _names_in(missing.parent) if name != missing.name]  # a link to nothing is listed too
    same_stem = [name for name in names if _folded(name).partition(".")[0] == _folded(missing.name).partition(".")[0]]
    same_kind = [name for name in names if name.lower().endswith(missing.suffix.lower())]
    meant = nearest(missing.name, same_stem) or next(iter(same_stem), None) or nearest(missing.name, same_kind)
    return meant and quoted(meant)


def _names_in(folder: Path) -> list[str]:
    try:
        with os.scandir(folder) as entries:
            return sorted(entry.name for entry in islice(entries, _MOST_NEIGHBOURS))
    except OSError:
        return []


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def read_text(path: Path, largest: int) -> str:
    return decoded(read_bytes(path, largest), path)


def decoded(data: bytes, path: Path) -> str:
    """UTF-8, or the UTF-16 that a byte-order mark announces. `path` is for the fault."""
    import webencodings  # the browser has none, and reads no such file

    if data.startswith(_WORD_PROCESSOR):
        raise file_error(path, "fault.word_processor")
    try:
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        # Guessing would turn a Chinese or Polish "ANSI" file into wrong letters without a word.
        raise file_error(path, "fault.encoding", {"line": error.object.count(b"\n", 0, error.start) + 1}) from None
    return text
