"""A spec's values as TOML, in the layout and with the comments of the file that they came from."""

import tomllib
from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from ..files.toml_files import comments_in


def spec_text(values: Mapping[str, Any], source: str = "") -> str:
    """A comment whose place has gone moves to the end."""
    text = _in_layout_of(source, values) or _edited("", values)
    kept = set(comments_in(text))
    homeless = [comment for comment in comments_in(source) if comment not in kept]
    return "\n".join([text, *homeless, ""]) if homeless else text


def _in_layout_of(source: str, values: Mapping[str, Any]) -> str | None:
    """None where tomlkit is led astray, as by a table of dotted keys that gains a table."""
    with suppress(TOMLKitError, tomllib.TOMLDecodeError):
        text = _edited(source, values)
        if in_lower_case(tomllib.loads(text)) == values:
            return text
    return None


def _edited(source: str, values: Mapping[str, Any]) -> str:
    document = tomlkit.parse(source)
    _update(document, values)
    return tomlkit.dumps(document)


def _update(table: MutableMapping[str, Any], values: Mapping[str, Any]) -> None:
    as_written = {key.strip().lower(): key for key in table}
    for gone in as_written.keys() - values.keys():
        del table[as_written[gone]]
    for key, value in values.items():
        key = as_written.get(key, key)
        if isinstance(value, dict) and isinstance(table.get(key), dict):
            _update(table[key], value)
        elif table.get(key) != value:
            table[key] = _item(value)


def _item(value: Any) -> Any:
    """With a line for each entry of a list of texts."""
    if isinstance(value, dict):
        return {key: _item(each) for key, each in value.items()}
    if isinstance(value, list) and value and isinstance(value[0], str):
        lines = tomlkit.array().multiline(True)
        lines.extend(value)
        return lines
    return value


def in_lower_case(table: Mapping[str, Any]) -> dict[str, Any]:
    return {key.strip().lower(): in_lower_case(each) if isinstance(each, dict) else each for key, each in table.items()}
