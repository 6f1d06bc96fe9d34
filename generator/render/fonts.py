"""The cut-down fonts that a PDF embeds."""

import hashlib
import io
from collections.abc import Collection

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from ...templates.graphics.font_cutting import cut_font
from ..layout.letters import Font


def register(font: Font, letters: Collection[str]) -> str:
    """Hand ReportLab these letters of the font, and return the name that it knows them by."""
    codes = sorted({ord(" "), *map(ord, letters)})
    name = f"{font.family}-{font.weight}-{hashlib.sha256(repr(codes).encode()).hexdigest()[:8]}"
    if name not in pdfmetrics.getRegisteredFontNames():
        cut = TTFont(name, io.BytesIO(cut_font(font.family, font.weight, codes)))
        cut.face.name = name.encode()  # it takes fonts of one face name for the same font
        pdfmetrics.registerFont(cut)
    return name
