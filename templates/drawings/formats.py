"""A picture's format, told by its content and never by its name."""

import re

from .refusals import DrawingError

_READ = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "AVIF": rb"....ftyp(avi[fs]|m[is]f1.{4,20}avi[fs])",
    "HEIC": rb"....ftyp(hei|hev|mif1|msf1)",
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0",
    "TIFF": rb"(II[*+]\0|MM\0[*+])(?!....CR)",
    "PDF": rb"(\xef\xbb\xbf)?\s*%PDF-",
    "SVG": rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<",
}
_NOT_READ = {
    "MP4/MOV": rb"....ftyp",
    "RAW": rb"II\*\0",
    "JPEG XL": rb"\xff\x0a|....JXL ",
    "EPS": rb"%!PS|\xc5\xd0\xd3\xc6",
    "Photoshop": rb"8BPS",
    "GIMP": rb"gimp xcf",
    "Paint.NET": rb"PDN3",
    "SVGZ": rb"\x1f\x8b",
    "Office/ZIP": rb"PK\x03\x04|\xd0\xcf\x11\xe0",
}
LOSSLESS = ("PNG", "GIF", "BMP", "SVG")
ENDINGS = (
    *(".jpg", ".jpeg", ".jfif", ".png", ".heic", ".heif", ".avif", ".webp"),
    *(".gif", ".bmp", ".tif", ".tiff", ".pdf", ".svg"),
)


def _name_of(data: bytes) -> str | None:
    return next((name for name, start in (_READ | _NOT_READ).items() if re.match(start, data[:1000], re.DOTALL)), None)


def format_of(data: bytes) -> str:
    """Raises `DrawingError` for one that we do not read."""
    name = _name_of(data)
    if name and name in _READ:
        return name
    raise DrawingError("picture.format", {"name": name}) if name else DrawingError("picture.unknown")


def is_a_picture(data: bytes) -> bool:
    """Of any format that we know, and not a film, a document or a web page."""
    name = _name_of(data)
    return b"<svg" in data[:2000] if name == "SVG" else name not in (None, "MP4/MOV", "Office/ZIP", "SVGZ")
