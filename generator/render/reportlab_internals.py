"""All that we use of ReportLab beyond its documented interface: check this module against each major version."""

import hashlib
import io
from collections.abc import Collection, Sequence
from typing import Any

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFResourceDictionary, PDFStream, xObjectName
from reportlab.pdfbase.ttfonts import TTFont, TTFontMaker
from reportlab.pdfgen.canvas import Canvas

from ..layout.shaping import Cluster, Font
from ..layout.text import Run
from .cluster_font import font_tables

DARKEN = "/Darken gs"  # from here on, of two colours in one place the darker is printed
_FIRST_PRIVATE_CODE = 0xF0000
_CODES = [f"{code:02x}" for code in range(256)]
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
    """Draws the clusters that HarfBuzz made. ReportLab knows only characters, so each cluster gets a spare one."""

    def __init__(self, name: str, font: Font, clusters: Sequence[Cluster]) -> None:
        tables, glyphs = font_tables(font, clusters)
        maker: Any = TTFontMaker()
        maker.tables = tables
        super().__init__(name, io.BytesIO(maker.makeStream()), asciiReadable=False)
        face: Any = self.face
        face.name = name.encode()  # it takes fonts of one face name for the same font
        self._characters: dict[Cluster, str] = {}
        self._widths: dict[Cluster, int] = {}  # in thousandths of an em
        for spare, (cluster, glyph) in enumerate(zip(clusters, glyphs, strict=True), _FIRST_PRIVATE_CODE):
            code = ord(" ") if cluster.text == " " else spare
            self._characters[cluster] = chr(code)
            self._widths[cluster] = round(face.hmetrics[glyph][0] * 1000 / face.unitsPerEm)
            face.charToGlyph[code], face.charWidths[code] = glyph, self._widths[cluster]

    def operators(self, run: Run, size: float, canvas: Canvas) -> str:
        """What shows the run, from the left. ReportLab's text object would measure it all once more."""
        doc = canvas._doc  # type: ignore[attr-defined]
        step = -1 if run.is_right_to_left else 1
        clusters, advances = run.shaped.clusters[::step], iter(run.shaped.advances[::step])
        widths = map(self._widths.__getitem__, clusters)
        operators = []
        for subset, codes in self.splitString("".join(map(self._characters.__getitem__, clusters)), doc):
            shown = []
            for code in codes:
                kerning = next(widths) - round(next(advances) * 1000)
                shown.append(f"{_CODES[code]}>{kerning}<" if kerning else _CODES[code])
            operators.append(f"{self.getSubsetInternalName(subset, doc)} {size:.4f} Tf [<{''.join(shown)}>] TJ")
        return " ".join(operators)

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
            entries = {byte: texts[code] for byte, code in enumerate(codes) if code in texts}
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
    for start in range(0, len(entries), _ENTRIES_IN_A_BLOCK):
        block = entries[start : start + _ENTRIES_IN_A_BLOCK]
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    return _TEXT_MAP.format("\n".join(lines))
