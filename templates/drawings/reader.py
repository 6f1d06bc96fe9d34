"""A user's picture file, told apart by its content and made safe and small."""

import re
from pathlib import Path

from ..files.reading import file_error, read_bytes
from ..graphics.card_shape import DRAWING_WINDOW
from ..graphics.geometry import MM_PER_INCH
from ..graphics.pictures import Drawing
from ..wording.messages import Notice
from .photos import JPEG_TYPE, PNG_TYPE, photo
from .refusals import DrawingError
from .safe_svg import safe_svg

LARGEST_PICTURE = 50 * 1024 * 1024
_DEMO_SCALE = 2
_PRINT_DPI = 300
_BLURRY_DPI = 150


def _window_pixels(dpi: int) -> tuple[int, int]:
    return round(DRAWING_WINDOW.width / MM_PER_INCH * dpi), round(DRAWING_WINDOW.height / MM_PER_INCH * dpi)


PRINT_PIXELS = _window_pixels(_PRINT_DPI * _DEMO_SCALE)

_PHOTO_TYPES = {b"\xff\xd8\xff": JPEG_TYPE, b"\x89PNG\r\n\x1a\n": PNG_TYPE}
_OTHER_FORMATS = {
    "AVIF": rb"....ftypavi[fs]",
    "HEIC": rb"....ftyp(hei|hev|mif1|msf1)",
    "MP4/MOV": rb"....ftyp",
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF/RAW": rb"II\*\0|MM\0\*",
    "JPEG XL": rb"\xff\x0a|....JXL ",
    "PDF": rb"%PDF",
    "EPS": rb"%!PS|\xc5\xd0\xd3\xc6",
    "Photoshop": rb"8BPS",
    "GIMP": rb"gimp xcf",
    "Paint.NET": rb"PDN3",
    "SVGZ": rb"\x1f\x8b",
    "Office/ZIP": rb"PK\x03\x04|\xd0\xcf\x11\xe0",
}
_XML_START = re.compile(rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<")


def read_drawing(path: Path, notices: list[Notice]) -> Drawing:
    """Raises `FileError`. What will print, but less well than it could, is added to the notices."""
    data = read_bytes(path, LARGEST_PICTURE)
    try:
        drawing, remarks = _drawing(data)
    except DrawingError as error:
        raise file_error(path, error.message, error.values) from None
    notices += [notice for remark in remarks if (notice := Notice(*remark, str(path))) not in notices]
    return drawing


def _drawing(data: bytes) -> tuple[Drawing, list[tuple[str, dict[str, object]]]]:
    for start, media_type in _PHOTO_TYPES.items():
        if data.startswith(start):
            drawing = photo(data, media_type, PRINT_PIXELS)
            across, down = _window_pixels(_BLURRY_DPI)
            sizes: dict[str, object] = {"width": drawing.width, "height": drawing.height}
            sizes["good"] = max(_window_pixels(_PRINT_DPI))
            return drawing, [("picture.small", sizes)] if drawing.width < across and drawing.height < down else []
    if _XML_START.match(data[:1000]):
        drawing, simplified = safe_svg(data)
        return drawing, [(message, {}) for message in simplified]
    name = next((name for name, start in _OTHER_FORMATS.items() if re.match(start, data, re.DOTALL)), None)
    if name == "HEIC":
        raise DrawingError("picture.heic")
    raise DrawingError("picture.format", {"name": name}) if name else DrawingError("picture.unknown")
