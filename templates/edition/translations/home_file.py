"""The texts of the letter for home: ours in `templates/home/`, and the files that users add."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from ...files.fields import Fields
from ...files.reading import file_error
from ...wording.languages import ENGLISH, Grammar, Language, Wording, flattened, placeholders, variants
from ...wording.messages import Notice, best_match, has_stray_star
from .language_file import LONGEST_NAME, TextChecker, read_code

FORMAT = 1
FOLDER = Path(__file__).parents[2] / "home"
NOTE = "letter.note"  # says who wrote the texts, and may be empty
DIGITS = "language.digits"  # from zero to nine, for a language that has its own
_EXPLAINED = ("en", "de", "zh")  # the files whose comments say how to translate them
_TO_FILL_IN = re.compile(r'^(code|name|note) = ".*"$', re.MULTILINE)


@cache
def _ours() -> dict[str, Language]:
    """The tests put these through `read_home_file`."""
    languages = {}
    for file in sorted(FOLDER.glob("*.toml")):
        data = tomllib.loads(file.read_text(encoding="utf-8"))
        del data["format"]
        code, name = data["language"].pop("code"), data["language"].pop("name")
        languages[code] = Language(code, name, dict(flattened(data)), file)
    return languages


def home_languages(own: Sequence[Language] = ()) -> dict[str, Language]:
    """Ours and the user's, by code. A later file takes the place of an earlier one."""
    return {**_ours(), **{language.code: language for language in own}}


def foreign_name(language: Language, lang: str) -> str:
    """What a speaker of `lang` calls it, such as "Türkisch". Where Babel does not know, its own name."""
    from babel import Locale, UnknownLocaleError  # slow to import

    try:
        return str(Locale(lang.partition("-")[0]).languages.get(language.code.partition("-")[0], language.name))
    except UnknownLocaleError:
        return language.name


def file_to_fill_in(lang: str) -> str:
    """The text of a file to translate, whose texts and comments are in the teacher's language or else English."""
    source = _ours()[best_match(lang, _EXPLAINED) or ENGLISH]
    return _TO_FILL_IN.sub(r'\1 = ""', source.file.read_text(encoding="utf-8"))


def read_home_file(file: Path) -> Language:
    """A new language needs every text. A file for one of ours needs only those that it changes. Raises `FileError`."""
    top = Fields.read(file, FORMAT)
    if top.values.keys() & {"game", "robber", "robbers"}:  # a spec or a whole language, whose every key would be told
        raise file_error(file, "home_file.other_file")
    about = top.table("language")
    about.allow_only(("code", "name", "digits"))
    code = None if _is_blank(about, "code") else read_code(about)
    ours = _ours().get(best_match(code, _ours()) or "") if code else None
    if _is_blank(about, "code") or (not ours and _is_blank(about, "name")):
        about.fault("", "home_file.unnamed")
    name = None if _is_blank(about, "name") else about.wording("name", LONGEST_NAME)
    texts = {**_digits(about), **_texts(top)}
    if not ours and not top.faults:  # else a misspelt key would be told twice
        for key in _ours()[ENGLISH].texts:
            if key not in texts and key != NOTE:
                top.fault(key, "fault.missing")
    top.raise_faults()
    assert code is not None
    base = ours or Language(code, code, {NOTE: ""}, file)
    return replace(base, code=code, name=name or base.name, texts={**base.texts, **texts}, file=file)


def _texts(top: Fields) -> dict[str, Wording]:
    top.values = {key: value for key, value in top.values.items() if key not in ("format", "language")}
    if isinstance(top.values.get("letter"), dict) and _is_blank(letter := top.table("letter"), "note"):
        top.values["letter"] = {key: text for key, text in letter.values.items() if key != "note"}
    # Every language may give its numbers plural forms, whether English needs them or not.
    english = _ours()[ENGLISH].texts
    model = {key: {"other": "{count}"} if key.startswith("count.") else text for key, text in english.items()}
    texts = dict(TextChecker(Grammar(), optional=["title"]).texts(top, model))
    for key, wording in texts.items():
        # The form for all other numbers cannot spell its number out.
        usual, usual_key = (wording, key) if isinstance(wording, str) else (wording.get("other", ""), f"{key}.other")
        if key.startswith("count.") and usual and not placeholders(usual):
            top.fault(usual_key, "fault.placeholder_missing", {"value": "{count}"})
        if any(has_stray_star(text) for text in variants(wording)):
            top.fault(key, "home_file.star")
    return texts


def _is_blank(table: Fields, key: str) -> bool:
    return not str(table.values.get(key, "")).strip()


def _digits(about: Fields) -> dict[str, str]:
    digits = about.text("digits")
    if digits and not (digits.isdecimal() and [int(digit) for digit in digits] == list(range(10))):
        about.wrong("digits", "home_file.digits")
    return {DIGITS: digits} if digits else {}


def untranslated(language: Language) -> list[Notice]:
    """For texts that a user's file still has as they were in the file to fill in."""
    others = [_ours()[code] for code in _EXPLAINED if not best_match(language.code, [code])]
    keys = [key for key, text in language.texts.items() if any(text == other.texts.get(key) for other in others)]
    return [Notice("home_file.untranslated", {"keys": ", ".join(keys)}, str(language.file))] if keys else []
