"""The page's scripts and style sheets, each as one text: a widget can load no second file, and a tablet need not."""

import re
from pathlib import Path

_STATIC = Path(__file__).with_name("static")
_IMPORT = re.compile(r'^import \{[^}]*\} from "([\w./-]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?!default)", re.MULTILINE)


def style_sheet(*parts: str, folder: Path = _STATIC) -> str:
    return "".join((folder / f"{part}.css").read_text(encoding="utf-8") for part in parts)


def script(name: str, folder: Path = _STATIC) -> str:
    """A module after all that it imports. They then share one scope, so their top-level names must differ."""
    return "\n".join(_with_imports(folder / f"{name}.js").values())


def _with_imports(file: Path) -> dict[Path, str]:
    source = file.read_text(encoding="utf-8")
    modules: dict[Path, str] = {}
    for imported in _IMPORT.findall(source):
        modules |= _with_imports(file.parent / imported)
    return {**modules, file.resolve(): _EXPORT.sub("", _IMPORT.sub("", source))}
