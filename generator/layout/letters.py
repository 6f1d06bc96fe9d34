"""Which font sets a letter, and how wide it is."""

import unicodedata
from functools import cache
from typing import Any, NamedTuple

import uharfbuzz

from ...templates.graphics.font_cutting import typeface
from ...templates.graphics.fonts import FAMILIES, MAIN_FAMILY

_MAIN_WEIGHTS, _OTHER_WEIGHTS = (500, 800), (400, 700)  # regular and bold
# Nunito has these too, but Chinese wants them full-width.
_SHARED_PUNCTUATION = "“”‘’…—"


class Font(NamedTuple):
    family: str
    bold: bool

    @property
    def weight(self) -> int:
        regular, bold = _MAIN_WEIGHTS if self.family == MAIN_FAMILY else _OTHER_WEIGHTS
        return bold if self.bold else regular


PLAIN_FONT = Font(MAIN_FAMILY, bold=False)


@cache
def _shaper(font: Font) -> Any:
    shaper = uharfbuzz.Font(typeface(font.family))
    shaper.set_variations({"wght": font.weight})
    return shaper


@cache
def glyph(letter: str, bold: bool, lang: str) -> tuple[Font, float] | None:
    """The font for a letter and its width in ems, or None if we cannot set it."""
    # We place letters one after another, which would put a combining mark in the wrong place.
    if unicodedata.category(letter).startswith("M"):
        return None
    families = list(FAMILIES)
    if lang.startswith("ja"):
        families.insert(1, "NotoSansJP")
    if lang.startswith(("zh", "ja")) and letter in _SHARED_PUNCTUATION:
        del families[0]
    for family in families:
        font = Font(family, bold)
        if found := _shaper(font).get_nominal_glyph(ord(letter)):
            return font, _shaper(font).get_glyph_h_advance(found) / typeface(family).upem
    return None
