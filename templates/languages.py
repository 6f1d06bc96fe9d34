"""Language files: ours, and checking a user's against the English one."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from .faults import quoted
from .fields import Fields

FORMAT = 1
FOLDER = Path(__file__).with_name("locales")
ENGLISH = "en"
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
PLACEHOLDER = re.compile(r"\{(\w+)\}")
LONGEST_TEXT = 2000
_CODE = re.compile(r"[a-z]{2,3}(?:-[a-z0-9]{2,8}){0,3}")

# A text, or one for each plural form.
Wording = str | Mapping[str, str]


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    texts: Mapping[str, Wording]  # by dotted key
    file: Path


def language_code(written: str) -> str | None:
    """`de-de` for `DE_de.UTF-8`; None for what is no language's code."""
    code = re.split("[.@]", written.strip())[0].lower().replace("_", "-")
    return code if _CODE.fullmatch(code) else None


@cache
def built_in_codes() -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in FOLDER.glob("*.toml")))


@cache
def built_in_language(code: str) -> Language:
    """One of ours. The tests put these through `read_language`, which spares every start the checks."""
    file = FOLDER / f"{code}.toml"
    data = tomllib.loads(file.read_text(encoding="utf-8"))
    name = data.pop("language")["name"]
    del data["format"]
    return Language(code, name, dict(_flattened(data, "")), file)


def _flattened(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Wording]]:
    for key, value in table.items():
        if isinstance(value, str) or "other" in value:
            yield prefix + key, value
        else:
            yield from _flattened(value, f"{prefix}{key}.")


def placeholders(wording: Wording) -> set[str]:
    forms = [wording] if isinstance(wording, str) else wording.values()
    return {name for form in forms for name in PLACEHOLDER.findall(form)}


def read_language(file: Path) -> Language:
    """A user's language file. It may leave keys out, but may not misspell one or change its placeholders."""
    top = Fields.read(file, FORMAT)
    about = top.table("language")
    about.allow_only(("code", "name"))
    about.require("code")
    written = about.word("code")
    code = language_code(written) if written else None
    if written and code is None:
        about.wrong("code", "fault.language_code")
    name = about.wording("name", 80)
    top.values = {key: value for key, value in top.values.items() if key not in ("format", "language")}
    texts = dict(_checked_texts(top, built_in_language(ENGLISH).texts))
    top.raise_faults()
    assert code is not None
    return Language(code, name or code, texts, file)


def _checked_texts(table: Fields, english: Mapping[str, Wording]) -> Iterator[tuple[str, Wording]]:
    """`english` holds the keys that may stand in this table, counted from it."""
    known = list(dict.fromkeys(key.partition(".")[0] for key in english))
    table.allow_only(known)
    for key in known:
        if key not in table.values:
            continue
        if key in english:
            if wording := _checked_wording(table, key, english[key]):
                yield key, wording
        else:
            inner = {name.partition(".")[2]: text for name, text in english.items() if name.startswith(f"{key}.")}
            yield from ((f"{key}.{name}", text) for name, text in _checked_texts(table.table(key), inner))


def _checked_wording(table: Fields, key: str, english: Wording) -> Wording | None:
    expected = placeholders(english)
    if isinstance(english, str):
        return _checked_text(table, key, expected, expected)
    # A plural form may spell its number out.
    allowed, needed = expected | {"count"}, expected - {"count"}
    if not isinstance(table.values[key], dict):
        return _checked_text(table, key, allowed, needed)
    forms = table.table(key)
    forms.allow_only(PLURAL_FORMS)
    forms.require("other")
    return {form: text for form in PLURAL_FORMS if (text := _checked_text(forms, form, allowed, needed))}


def _checked_text(table: Fields, key: str, allowed: set[str], needed: set[str]) -> str | None:
    text = table.wording(key, LONGEST_TEXT)
    if text is None:
        return None
    choices = " ".join(f"{{{name}}}" for name in sorted(allowed)) or "–"
    unknown = PLACEHOLDER.sub(lambda match: "" if match[1] in allowed else match[0], text)
    if wrong := re.search(r"\{[^{}]*\}?|\}", unknown):
        table.fault(key, "fault.placeholder", {"value": quoted(wrong[0]), "choices": choices})
    elif missing := sorted(needed - placeholders(text)):
        table.fault(key, "fault.placeholder_missing", {"value": f"{{{missing[0]}}}"})
    return text
