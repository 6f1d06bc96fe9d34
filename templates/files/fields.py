"""Taking typed values out of a user's TOML table, forgiving what is harmless and collecting every fault."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from ..wording.letters import tidied, visible
from .faults import MOST_FAULTS_TOLD, Fault, FileError, nearest, quoted
from .toml_files import read_toml

_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,18})(?:[.,]0+)?")
_MOST_CHOICES_LISTED = 20


class Fields:
    """One table of a file. A getter returns None for a key that is absent or faulty."""

    def __init__(self, table: Mapping[str, Any], file: Path, path: str = "", faults: list[Fault] | None = None) -> None:
        self.file = file
        self.path = path
        self.faults = [] if faults is None else faults
        self.values: dict[str, Any] = {}
        for written, value in table.items():
            key = written.strip().lower()
            if key in self.values:
                self.fault(key, "fault.twice")
            self.values[key] = value

    @classmethod
    def read(cls, file: Path, newest_format: int, path_keys: Collection[str] = ()) -> "Fields":
        """A file's top table. A file that states no `format` has the first."""
        fields = cls(read_toml(file, path_keys), file)
        stated = fields.number("format", range(1, 10**9))
        if stated is not None and stated > newest_format:
            raise FileError([Fault("fault.format", {"value": stated, "newest": newest_format}, str(file), "format")])
        return fields

    @property
    def is_hopeless(self) -> bool:
        """There are more faults already than will be told, so looking for others is time wasted."""
        return len(self.faults) > MOST_FAULTS_TOLD

    def full_key(self, key: str) -> str:
        return ".".join(part for part in (self.path, quoted(key)) if part)

    def fault(self, key: str, message: str, values: Mapping[str, object] | None = None) -> None:
        self.faults.append(Fault(message, values or {}, str(self.file), self.full_key(key)))

    def wrong(self, key: str, message: str) -> None:
        self.fault(key, message, {"value": quoted(self.values[key])})

    def raise_faults(self) -> None:
        if self.faults:
            raise FileError(self.faults)

    def allow_only(self, known: Collection[str], homes: Mapping[str, str] | None = None) -> None:
        """`homes` names the heading that other tables' keys belong under. An empty one is the top of the file."""
        for key in self.values:
            if key not in known and homes and key in homes:
                self.misplaced(key, homes[key])
            elif key not in known:
                self.unknown(key, key, known, "fault.unknown_key")

    def misplaced(self, key: str, home: str) -> None:
        self.fault(key, "fault.misplaced" if home else "fault.misplaced_top", {"table": home})

    def unknown(self, key: str, word: str, known: Collection[str], message: str = "fault.unknown_value") -> None:
        """Report a word that is not among the known ones, with the nearest of them or else a list."""
        if self.is_hopeless:
            return
        if meant := nearest(word, known):
            self.fault(key, f"{message}_near", {"value": quoted(word), "nearest": meant})
        else:
            listed = [*list(known)[:_MOST_CHOICES_LISTED], *(["…"] if len(known) > _MOST_CHOICES_LISTED else [])]
            self.fault(key, message, {"value": quoted(word), "choices": ", ".join(listed)})

    def require(self, *keys: str) -> None:
        for key in keys:
            if key not in self.values:
                self.fault(key, "fault.missing")

    def table(self, key: str) -> "Fields":
        """The table under a key, empty if there is none."""
        value = self.values.get(key, {})
        if not isinstance(value, dict):
            self.wrong(key, "fault.table")
            value = {}
        return Fields(value, self.file, self.full_key(key), self.faults)

    def number(self, key: str, allowed: range) -> int | None:
        if key not in self.values:
            return None
        number = as_whole_number(self.values[key])
        if number is None or number not in allowed:
            values = {"value": quoted(self.values[key]), "least": allowed.start, "most": allowed.stop - 1}
            self.fault(key, "fault.number" if len(allowed) > 1 else "fault.fixed_number", values)
            return None
        return number

    def switch(self, key: str) -> bool | None:
        if key not in self.values:
            return None
        word = quoted(self.values[key]).strip().lower()
        if word not in ("true", "false"):
            self.wrong(key, "fault.switch")
            return None
        return word == "true"

    def text(self, key: str, longest: int = 1000) -> str | None:
        """Text that we can set, with its ends trimmed."""
        if key not in self.values:
            return None
        value = self.values[key]
        if type(value) is int and value.bit_length() < 64:
            value = str(value)
        if not isinstance(value, str) or not value.strip():
            self.wrong(key, "fault.text")
        elif len(value) > longest:
            self.fault(key, "fault.text_too_long", {"most": longest})
        elif control := next((c for c in value if unicodedata.category(c) == "Cc" and c not in "\n\t"), None):
            self.fault(key, "fault.control_character", {"code": f"U+{ord(control):04X}"})
        else:
            return unicodedata.normalize("NFC", value).strip()
        return None

    def wording(self, key: str, longest: int = 1000) -> str | None:
        """Text for people to read, which unlike a path must show."""
        typed = self.text(key, longest)
        if typed is None:
            return None
        text = tidied(typed)
        if not text:
            self.fault(key, "fault.text", {"value": quoted(ascii(typed)[1:-1])})
        return text or None

    def word(self, key: str) -> str | None:
        """One of our own words, in any letter case and also in the wide letters of a Chinese keyboard."""
        text = self.text(key)
        return text and unicodedata.normalize("NFKC", visible(text)).strip().lower()

    def choice(self, key: str, choices: Collection[str]) -> str | None:
        word = self.word(key)
        if word is not None and word not in choices:
            self.unknown(key, word, choices)
            return None
        return word

    def texts(self, key: str, most: int) -> list[str] | None:
        """A list of texts. A single text counts as a list of one."""
        if key not in self.values:
            return None
        value = self.values[key]
        items = self._list(key, [value] if isinstance(value, str) else value, most)
        if items is None:
            return None
        entries = self._numbered(key, items)
        return [text for number in entries.values if (text := entries.text(number))]

    def entries(self, key: str, most: int) -> "Fields":
        """A list as a table whose keys count from 1, so that each entry is checked, and named, on its own."""
        return self._numbered(key, self._list(key, self.values.get(key, []), most) or [])

    def tables(self, key: str, most: int) -> list["Fields"]:
        entries = self.entries(key, most)
        return [entries.table(number) for number in entries.values]

    def _list(self, key: str, items: object, most: int) -> list[Any] | None:
        if not isinstance(items, list):
            self.wrong(key, "fault.list")
        elif len(items) > most:
            self.fault(key, "fault.list_too_long", {"most": most})
        else:
            return items
        return None

    def _numbered(self, key: str, items: list[Any]) -> "Fields":
        return Fields({str(n): item for n, item in enumerate(items, 1)}, self.file, self.full_key(key), self.faults)


def as_whole_number(value: object) -> int | None:
    """The whole number in `7`, `7.0` or `"7"`."""
    if isinstance(value, bool):
        return None
    if isinstance(value, int):
        return value
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    match = _WHOLE_NUMBER.fullmatch(value.strip()) if isinstance(value, str) else None
    # "1.000" is a thousand to a German and one to an American.
    return int(match[1]) if match and not re.search(r"[.,]000$", match[0]) else None
