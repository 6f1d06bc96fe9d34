"""The licences of all that the tutor's pages hold."""

from importlib.metadata import distribution
from pathlib import Path

from ..templates.graphics.fonts import MAIN_FAMILY, SECOND_FAMILY, font_file
from .pyodide import VERSION

_SOURCE = "https://github.com/pyodide/pyodide"
_TEXTS = Path(__file__).with_name("legal")


def licences() -> str:
    ours = distribution("robin-hound").read_text("licenses/LICENSE")
    parts = {
        "Robin Hound: the code, pictures and wording of this unofficial edition": ours,
        f"Pyodide {VERSION}, with parts of its library compiled. Its source: {_SOURCE}": _TEXTS / "pyodide.txt",
        "Python, which is part of Pyodide": _TEXTS / "python.txt",
        f"The font {MAIN_FAMILY}": font_file(MAIN_FAMILY).parents[1] / "LICENSE",
        "The font Noto Sans, in one weight and without Devanagari": font_file(SECOND_FAMILY).parents[1] / "LICENSE",
    }
    texts = {
        title: part.read_text(encoding="utf-8") if isinstance(part, Path) else part for title, part in parts.items()
    }
    return "\n\n".join(f"{'=' * 80}\n{title}\n{'=' * 80}\n\n{text}" for title, text in texts.items())
