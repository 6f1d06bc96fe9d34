"""The licences of all that the tutor's pages hold. Each file in `legal/` begins with a line that says whose it is."""

from importlib.metadata import distribution
from pathlib import Path

from ..templates.graphics.fonts import MAIN_FAMILY, SECOND_FAMILY, font_file
from .pyodide import VERSION

_TEXTS = Path(__file__).with_name("legal")
_RULE = "=" * 80


def licences() -> str:
    ours = distribution("robin-hound").read_text("licenses/LICENSE")
    texts = {
        "Robin Hound: the code, pictures and wording of this unofficial edition": ours,
        f"The font {MAIN_FAMILY}": _of_font(MAIN_FAMILY),
        "The font Noto Sans, in one weight and without Devanagari": _of_font(SECOND_FAMILY),
    }
    for file in sorted(_TEXTS.glob("*.txt")):
        title, text = file.read_text(encoding="utf-8").split("\n\n", 1)
        texts[f"In Pyodide {VERSION}: {title}"] = text
    return "\n\n".join(f"{_RULE}\n{title}\n{_RULE}\n\n{text}" for title, text in texts.items())


def _of_font(family: str) -> str:
    return (font_file(family).parents[1] / "LICENSE").read_text(encoding="utf-8")
