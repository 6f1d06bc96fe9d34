"""Reading TOML as people write it."""

import re
import tomllib
import unicodedata
from collections.abc import Collection
from pathlib import Path
from typing import Any

from .faults import FileError, quoted
from .reading import file_error, read_text

LARGEST_TOML = 512 * 1024
DEEPEST_KEY = 16

# A string that is never closed still matches, so that no stretch of a file is searched twice.
_LONG_STRING = r'''"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}''' + r"""|'''(?:[^']|'(?!''))*+'{0,5}"""
_STRING = rf"""{_LONG_STRING}|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?"""
_COMMENT = r"#.*"
_LIST_OF_STRINGS = rf"\[(?:{_STRING}|{_COMMENT}|[\s,])*+"
_KEY_BEYOND_ASCII = r"(?<![\w-])[A-Za-z0-9_-]*+\w[\w-]*+(?=[ \t]*+[=.\]])"
_SEPARATOR = re.compile(r'\\\\|\\(?!u[0-9a-fA-F]{4}|")')
_NETWORK_PATH = re.compile(r'^"\\\\(?!\\)')
_TYPOGRAPHIC_QUOTES = re.compile("[“”„‟‘’‚«»＂]")
_ODD_SPACES = re.compile("[\u00a0\u2007\u202f\u3000]")
# tomllib takes quadratic time and memory over a dotted key.
_ENDLESS_KEY = re.compile(rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{DEEPEST_KEY}}}""")


def read_toml(path: Path, path_keys: Collection[str] = ()) -> dict[str, Any]:
    """Under `path_keys`, a backslash is Windows's and no escape."""
    text = _text_of(path)
    if _ENDLESS_KEY.search(text):
        raise file_error(path, "fault.too_deep", {"levels": DEEPEST_KEY})
    try:
        return tomllib.loads(_strict(text, path_keys))
    except RecursionError:
        raise file_error(path, "fault.too_deep", {"levels": DEEPEST_KEY}) from None
    except ValueError as error:
        raise _syntax_error(path, text, error) from None


def strict_text(path: Path, path_keys: Collection[str]) -> str:
    """A file that `read_toml` has taken, as any other reader of TOML would need it."""
    return _strict(_text_of(path), path_keys)


def comments_in(text: str) -> list[str]:
    return [token.rstrip() for token in re.findall(f"{_STRING}|{_COMMENT}", text) if token.startswith("#")]


def _text_of(path: Path) -> str:
    text = unicodedata.normalize("NFC", read_text(path, LARGEST_TOML))
    return re.sub("\r\n?", "\n", text)


def _strict(text: str, path_keys: Collection[str]) -> str:
    """TOML wants a key such as bär in quotes, and finds a form feed in "pictures\\fox.jpg". Nobody expects either."""

    def mended(token: re.Match[str]) -> str:
        if token["key"]:
            return f'"{token["key"]}"'
        if token["paths"]:
            return re.sub(f"{_STRING}|{_COMMENT}", _with_slashes, token[0])
        return token[0]

    path_key = "|".join(path_keys) or "(?!)"
    paths = rf"""(?<![\w-])["']?(?i:{path_key})["']?[ \t]*+=[ \t]*+(?:{_STRING}|{_LIST_OF_STRINGS})"""
    # Strings and comments are matched too, so that nothing inside them is taken for a key.
    return re.sub(f"(?P<paths>{paths})|(?P<key>{_KEY_BEYOND_ASCII})|{_STRING}|{_COMMENT}", mended, text)


def _with_slashes(token: re.Match[str]) -> str:
    has_escapes = token[0].startswith('"') and "\n" not in token[0]
    return _SEPARATOR.sub("/", _NETWORK_PATH.sub('"//', token[0])) if has_escapes else token[0]


def _syntax_error(path: Path, text: str, error: ValueError) -> FileError:
    lines = text.rstrip("\n").split("\n")
    place = re.search(r" \(at (?:line (\d+), column \d+|end of document)\)$", str(error))
    number = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
    line = lines[number - 1]
    values: dict[str, object] = {"line": number, "text": quoted(line.strip())}
    if _TYPOGRAPHIC_QUOTES.search(line):
        return file_error(path, "fault.typographic_quotes", values)
    if _ODD_SPACES.search(line):
        return file_error(path, "fault.odd_space", values)
    reason = str(error)[: place.start()] if place else str(error)
    return file_error(path, "fault.syntax", {**values, "reason": quoted(reason)})
