"""The licences of all that the tutor's pages hold. Each file in `legal/` begins with a line that says whose it is."""

from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from ..templates.graphics.fonts import MAIN_FAMILY, SECOND_FAMILY, font_licence
from .pyodide import VERSION

_TEXTS = Path(__file__).with_name("legal")
_RULE = "=" * 80


def licences(scripts: Iterable[str]) -> str:
    """`scripts` are the further fonts that an edition's words need."""
    ours = distribution("robin-hound").read_text("licenses/LICENSE")
    texts = {
        "Robin Hound: the code, pictures and wording of this unofficial edition": ours,
        f"The font {MAIN_FAMILY}": font_licence(MAIN_FAMILY),
        "The font Noto Sans, in one weight and without Devanagari": font_licence(SECOND_FAMILY),
        **{f"The font {family}, in one weight": font_licence(family) for family in scripts},
    }
    for file in sorted(_TEXTS.glob("*.txt")):
        title, text = file.read_text(encoding="utf-8").split("\n\n", 1)
        texts[f"In Pyodide {VERSION}: {title}"] = text
    return "\n\n".join(f"{_RULE}\n{title}\n{_RULE}\n\n{text}" for title, text in texts.items())
