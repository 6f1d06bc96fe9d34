"""The process that paints an SVG or a PDF's page. It answers with a line of JSON and the pixels."""

import faulthandler
import json
import math
import sys
from typing import Any

from PIL import Image, ImageChops

from .bitmaps import MOST_MEGAPIXELS, Bitmap, undithered
from .refusals import DrawingError, check_page, check_proportions

_HAIR = 0.01  # of a pixel, or a size that is rounded up would gain a row
_PDF_ZOOM = 4  # a page can be painted at any size, so a closer look is always worth it


def _pdf_page(data: bytes, side: int, number: int) -> Bitmap:
    import pypdfium2

    try:
        document = pypdfium2.PdfDocument(data)
        check_page(number, len(document))
        page = document[number - 1]
        check_proportions(*page.get_size())
        image = page.render(side / max(page.get_size())).to_pil().convert("RGB")
        if (scale := _scale_of_dots(page)) and _is_grey(image) and (greys := _undithered_page(page, scale)):
            image = greys.resize(image.size, Image.Resampling.BICUBIC).convert("RGB")
        return Bitmap(image, _PDF_ZOOM, len(document))
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD
        raise DrawingError("picture.password" if is_locked else "picture.damaged") from None


def _scale_of_dots(page: Any) -> float | None:
    """The pixels to a point of a black-and-white scan. None for any other page."""
    import pypdfium2

    scans = list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
    if not scans or any(scan.get_metadata().bits_per_pixel != 1 for scan in scans):
        return None
    left, bottom, right, top = scans[0].get_bounds()
    if not (area := (right - left) * (top - bottom)):
        return None
    pixels_to_a_square_point = math.prod(scans[0].get_px_size()) / area
    is_within_limit = pixels_to_a_square_point * math.prod(page.get_size()) <= MOST_MEGAPIXELS * 10**6
    return math.sqrt(pixels_to_a_square_point) if is_within_limit else None


def _is_grey(image: Image.Image) -> bool:
    return not ImageChops.difference(image, image.convert("L").convert("RGB")).getbbox()


def _undithered_page(page: Any, scale: float) -> Image.Image | None:
    """Painted dot for dot, since any other size would beat against the dots in stripes."""
    scale -= _HAIR / max(page.get_size())
    dots = page.render(scale, grayscale=True, no_smoothimage=True).to_pil()
    return undithered(dots.point(lambda level: 255 * (level > 127)))


def _paint(data: bytes, kind: str, side: int, page: int, crops: bool) -> Bitmap:
    if kind == "PDF":
        return _pdf_page(data, side, page)
    from .svg_painting import painted_svg

    check_page(page, 1)
    return painted_svg(data, side, crops)


def main() -> None:
    faulthandler.dump_traceback_later(float(sys.argv[2]), exit=True)  # this works while a library holds the GIL
    data = sys.stdin.buffer.read()
    try:
        bitmap = _paint(data, **json.loads(sys.argv[1]))
    except DrawingError as error:
        print(json.dumps({"refusal": [error.message, error.values]}))
        return
    facts = {"shrinking": bitmap.shrinking, "pages": bitmap.pages, "is_photo": bitmap.is_photo}
    sys.stdout.buffer.write(json.dumps({"mode": bitmap.image.mode, "size": bitmap.image.size, **facts}).encode())
    sys.stdout.buffer.write(b"\n" + bitmap.image.tobytes())


if __name__ == "__main__":
    main()
