"""Our language files, and the codes that name languages."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent.with_name("locales")
ENGLISH = "en"
CASES = ("nominative", "accusative", "dative")
FORMS = "forms"  # the table that has each robber in these cases
PLACEHOLDER = re.compile(rf"\{{(\w+)(?:\.({'|'.join(CASES)}))?\}}")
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
    return Language(code, name, _with_incoming(dict(_flattened(data, "")), code), file)


def _flattened(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Wording]]:
    for key, value in table.items():
        if prefix == f"{FORMS}.":
            yield from form_texts(key, [value] * len(CASES) if isinstance(value, str) else value).items()
        elif isinstance(value, str) or "other" in value:
            yield prefix + key, value
        else:
            yield from _flattened(value, f"{prefix}{key}.")


def form_keys(robber: str) -> list[str]:
    return [f"{FORMS}.{robber}.{case}" for case in CASES]


def form_texts(robber: str, forms: Iterable[str]) -> dict[str, str]:
    return dict(zip(form_keys(robber), forms, strict=True))


def placeholders(wording: Wording) -> set[str]:
    forms = [wording] if isinstance(wording, str) else wording.values()
    return {name for form in forms for name, _ in PLACEHOLDER.findall(form)}


def _with_incoming(texts: dict[str, Wording], code: str) -> dict[str, Wording]:
    """Texts that are still to be moved into the language's file."""
    for file in sorted((FOLDER / "incoming").glob(f"*.{code}.toml")):
        data = tomllib.loads(file.read_text(encoding="utf-8"))
        gone = data.pop("gone", ())
        texts = {key: text for key, text in texts.items() if not any(f"{key}.".startswith(f"{g}.") for g in gone)}
        texts.update(_flattened(data, ""))
    return texts
