"""A picture's file with what shows, and nothing else: no place, date, comment, thumbnail or film."""

import io
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import tostring

from PIL import ExifTags, Image, TiffImagePlugin

from ..graphics.pictures import SVG_NAMESPACE
from .bitmaps import jpeg_orientation
from .decoding.jpeg_parts import END, SCAN, START, segments_of
from .formats import LOSSLESS, format_of
from .pixels import pixels_of
from .reader import CLOSER_LOOK, GLANCE, LARGEST_PICTURE, bitmap_of, counted_pages
from .refusals import PAINTER_FAILED, DrawingError
from .svg_painting import make_pictures_plain
from .svg_screening import screened
from .treatment import MOST_PAGES, USUAL_TREATMENT, Treatment

_QUALITIES = (95, 75, 40)  # the lower ones only where a thick scan would outgrow the largest file that we read
_JFIF, _EXIF, _PROFILE, _ADOBE = b"\xff\xe0", b"\xff\xe1", b"\xff\xe2", b"\xff\xee"
_HEADER_LENGTH = 12  # of JFIF's segment without its thumbnail, and of Adobe's


class BareFile(NamedTuple):
    data: bytes
    ending: str
    unread: tuple[int, ...] = ()  # the pages of a scan that could not be read, and are blank now


def without_hidden_data(data: bytes) -> BareFile:
    """It makes the same card. Raises `DrawingError` for a file that we cannot read."""
    _check_length(data)
    kind = format_of(data)
    pages = counted_pages(data)  # which also shows that it is within our limits
    if pages > MOST_PAGES:
        raise DrawingError("drawings.too_many", {"most": MOST_PAGES})
    if kind == "JPEG":
        bare = BareFile(_bare_jpeg(data), ".jpg")
    elif kind == "SVG":
        bare = BareFile(_bare_svg(data), ".svg")
    elif pages > 1:
        bare = _bare_scan(data, pages)
    else:
        bare = _bare_bitmap(_page(data, 1), is_exact=kind in LOSSLESS)
    _check_length(bare.data)
    return bare


def _check_length(data: bytes) -> None:
    if len(data) > LARGEST_PICTURE:
        raise DrawingError("fault.file_too_large", {"kilobytes": LARGEST_PICTURE // 1024})


def _page(data: bytes, number: int) -> Image.Image:
    """Upright, in sRGB, and as large as a card ever looks at it."""
    return pixels_of(bitmap_of(data, Treatment(page=number), CLOSER_LOOK).image)


def _bare_bitmap(image: Image.Image, is_exact: bool) -> BareFile:
    file = io.BytesIO()
    if is_exact or image.mode == "RGBA":
        image.save(file, "PNG", compress_level=3)
        return BareFile(file.getvalue(), ".png")
    image.save(file, "JPEG", quality=_QUALITIES[0], subsampling=0)
    return BareFile(file.getvalue(), ".jpg")


def _bare_scan(data: bytes, pages: int) -> BareFile:
    """Page by page, as all of them would not fit in memory."""
    file, unread = io.BytesIO(), []
    with TiffImagePlugin.AppendingTiffWriter(file) as scan:
        for number in range(1, pages + 1):
            try:
                page = _page(data, number)
            except DrawingError as error:
                if error.message == PAINTER_FAILED:
                    raise
                page = Image.new("RGB", (GLANCE, GLANCE), "white")  # so that the others keep their numbers
                unread.append(number)
            scan.write(_tiff(page, LARGEST_PICTURE // pages))
            scan.newFrame()
        return BareFile(file.getvalue(), ".tif", tuple(unread))


def _tiff(page: Image.Image, room: int) -> bytes:
    if page.mode == "RGBA":
        page.save(file := io.BytesIO(), "TIFF", compression="tiff_adobe_deflate")
        return file.getvalue()
    for quality in _QUALITIES:
        page.save(file := io.BytesIO(), "TIFF", compression="jpeg", quality=quality)
        if len(file.getvalue()) < room:
            break
    return file.getvalue()


def _bare_svg(data: bytes) -> bytes:
    root = screened(data)
    make_pictures_plain(root, CLOSER_LOOK)
    root.set("xmlns", SVG_NAMESPACE)
    bare: bytes = tostring(root, encoding="utf-8")
    bitmap_of(bare, USUAL_TREATMENT, GLANCE)  # with its styles written out, it may have outgrown a limit
    return bare


def _bare_jpeg(data: bytes) -> bytes:
    """The commonest format is not encoded again, so that not a pixel changes."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = jpeg_orientation(data)
    return b"".join([START, _segment(_EXIF, exif.tobytes()), *_what_shows(data)])


def _what_shows(jpeg: bytes) -> Iterator[bytes]:
    """The segments for the pixels and their colours. All that follows the end mark is left behind."""
    for marker, content, start, end in segments_of(jpeg):
        if marker in (SCAN, END):
            yield jpeg[start:end]
        elif marker < _JFIF or (marker == _PROFILE and content.startswith(b"ICC_PROFILE\0")):
            yield _segment(marker, content)
        elif marker == _JFIF and content.startswith(b"JFIF\0"):
            yield _segment(marker, content[:_HEADER_LENGTH] + bytes(2))
        elif marker == _ADOBE and content.startswith(b"Adobe"):
            yield _segment(marker, content[:_HEADER_LENGTH])


def _segment(marker: bytes, content: bytes) -> bytes:
    return marker + (len(content) + 2).to_bytes(2) + content
