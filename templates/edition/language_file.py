"""A user's language file, checked against the English one."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from ..files.faults import FileError, quoted
from ..files.fields import Fields
from ..wording.languages import (
    CASES,
    ENGLISH,
    FORMS,
    PLACEHOLDER,
    Language,
    Wording,
    built_in_language,
    form_keys,
    form_texts,
    language_code,
    placeholders,
)
from ..wording.messages import Notice
from .forms import read_forms

FORMAT = 1
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
LONGEST_TEXT = 2000
# Keys that a file may still hold, each with the key that does its job today.
_RENAMED = {
    "coach.with_crest": "told.with_crest",
    "coach.join": "told.sentences",
    "starter.unwritable": "disk.failed",
    "tutor.notice.silent": "tutor.notice.offline",
    "worksheets.key.tile": "lesson.choice.further",
}
_NOTICE_FOR = {"fault.unknown_key": "notice.unknown_key", "fault.unknown_key_near": "notice.unknown_key_near"}


def read_language(file: Path, notices: list[Notice]) -> Language:
    """A user's language file. A key that we do not know, such as one of another release, is added to the notices."""
    top = Fields.read(file, FORMAT)
    about = top.table("language")
    about.allow_only(("code", "name"))
    about.require("code")
    written = about.word("code")
    code = language_code(written) if written else None
    if written and code is None:
        about.wrong("code", "fault.language_code")
    name = about.wording("name", 80)
    english = built_in_language(ENGLISH).texts
    forms = _checked_forms(top.table(FORMS), english, is_german=(code or "").partition("-")[0] == "de")
    top.values = {key: value for key, value in top.values.items() if key not in ("format", "language", FORMS)}
    allowed = {**english, **{old: english[new] for old, new in _RENAMED.items()}}
    texts = dict(_checked_texts(top, allowed))
    if faults := [fault for fault in top.faults if fault.message not in _NOTICE_FOR]:
        raise FileError(faults)
    notices += [Notice(_NOTICE_FOR[each.message], each.values, each.file, each.key) for each in top.faults]
    for old in _RENAMED.keys() & texts.keys():
        texts.setdefault(_RENAMED[old], texts.pop(old))
    assert code is not None
    return Language(code, name or code, {**texts, **forms}, file)


def _checked_forms(table: Fields, english: Mapping[str, Wording], is_german: bool) -> dict[str, str]:
    known = list(dict.fromkeys(key.split(".")[1] for key in english if key.startswith(f"{FORMS}.")))
    table.allow_only(known)
    texts: dict[str, str] = {}
    for robber in known:
        if robber in table.values and (forms := read_forms(table, robber, is_german)):
            expected = placeholders(english[form_keys(robber)[0]])
            for form in dict.fromkeys(forms):
                _check_placeholders(table, robber, form, expected, expected)
            texts |= form_texts(robber, forms)
    return texts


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
    if text is not None:
        _check_placeholders(table, key, text, allowed, needed)
    return text


def _check_placeholders(table: Fields, key: str, text: str, allowed: set[str], needed: set[str]) -> None:
    choices = " ".join(f"{{{name}}}" for name in sorted(allowed)) or "–"
    unknown = PLACEHOLDER.sub(lambda match: "" if match[1] in allowed else match[0], text)
    if wrong := re.search(r"\{[^{}]*\}?|\}", unknown):
        name, dot, case = wrong[0].strip("{}").partition(".")
        if dot and name in allowed and wrong[0].endswith("}"):
            table.unknown(key, case, CASES)
        else:
            table.fault(key, "fault.placeholder", {"value": quoted(wrong[0]), "choices": choices})
    elif missing := sorted(needed - placeholders(text)):
        table.fault(key, "fault.placeholder_missing", {"value": f"{{{missing[0]}}}"})
