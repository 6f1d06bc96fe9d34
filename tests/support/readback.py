"""Reading finished PDFs back: pixels, text and pieces, all in millimetres from a page's top left."""

import atexit
import math
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import pikepdf
import pypdfium2
from PIL import Image, ImageDraw, ImageStat

from robin_hound.generator import Options, print_kit

POINTS_PER_MM = 72 / 25.4
UNPRINTABLE = 6.35


@cache
def opened(pdf):
    document = pypdfium2.PdfDocument(pdf)
    atexit.register(document.close)
    return document


@lru_cache(64)
def loaded(pdf, page):
    """Loading a page takes longer than drawing a card of it."""
    return opened(pdf)[page - 1]


@cache
def text_of(pdf, page):
    return loaded(pdf, page).get_textpage().get_text_range()


@dataclass
class Printed:
    """One file of what `--json` prints."""

    part: str
    path: str
    pages: int
    pieces: list
    role: str = ""
    game: int = 0

    def __post_init__(self):
        self.data = Path(self.path).read_bytes()

    def document(self):
        return opened(self.data)

    def title(self):
        """As a viewer shows it, without the game's name before it."""
        return self.document().get_metadata_value("Title").partition(" – ")[2]

    def size(self, page=1):
        return tuple(points / POINTS_PER_MM for points in self.document().get_page_size(page - 1))

    def image(self, page, per_mm=4, box=None):
        """A page, or the box (x, y, width, height) of it, drawn from exactly that corner."""
        x, y, width, height = box or (0, 0, *self.size(page))
        scale, source = per_mm / POINTS_PER_MM, loaded(self.data, page)
        bitmap = pypdfium2.PdfBitmap.new_native(
            round(width * per_mm), round(height * per_mm), pypdfium2.raw.FPDFBitmap_BGR
        )
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, bitmap.width, bitmap.height)
        matrix = pypdfium2.raw.FS_MATRIX(scale, 0, 0, scale, -x * per_mm, -y * per_mm)
        clip = pypdfium2.raw.FS_RECTF(0, 0, bitmap.width, bitmap.height)
        pypdfium2.raw.FPDF_RenderPageBitmapWithMatrix(bitmap, source, matrix, clip, 0)
        return bitmap.to_pil().convert("RGB")

    def upright(self, piece, per_mm=4):
        return self.image(piece["page"], per_mm, box_of(piece)).rotate(piece["rotation"], expand=True)

    def text(self, page=None, piece=None):
        """The words of the file, a page or a piece, with single spaces."""
        if piece:
            x, y, width, height = (value * POINTS_PER_MM for value in box_of(piece))
            top = self.size(piece["page"])[1] * POINTS_PER_MM - y
            raw = loaded(self.data, piece["page"]).get_textpage().get_text_bounded(x, top - height, x + width, top)
        else:
            raw = "\n".join(self.lines(number) for number in ([page] if page else range(1, self.pages + 1)))
        return " ".join(raw.split())

    def lines(self, page):
        return text_of(self.data, page)

    def type_sizes(self, page):
        """In points, as each letter lands on the page."""
        letters, matrix = loaded(self.data, page).get_textpage(), pypdfium2.raw.FS_MATRIX()
        for index in range(letters.count_chars()):
            if letters.get_text_range(index, 1).strip():
                pypdfium2.raw.FPDFText_GetMatrix(letters, index, matrix)
                yield pypdfium2.raw.FPDFText_GetFontSize(letters, index) * math.hypot(matrix.a, matrix.b)

    def side(self, side):
        return [piece for piece in self.pieces if piece["side"] == side]


def printed(out, **options):
    """The files of a kit, by role or else by part."""
    return {file.get("role", file["part"]): Printed(**file) for file in print_kit(Options(out=out, **options))["files"]}


def box_of(piece):
    return piece["x"], piece["y"], piece["width"], piece["height"]


def centre_of(piece):
    return piece["x"] + piece["width"] / 2, piece["y"] + piece["height"] / 2


def difference(first, second):
    """The mean difference of two images, from 0 to 255."""
    return np.abs(np.asarray(first, dtype=float) - np.asarray(second, dtype=float)).mean()


def ink_box(image, per_mm, threshold=250):
    """Left, top, right and bottom of all that is not paper."""
    return tuple(edge / per_mm for edge in image.convert("L").point(lambda grey: grey < threshold).getbbox())


def ink_used(files, per_mm=10):
    """The mean of cyan, magenta and yellow coverage, summed over all pages, in pages of solid black."""
    return sum(
        1 - np.mean(ImageStat.Stat(file.image(page, per_mm)).mean) / 255
        for file in files
        for page in range(1, file.pages + 1)
    )


def assembled_ring(board, per_mm=4):
    """The tiles as the PDF prints them, cut out along their outlines and laid edge to edge."""
    tiles = [piece for piece in board.pieces if piece["kind"] == "tile"]
    outer, inner = (math.dist(*tiles[0]["outline"][corner : corner + 2]) for corner in (0, 2))
    depth = min(tiles[0]["width"], tiles[0]["height"])
    apothem = depth * outer / (outer - inner)
    step = math.degrees(2 * math.atan(outer / 2 / apothem))
    size = 2 * round((math.hypot(apothem, outer / 2) + 2) * per_mm)
    ring = Image.new("RGBA", (size, size))
    for number, tile in enumerate(tiles):
        cut = board.image(tile["page"], per_mm, box_of(tile))
        mask = Image.new("L", cut.size)
        corners = [((x - tile["x"]) * per_mm, (y - tile["y"]) * per_mm) for x, y in tile["outline"]]
        ImageDraw.Draw(mask).polygon(corners, fill=255)
        cut.putalpha(mask)
        cut = cut.rotate(tile["rotation"], expand=True)
        layer = Image.new("RGBA", ring.size)
        layer.paste(cut, ((size - cut.width) // 2, round(size / 2 - apothem * per_mm)))
        ring.alpha_composite(layer.rotate(-step * number, Image.BICUBIC))
    return ring, step


def check_pdf(file, lang, pages=None):
    """What holds for every PDF that we write."""
    with pikepdf.open(file.path) as pdf:
        assert pdf.check_pdf_syntax() == []
        assert len(pdf.pages) == file.pages
        assert pdf.Root.Lang == lang
        assert len(str(pdf.docinfo.Title)) > 5
        assert pdf.Root.ViewerPreferences.PrintScaling == pikepdf.Name("/None")
        with pdf.open_outline() as outline:
            assert outline.root
        fonts = [item for item in pdf.objects if isinstance(item, pikepdf.Dictionary) and item.get("/Type") == "/Font"]
        assert fonts
        assert all("/FontFile2" in font.get("/FontDescriptor", {}) for font in fonts)
    for page in pages or range(1, file.pages + 1):
        width, height = file.size(page)
        left, top, right, bottom = ink_box(file.image(page, 3), 3, threshold=200)
        assert min(left, top, width - right, height - bottom) >= UNPRINTABLE - 1 / 3, (file.path, page)
