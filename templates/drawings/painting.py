"""The process that paints an SVG or a PDF's page. It answers with a line of JSON and the pixels."""

import faulthandler
import json
import sys

from .bitmaps import Bitmap
from .refusals import DrawingError, check_page, check_proportions

_PDF_ZOOM = 4  # a page can be painted at any size, so a closer look is always worth it


def _pdf_page(data: bytes, side: int, number: int) -> Bitmap:
    import pypdfium2

    try:
        document = pypdfium2.PdfDocument(data)
        check_page(number, len(document))
        page = document[number - 1]
        check_proportions(*page.get_size())
        return Bitmap(page.render(side / max(page.get_size())).to_pil().convert("RGB"), _PDF_ZOOM, len(document))
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD
        raise DrawingError("picture.password" if is_locked else "picture.damaged") from None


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
