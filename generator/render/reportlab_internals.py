"""All that we use of ReportLab beyond its documented interface: check this module against each major version."""

import hashlib
import io
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple, cast

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFResourceDictionary, PDFStream, xObjectName
from reportlab.pdfbase.ttfonts import TTFont, TTFontMaker
from reportlab.pdfgen.canvas import Canvas

from ..layout.batches import batched
from ..layout.shaping import Cluster, Font
from .cluster_font import font_tables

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


class Code(NamedTuple):
    """How a page names a cluster."""

    subset: str  # of at most 256 glyphs, each a font of its own in the PDF
    digits: str
    width: int  # in thousandths of an em, without kerning


class EmbeddedFont(TTFont):
    """Draws the clusters that HarfBuzz made. ReportLab knows only characters, so each cluster gets a spare one."""

    def __init__(self, name: str, font: Font, clusters: Sequence[Cluster]) -> None:
        tables, glyphs = font_tables(font, clusters)
        maker: Any = TTFontMaker()
        maker.tables = tables
        super().__init__(name, io.BytesIO(maker.makeStream()), asciiReadable=False)
        face: Any = self.face
        face.name = name.encode()  # it takes fonts of one face name for the same font
        self._characters = {
            cluster: " " if cluster.text == " " else chr(spare)
            for spare, cluster in enumerate(clusters, _FIRST_PRIVATE_CODE)
        }
        for character, glyph in zip(self._characters.values(), glyphs, strict=True):
            face.charToGlyph[ord(character)] = glyph
            face.charWidths[ord(character)] = round(face.hmetrics[glyph][0] * 1000 / face.unitsPerEm)

    def codes_in(self, canvas: Canvas) -> dict[Cluster, Code]:
        """Makes the font a part of this document."""
        doc, face = canvas._doc, cast(Any, self.face)  # type: ignore[attr-defined]
        parts = self.splitString("".join(self._characters.values()), doc)
        places = [(self.getSubsetInternalName(n, doc), f"{code:02x}") for n, codes in parts for code in codes]
        return {
            cluster: Code(*place, face.charWidths[ord(character)])
            for (cluster, character), place in zip(self._characters.items(), places, strict=True)
        }

    def addObjects(self, doc: Any) -> None:
        """With our own map back to text, as ReportLab's has only four digits for each letter."""
        subsets = {self.getSubsetInternalName(n, doc)[1:]: codes for n, codes in enumerate(self.state[doc].subsets)}
        super().addObjects(doc)
        # PDF readers turn right-to-left text round character by character, and so a ligature's too.
        texts = {
            ord(character): cluster.text[::-1] if cluster.is_right_to_left else cluster.text
            for cluster, character in self._characters.items()
        }
        for name, codes in subsets.items():
            entries = {byte: texts[code].replace("\u00a0", " ") for byte, code in enumerate(codes) if code in texts}
            doc.idToObject[doc.idToObject[name].ToUnicode.name].content = _text_map({ord(" "): " ", **entries})


def embedded(font: Font, clusters: Collection[Cluster]) -> EmbeddedFont:
    """These clusters of the font, made known to ReportLab."""
    in_order = sorted(clusters)
    digest = hashlib.sha256(ascii(in_order).encode()).hexdigest()
    name = f"{font.family}-{font.weight}-{digest[:8]}"
    if name not in pdfmetrics.getRegisteredFontNames():
        pdfmetrics.registerFont(EmbeddedFont(name, font, in_order))
    known = pdfmetrics.getFont(name)
    assert isinstance(known, EmbeddedFont)
    return known


def _text_map(texts: dict[int, str]) -> str:
    entries = [f"<{byte:02X}> <{text.encode('utf-16-be').hex().upper()}>" for byte, text in sorted(texts.items())]
    lines = []
    for block in batched(entries, _ENTRIES_IN_A_BLOCK):
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    return _TEXT_MAP.format("\n".join(lines))
