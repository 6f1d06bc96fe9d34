"""A value that a user gives once for every language, or in a table with one for each."""

from collections.abc import Callable
from typing import TypeVar

from ..files.faults import quoted
from ..files.fields import Fields
from ..wording.languages import language_code

T = TypeVar("T")
ANY_LANGUAGE = ""


def by_language(table: Fields, key: str, read: Callable[[Fields, str, str], T | None]) -> dict[str, T]:
    """`read` is given the table, the key and the language."""
    if not isinstance(table.values.get(key), dict):
        value = read(table, key, ANY_LANGUAGE) if key in table.values else None
        return {ANY_LANGUAGE: value} if value else {}
    languages, values = table.table(key), {}
    for written in languages.values:
        code = language_code(written)
        if code is None:
            languages.fault(written, "fault.language_code", {"value": quoted(written)})
        elif value := read(languages, written, code):
            values[code] = value
    return values
