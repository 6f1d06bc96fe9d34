"""The page's scripts and style sheets, each as one text: a widget can load no second file, and a tablet need not."""

import re
from pathlib import Path

_STATIC = Path(__file__).parent.with_name("static")
ALL_STYLES = ("stage", "table", "seats", "talk", "sign-in", "map", "play")
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+)\.js";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?!default)", re.MULTILINE)


def style_sheet(*parts: str) -> str:
    return "".join((_STATIC / f"{part}.css").read_text(encoding="utf-8") for part in parts)


def script(name: str) -> str:
    """A module after all that it imports. They then share one scope, so their top-level names must differ."""
    return "\n".join(_with_imports(name).values())


def _with_imports(name: str) -> dict[str, str]:
    source = (_STATIC / f"{name}.js").read_text(encoding="utf-8")
    modules: dict[str, str] = {}
    for imported in _IMPORT.findall(source):
        modules |= _with_imports(imported)
    return {**modules, name: _EXPORT.sub("", _IMPORT.sub("", source))}
