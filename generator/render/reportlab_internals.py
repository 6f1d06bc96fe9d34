"""All that we use of ReportLab beyond its documented interface: check this module against each major version."""

import hashlib
import io
from collections.abc import Collection, Iterable, Sequence
from itertools import count
from typing import Any

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFResourceDictionary, PDFStream, xObjectName
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from ...templates.graphics.font_cutting import cut_glyphs
from ..layout.shaping import Font, Letter

DARKEN = "/Darken gs"  # from here on, of two colours in one place the darker is printed
_FIRST_PRIVATE_CODE = 0xF0000
_ENTRIES_IN_A_BLOCK = 100  # the most that a CMap may have
_TEXT_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <00> <FF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


def end_form(canvas: Canvas, compressed_operators: bytes) -> None:
    """With a content that is finished already, and that ReportLab therefore need not compress again."""
    canvas.endForm(Contents=PDFStream(PDFDictionary({"Filter": PDFName("FlateDecode")}), compressed_operators))


def allow_darkening(canvas: Canvas, form_name: str) -> None:
    """In a form that has been ended. ReportLab declares a blend mode only for a page."""
    form = canvas._doc.idToObject[xObjectName(form_name)]  # type: ignore[attr-defined]
    resources: Any = PDFResourceDictionary()
    resources.basicFonts()
    resources.XObject = form.XObjects
    resources.ExtGState = {"Darken": PDFDictionary({"BM": PDFName("Darken")})}
    form.Resources = resources


def draw_image(canvas: Canvas, file: bytes, width: float, height: float) -> None:
    reader = ImageReader(io.BytesIO(file))
    canvas.drawImage(reader, 0, 0, width, height, mask="auto")
    vars(reader).clear()  # it refers to itself, so its pixels would wait for a collection of garbage


class EmbeddedFont(TTFont):
    """Draws the glyphs that HarfBuzz chose. ReportLab knows single characters, so a longer letter gets a spare one."""

    def __init__(self, name: str, font: Font, letters: Sequence[Letter]) -> None:
        codes = {ord(" "), *(ord(letter.text[0]) for letter in letters)}
        file, glyphs = cut_glyphs(font.family, font.weight, codes, (letter.glyph for letter in letters))
        super().__init__(name, io.BytesIO(file), asciiReadable=False)
        face: Any = self.face
        face.name = name.encode()  # it takes fonts of one face name for the same font
        spare = map(chr, count(_FIRST_PRIVATE_CODE))
        self._characters = {letter.text: letter.text if len(letter.text) == 1 else next(spare) for letter in letters}
        for letter in letters:
            code = ord(self._characters[letter.text])
            face.charToGlyph[code], face.charWidths[code] = glyphs[letter.glyph], round(letter.width * 1000)

    def operators(self, letters: Iterable[Letter], size: float, canvas: Canvas) -> str:
        """What shows the letters. ReportLab's text object would measure them all once more."""
        doc = canvas._doc  # type: ignore[attr-defined]
        parts = self.splitString("".join([self._characters[letter.text] for letter in letters]), doc)
        return " ".join(f"{self.getSubsetInternalName(n, doc)} {size:.4f} Tf <{codes.hex()}> Tj" for n, codes in parts)

    def addObjects(self, doc: Any) -> None:
        """With our own map back to text, as ReportLab's has only four digits for each letter."""
        subsets = {self.getSubsetInternalName(n, doc)[1:]: codes for n, codes in enumerate(self.state[doc].subsets)}
        super().addObjects(doc)
        texts = {ord(character): text for text, character in self._characters.items()}
        for name, codes in subsets.items():
            entries = {byte: texts[code] for byte, code in enumerate(codes) if code in texts}
            doc.idToObject[doc.idToObject[name].ToUnicode.name].content = _text_map({ord(" "): " ", **entries})


def embedded(font: Font, letters: Collection[Letter]) -> EmbeddedFont:
    """These letters of the font, made known to ReportLab."""
    in_order = sorted(letters)
    digest = hashlib.sha256(ascii([(letter.text, letter.glyph) for letter in in_order]).encode()).hexdigest()
    name = f"{font.family}-{font.weight}-{digest[:8]}"
    if name not in pdfmetrics.getRegisteredFontNames():
        pdfmetrics.registerFont(EmbeddedFont(name, font, in_order))
    known = pdfmetrics.getFont(name)
    assert isinstance(known, EmbeddedFont)
    return known


def _text_map(texts: dict[int, str]) -> str:
    entries = [f"<{byte:02X}> <{text.encode('utf-16-be').hex().upper()}>" for byte, text in sorted(texts.items())]
    lines = []
    for start in range(0, len(entries), _ENTRIES_IN_A_BLOCK):
        block = entries[start : start + _ENTRIES_IN_A_BLOCK]
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    return _TEXT_MAP.format("\n".join(lines))
