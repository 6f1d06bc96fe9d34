"""Reading files as people save them, within limits."""

import os
import unicodedata
from itertools import islice
from pathlib import Path

from .faults import Fault, FileError, nearest, quoted

_MOST_NEIGHBOURS = 2000

_WORD_PROCESSOR = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def file_error(path: Path, message: str, values: dict[str, object] | None = None) -> FileError:
    return FileError([Fault(message, values or {}, str(path))])


def read_bytes(path: Path, largest: int) -> bytes:
    try:
        # A pipe or a device would never end.
        if not path.is_file():
            if path.exists():
                raise file_error(path, "fault.not_a_file")
            meant = nearest_file(path)
            raise file_error(path, "fault.no_such_file_near" if meant else "fault.no_such_file", {"nearest": meant})
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise file_error(path, "fault.unreadable", {"reason": error.strerror}) from None
    if len(data) > largest:
        raise file_error(path, "fault.file_too_large", {"kilobytes": largest // 1024})
    return data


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
    """UTF-8, or the UTF-16 that a byte-order mark announces."""
    import webencodings  # the browser has none, and reads no such file

    data = read_bytes(path, largest)
    if data.startswith(_WORD_PROCESSOR):
        raise file_error(path, "fault.word_processor")
    try:
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        # Guessing would turn a Chinese or Polish "ANSI" file into wrong letters without a word.
        raise file_error(path, "fault.encoding", {"line": error.object.count(b"\n", 0, error.start) + 1}) from None
    return text
