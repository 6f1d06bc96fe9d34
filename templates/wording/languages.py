"""Our language files, and the codes that name languages."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

FOLDER = Path(__file__).parent.with_name("locales")
ENGLISH = "en"
FORMS = "forms"  # the table that has each robber in each of the language's forms
GENDER = "gender"  # the table that has each robber's gender
BARE_NAME = "bare_name"  # in those tables, for a robber that has only a name
# {robber}, or one of its forms as in {robber.accusative}, or a word for each gender as in {robber: nouveau|nouvelle}.
PLACEHOLDER = re.compile(r"\{(?P<name>\w+)(?:\.(?P<form>\w+)|\s*:(?P<words>[^{}*]*))?\}")
_CODE = re.compile(r"[a-z]{2,3}(?:-[a-z0-9]{2,8}){0,3}")

# A text, or one for each plural form. Under `FORMS`, one for each form of a robber.
Wording = str | Mapping[str, str]


class Grammar(NamedTuple):
    """What a language's file calls its forms and its genders. Lists of forms and of words keep to this order."""

    forms: tuple[str, ...] = ()
    genders: tuple[str, ...] = ()


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    texts: Mapping[str, Wording]  # by dotted key
    file: Path
    grammar: Grammar = field(default_factory=Grammar)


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
    about = data.pop("language")
    grammar = Grammar(tuple(about["forms"]), tuple(about.get("genders", ())))
    forms = {
        f"{FORMS}.{robber}": written if isinstance(written, str) else dict(zip(grammar.forms, written, strict=True))
        for robber, written in data.pop(FORMS).items()
    }
    del data["format"]
    return Language(code, about["name"], {**dict(flattened(data)), **forms}, file, grammar)


def flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Wording]]:
    for key, value in table.items():
        if isinstance(value, str) or "other" in value:
            yield prefix + key, value
        else:
            yield from flattened(value, f"{prefix}{key}.")


def variants(wording: Wording) -> list[str]:
    return [wording] if isinstance(wording, str) else list(wording.values())


def placeholders(wording: Wording) -> set[str]:
    return {match["name"] for text in variants(wording) for match in PLACEHOLDER.finditer(text)}
