"""A user's language file, checked against the English one."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ...files.faults import FileError, quoted
from ...files.fields import Fields
from ...wording.languages import (
    ENGLISH,
    FORMS,
    GENDER,
    PLACEHOLDER,
    Grammar,
    Language,
    Wording,
    built_in_codes,
    built_in_language,
    language_code,
    placeholders,
    variants,
)
from ...wording.messages import Notice, base_language, best_match
from ..by_language import ANY_LANGUAGE
from .forms import MOST_FORMS, check_grammar, read_forms

FORMAT = 2  # the second lets a file name its own forms and genders, and is otherwise like the first
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
LONGEST_TEXT = 2000
LONGEST_NAME = 80
# Keys that a file may still hold, each with the key that does its job today.
_RENAMED = {
    "coach.with_crest": "told.with_crest",
    "coach.join": "told.sentences",
    "starter.unwritable": "disk.failed",
    "tutor.notice.silent": "tutor.notice.offline",
    "worksheets.key.tile": "lesson.choice.further",
}
_NOTICE_FOR = {
    "fault.unknown_key": "notice.unknown_key",
    "fault.unknown_key_near": "notice.unknown_key_near",
    "notice.english_form": "notice.english_form",
}


def read_language(file: Path, notices: list[Notice]) -> Language:
    """A user's language file. A key that we do not know, such as one of another release, is added to the notices."""
    top = Fields.read(file, FORMAT)
    about = top.table("language")
    about.allow_only(("code", "name", "forms", "genders"))
    code = read_code(about)
    name = about.wording("name", LONGEST_NAME)
    base = base_language(code or ENGLISH)
    is_ours = (code or "").partition("-")[0] == base.code
    grammar = _grammar(about, base.grammar, is_ours)
    english, check = built_in_language(ENGLISH).texts, TextChecker(grammar)
    forms = check.forms(top.table(FORMS), is_german=base.code == "de")
    # A robber whose forms stay in English needs no gender.
    declined = _entries() if is_ours and grammar.genders != base.grammar.genders else top.table(FORMS).values
    genders = _genders(top.table(GENDER), grammar, declined)
    top.values = {key: value for key, value in top.values.items() if key not in ("format", "language", FORMS, GENDER)}
    texts = dict(check.texts(top, {**english, **{old: english[new] for old, new in _RENAMED.items()}}))
    if faults := [fault for fault in top.faults if fault.message not in _NOTICE_FOR]:
        raise FileError(faults)
    notices += [Notice(_NOTICE_FOR[each.message], each.values, each.file, each.key) for each in top.faults]
    for old in _RENAMED.keys() & texts.keys():
        texts.setdefault(_RENAMED[old], texts.pop(old))
    assert code is not None
    return Language(code, name or code, {**texts, **forms, **genders}, file, grammar)


def read_code(about: Fields) -> str | None:
    about.require("code")
    written = about.word("code")
    code = language_code(written) if written else None
    if written and code is None:
        about.wrong("code", "fault.language_code")
    return code


def grammar_of(code: str, own: Sequence[Language]) -> Grammar:
    """That of the last of the user's files that brings one, else ours."""
    ours = base_language(code).grammar
    brought = [language.grammar for language in own if language.code == code and language.grammar != ours]
    return brought[-1] if brought else ours


def grammars_for(code: str, own: Sequence[Language]) -> dict[str, Grammar]:
    """Of the languages in which a value that a user gives under this code is read. It may wait for its language."""
    known = dict.fromkeys((*(language.code for language in own), *built_in_codes()))
    meant = [each for each in known if code == ANY_LANGUAGE or best_match(each, [code])]
    return {each: grammar_of(each, own) for each in meant}


def _grammar(about: Fields, base: Grammar, is_ours: bool) -> Grammar:
    grammar = Grammar(_names(about, "forms") or base.forms, _names(about, "genders") or base.genders)
    # Our own texts stay in use under a file that rewords them, and go on asking for their forms.
    if is_ours and grammar.forms[: len(base.forms)] != base.forms:
        about.fault("forms", "fault.forms_kept", {"choices": ", ".join(base.forms)})
    return grammar


def _names(about: Fields, key: str) -> tuple[str, ...]:
    names = [name.lower() for name in about.texts(key, MOST_FORMS) or ()]
    for name in dict.fromkeys(names):
        if not re.fullmatch(r"\w+", name):
            about.fault(key, "fault.one_word", {"value": quoted(name)})
        elif names.count(name) > 1:
            about.fault(key, "fault.listed_twice", {"value": quoted(name)})
    return tuple(names)


def _entries() -> list[str]:
    """What the tables of forms and genders may hold."""
    return [key.partition(".")[2] for key in built_in_language(ENGLISH).texts if key.startswith(f"{FORMS}.")]


def _genders(table: Fields, grammar: Grammar, declined: Collection[str]) -> dict[str, str]:
    entries = _entries()
    table.allow_only(entries)
    if not grammar.genders:
        if table.values:
            table.fault("", "fault.no_genders")
        return {}
    table.require(*(entry for entry in entries if entry in declined))
    return {f"{GENDER}.{entry}": gender for entry in entries if (gender := table.choice(entry, grammar.genders))}


@dataclass(frozen=True)
class TextChecker:
    """Reads a user's texts, and holds each to the placeholders of the English one."""

    grammar: Grammar
    optional: Collection[str] = ()  # placeholders that a text may leave out

    def forms(self, table: Fields, is_german: bool) -> dict[str, Wording]:
        entries, english = _entries(), built_in_language(ENGLISH).texts
        table.allow_only(entries)
        texts: dict[str, Wording] = {}
        for entry in entries:
            if entry in table.values and (forms := read_forms(table, entry, [self.grammar], is_german)):
                key = f"{FORMS}.{entry}"
                for form in dict.fromkeys(forms):
                    self._check(table, entry, form, english[key])
                texts[key] = dict(zip(self.grammar.forms, forms, strict=True)) if len(forms) > 1 else forms[0]
        return texts

    def texts(self, table: Fields, english: Mapping[str, Wording]) -> Iterator[tuple[str, Wording]]:
        """`english` holds the keys that may stand in this table, counted from it."""
        known = list(dict.fromkeys(key.partition(".")[0] for key in english))
        table.allow_only(known)
        for key in known:
            if key not in table.values:
                continue
            if key in english:
                if wording := self._wording(table, key, english[key]):
                    yield key, wording
            else:
                inner = {name.partition(".")[2]: text for name, text in english.items() if name.startswith(f"{key}.")}
                yield from ((f"{key}.{name}", text) for name, text in self.texts(table.table(key), inner))

    def _wording(self, table: Fields, key: str, english: Wording) -> Wording | None:
        if isinstance(english, str) or not isinstance(table.values[key], dict):
            return self._text(table, key, english)
        forms = table.table(key)
        forms.allow_only(PLURAL_FORMS)
        forms.require("other")
        return {form: text for form in PLURAL_FORMS if (text := self._text(forms, form, english))}

    def _text(self, table: Fields, key: str, english: Wording) -> str | None:
        text = table.wording(key, LONGEST_TEXT)
        if text is not None:
            self._check(table, key, text, english)
        return text

    def _check(self, table: Fields, key: str, text: str, english: Wording) -> None:
        # A plural form may spell its number out.
        spelt_out = set() if isinstance(english, str) else {"count"}
        allowed, needed = placeholders(english) | spelt_out, placeholders(english) - {*spelt_out, *self.optional}
        unknown = PLACEHOLDER.sub(lambda match: "" if match["name"] in allowed else match[0], text)
        shown = {match["name"] for match in PLACEHOLDER.finditer(text) if match["words"] is None}
        if wrong := re.search(r"\{[^{}]*\}?|\}", unknown):
            choices = " ".join(f"{{{name}}}" for name in sorted(allowed)) or "–"
            table.fault(key, "fault.placeholder", {"value": quoted(wrong[0]), "choices": choices})
        elif missing := sorted(needed - shown):
            table.fault(key, "fault.placeholder_missing", {"value": f"{{{missing[0]}}}"})
        elif text not in variants(english):  # in a copy of the English file, it may still wait to be translated
            declined = {match["name"] for match in PLACEHOLDER.finditer("".join(variants(english))) if match["form"]}
            for match in PLACEHOLDER.finditer(text):
                if self._is_left_over(match["form"]):
                    values = {"value": match[0], "choices": ", ".join(self.grammar.forms)}
                    table.fault(key, "notice.english_form", values)
                else:
                    check_grammar(table, key, match[0], [self.grammar], {"robber", *declined})

    def _is_left_over(self, form: str | None) -> bool:
        """From an English text, perhaps one of an earlier release. That must not keep the file from opening."""
        return form in built_in_language(ENGLISH).grammar.forms and form not in self.grammar.forms
