"""Reading files as people save them, within limits."""

import codecs
import os
import re
import tomllib
import unicodedata
from itertools import islice
from pathlib import Path
from typing import Any

from .faults import Fault, FileError, nearest, quoted

LARGEST_TOML = 512 * 1024
DEEPEST_KEY = 16
_MOST_NEIGHBOURS = 2000

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_TYPOGRAPHIC_QUOTES = re.compile("[“”„‟‘’‚«»＂]")
_ODD_SPACES = re.compile("[\u00a0\u2007\u202f\u3000]")
_QUOTED_PATH = re.compile(
    r'\bpicture[ \t]*+=[ \t]*+"[^"\n]{0,1000}+"|"[^"\n]{0,1000}\.(?:toml|txt|svg|png|jpe?g)"', re.IGNORECASE
)
_NETWORK_PATH = re.compile(r'"\\\\(?!\\)')
_WORD_PROCESSOR = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_PATH_BACKSLASH = re.compile(r"\\\\|\\(?!u[0-9a-fA-F]{4})")
# Only a file with a fault pays for compiling these three.
_WORD = r"""[\w-]++|"[^"\n]*+"|'[^'\n]*+'"""
_KEY = r"""(?m)^[ \t]*+(?:\[[\w.\- \t"']++\]|[\w.\- \t"']++=)"""
_REST_OF_A_KEY = r"(?![\0-\x7f])\w[\w-]*+[ \t]*+[=.]"
# tomllib takes quadratic time and memory over a dotted key.
_ENDLESS_KEY = re.compile(rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{DEEPEST_KEY}}}""")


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
    names = _names_in(missing.parent)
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


def read_toml(path: Path) -> dict[str, Any]:
    text = _decoded(path, read_bytes(path, LARGEST_TOML))
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    # Otherwise "pictures\fox.jpg" would hold a form feed, and "C:\Users" would be a syntax error.
    text = _QUOTED_PATH.sub(lambda path: _PATH_BACKSLASH.sub("/", _NETWORK_PATH.sub('"//', path[0])), text)
    if _ENDLESS_KEY.search(text):
        raise file_error(path, "fault.too_deep", {"levels": DEEPEST_KEY})
    try:
        return _parsed(text)
    except RecursionError:
        raise file_error(path, "fault.too_deep", {"levels": DEEPEST_KEY}) from None
    except ValueError as error:
        raise _syntax_error(path, text, error) from None


def _parsed(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # TOML wants a key with letters such as ä in quotes, which nobody expects.
        return tomllib.loads(re.sub(_KEY, lambda key: re.sub(_WORD, _quoted_unless_ascii, key[0]), text))


def _quoted_unless_ascii(word: re.Match[str]) -> str:
    return word[0] if word[0].isascii() or word[0][0] in "\"'" else f'"{word[0]}"'


def _decoded(path: Path, data: bytes) -> str:
    if data.startswith(_WORD_PROCESSOR):
        raise file_error(path, "fault.word_processor")
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        # Guessing would turn a Chinese or Polish "ANSI" file into wrong letters without a word.
        raise file_error(path, "fault.encoding", {"line": data.count(b"\n", 0, error.start) + 1}) from None


def _syntax_error(path: Path, text: str, error: ValueError) -> FileError:
    lines = text.rstrip("\n").split("\n")
    place = re.search(r" \(at (?:line (\d+), column (\d+)|end of document)\)$", str(error))
    number = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
    line = lines[number - 1]
    values: dict[str, object] = {"line": number, "text": quoted(line.strip())}
    if _TYPOGRAPHIC_QUOTES.search(line):
        return file_error(path, "fault.typographic_quotes", values)
    if _ODD_SPACES.search(line):
        return file_error(path, "fault.odd_space", values)
    if place and place[2] and re.match(_REST_OF_A_KEY, line[int(place[2]) - 1 :]):
        return file_error(path, "fault.key_needs_quotes", values)
    reason = str(error)[: place.start()] if place else str(error)
    return file_error(path, "fault.syntax", {**values, "reason": quoted(reason)})
