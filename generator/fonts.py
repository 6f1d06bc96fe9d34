"""Which font sets a letter, how wide it is, and the cut-down fonts that a PDF embeds."""

import hashlib
import io
import unicodedata
from collections.abc import Collection
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

# In the order in which they are tried for each letter: package, file, regular and bold weight.
_FAMILIES = {
    "Nunito": ("fontpkg_nunito", "files/Nunito[wght].ttf", 500, 800),
    "NotoSansSC": ("justmytype_intl_cjk", "fonts/ofl/notosanssc/NotoSansSC[wght].ttf", 400, 700),
    "NotoSansJP": ("justmytype_intl_cjk", "fonts/ofl/notosansjp/NotoSansJP[wght].ttf", 400, 700),
    "NotoSansKR": ("justmytype_intl_cjk", "fonts/ofl/notosanskr/NotoSansKR[wght].ttf", 400, 700),
}
# Nunito has these too, but Chinese wants them full-width.
_SHARED_PUNCTUATION = "“”‘’…—"


class Font(NamedTuple):
    family: str
    bold: bool

    @property
    def weight(self) -> int:
        regular, bold = _FAMILIES[self.family][2:]
        return bold if self.bold else regular


PLAIN_FONT = Font("Nunito", bold=False)


@cache
def _face(family: str) -> Any:
    package, file = _FAMILIES[family][:2]
    found = find_spec(package)
    assert found and found.origin
    return uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(Path(found.origin).parent / file)))


@cache
def _shaper(font: Font) -> Any:
    shaper = uharfbuzz.Font(_face(font.family))
    shaper.set_variations({"wght": font.weight})
    return shaper


@cache
def glyph(letter: str, bold: bool, lang: str) -> tuple[Font, float] | None:
    """The font for a letter and its width in ems, or None if we cannot set it."""
    # We place letters one after another, which would put a combining mark in the wrong place.
    if unicodedata.category(letter).startswith("M"):
        return None
    families = list(_FAMILIES)
    if lang.startswith("ja"):
        families.insert(1, "NotoSansJP")
    if lang.startswith(("zh", "ja")) and letter in _SHARED_PUNCTUATION:
        del families[0]
    for family in families:
        font = Font(family, bold)
        if found := _shaper(font).get_nominal_glyph(ord(letter)):
            return font, _shaper(font).get_glyph_h_advance(found) / _face(family).upem
    return None


def register(font: Font, letters: Collection[str]) -> str:
    """Hand ReportLab these letters of the font, and return the name that it knows them by."""
    codes = sorted({ord(" "), *map(ord, letters)})
    name = f"{font.family}-{font.weight}-{hashlib.sha256(repr(codes).encode()).hexdigest()[:8]}"
    if name not in pdfmetrics.getRegisteredFontNames():
        # ReportLab would draw a variable font's default weight, which is thin.
        wanted = uharfbuzz.SubsetInput()
        wanted.unicode_set.update(codes)
        wanted.layout_feature_tag_set.clear()
        wanted.pin_axis_location(_face(font.family), "wght", font.weight)
        cut = TTFont(name, io.BytesIO(uharfbuzz.subset(_face(font.family), wanted).blob.data))
        cut.face.name = name.encode()  # it takes fonts of one face name for the same font
        pdfmetrics.registerFont(cut)
    return name
