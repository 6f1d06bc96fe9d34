"""A bitmap of any format as it is meant to look: upright, in sRGB, and no larger than needed."""

import io
import struct
import threading
import warnings
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module

from PIL import ExifTags, Image, ImageMath

from .decoding.colors import color_codes, in_srgb
from .decoding.jpeg_parts import SCAN, readings_of
from .refusals import DrawingError, check_page, check_proportions
from .treatment import MOST_PAGES

MOST_MEGAPIXELS = 52
# An ordinary JPEG can be decoded at an eighth of its size. The other two are held in memory several times.
_MEGAPIXELS_OF = {"JPEG": 210, "WebP": 25, "AVIF": 25}
_MOST_SCANS = 200  # each pass of a progressive JPEG goes over all its pixels; encoders write about ten
_MOST_READS = 100_000  # Pillow takes each chunk or marker in Python
_MOST_BMP_READS = 3_000_000  # and each run of a packed BMP
_STRIP_ROWS = 64
_DAMAGE = (
    *(OSError, SyntaxError, ValueError, EOFError, LookupError, TypeError, RuntimeError, ArithmeticError),
    *(struct.error, Image.DecompressionBombError),
)
_PLUGINS = {"JPEG": "Jpeg", "PNG": "Png", "AVIF": "Avif", "WebP": "WebP", "GIF": "Gif", "BMP": "Bmp", "TIFF": "Tiff"}
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

# One at a time: it bounds the memory, and Python's filter for warnings is shared by all threads.
_DECODING = threading.Lock()


@dataclass(frozen=True)
class Bitmap:
    image: Image.Image  # RGB, or RGBA where some of it is see-through
    shrinking: float = 1  # how many times as wide the file's own is
    pages: int = 1
    is_photo: bool = True  # or else drawn on a computer, where a pale ground is meant

    @property
    def is_cut_out(self) -> bool:
        """It has no paper to clean."""
        return self.image.mode == "RGBA" or not self.is_photo


def decoded(data: bytes, kind: str, side: int, page: int = 1) -> Bitmap:
    """Shrunk by the largest whole factor that leaves its long side at least `side` pixels."""
    try:
        with _DECODING, warnings.catch_warnings(action="ignore"):  # about damaged metadata, which we drop anyway
            return _whole_jpeg(data, side, page) if kind == "JPEG" else _decoded(data, kind, side, page)
    except _DAMAGE:
        raise DrawingError("picture.damaged") from None


def _whole_jpeg(data: bytes, side: int, page: int) -> Bitmap:
    _opened(data, "JPEG")  # which refuses one that is all padding or passes
    bitmap, *others = (_decoded(reading, "JPEG", side, page) for reading in readings_of(data))
    if any(other.image != bitmap.image for other in others):
        raise DrawingError("picture.damaged")
    return bitmap


def _decoded(data: bytes, kind: str, side: int, page: int) -> Bitmap:
    image = _opened(data, kind)
    pages = _turn_to(image, page) if kind == "TIFF" else 1
    check_page(page, pages)
    _check_size(image.size, _MEGAPIXELS_OF.get("" if "progressive" in image.info else kind, MOST_MEGAPIXELS))
    long_side = max(image.size)
    image.draft(None, (max(1, image.width * side // long_side), max(1, image.height * side // long_side)))
    image.load()  # a PNG's orientation may come after its pixels
    small = _reduced(undithered(image) or image, max(1, max(image.size) // side))
    small = in_srgb(small, image.info, color_codes(data, kind, image))
    if (orientation := _orientation(image)) in _UPRIGHT:
        small = small.transpose(_UPRIGHT[orientation])
    return Bitmap(without_idle_alpha(small), long_side / max(small.size), pages)


def jpeg_orientation(data: bytes) -> int:
    """As EXIF numbers it, of a file that has been decoded before."""
    with _DECODING, warnings.catch_warnings(action="ignore"):
        orientation = _orientation(_opened(data, "JPEG"))
    return orientation if orientation in _UPRIGHT else 1


def undithered(image: Image.Image) -> Image.Image | None:
    """In smooth greys. None unless it is all black and white, and makes its greys of dots."""
    if image.mode not in ("1", "L", "P", "RGB") or image.has_transparency_data or not image.getcolors(2):
        return None
    grey = image if image.mode == "L" else image.convert("L")
    if grey.getextrema() != (0, 255):
        return None
    from .decoding.dithering import as_greys  # OpenCV takes long to import

    return as_greys(grey)


def without_idle_alpha(image: Image.Image) -> Image.Image:
    is_opaque = image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255)
    return image.convert("RGB") if is_opaque else image


class _FewReads(io.BytesIO):
    """A file that ends the reading of one that is all padding, which could take minutes."""

    def __init__(self, data: bytes, most: int) -> None:
        super().__init__(data)
        self.left = most

    def read(self, size: int | None = -1) -> bytes:
        self.left -= 1
        if self.left < 0:
            raise DrawingError("picture.damaged")
        return super().read(size)


def _opened(data: bytes, kind: str) -> Image.Image:
    if kind == "HEIC":
        import pillow_heif

        photo = pillow_heif.open_heif(data)
        _check_size(photo.size, MOST_MEGAPIXELS)
        upright: Image.Image = photo.to_pillow()
        return upright
    # Not Image.open, whose limit on pixels is a global setting and would refuse the largest phone cameras.
    plugin = getattr(import_module(f"PIL.{_PLUGINS[kind]}ImagePlugin"), f"{_PLUGINS[kind]}ImageFile")
    image: Image.Image = plugin(_FewReads(data, _MOST_BMP_READS if kind == "BMP" else _MOST_READS))
    if "progressive" in image.info and data.count(SCAN) > _MOST_SCANS:
        raise DrawingError("picture.damaged")
    if kind == "TIFF" and ExifTags.Base.DNGVersion in image.getexif():  # it would give its thumbnail
        raise DrawingError("picture.format", {"name": "RAW"})
    return image


def _turn_to(scan: Image.Image, page: int) -> int:
    """Returns the number of pages. The copies in small that some programs add are none."""
    frames = []
    with suppress(EOFError):
        for frame in range(MOST_PAGES + 1):
            scan.seek(frame)
            if not frame or not scan.getexif().get(ExifTags.Base.NewSubfileType, 0) & 1:
                frames.append(frame)
    scan.seek(frames[min(page, len(frames)) - 1])
    return len(frames)


def _check_size(size: tuple[int, int], megapixels: int) -> None:
    if size[0] * size[1] > megapixels * 10**6:
        raise DrawingError("picture.pixels", {"width": size[0], "height": size[1], "most": megapixels})
    check_proportions(*size)


def _orientation(image: Image.Image) -> int:
    with suppress(*_DAMAGE):
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    return 1


def _reduced(image: Image.Image, factor: int) -> Image.Image:
    """Strip by strip, because converting a large scan whole would triple the memory."""
    if image.mode == "RGB" and not image.has_transparency_data:
        return image.reduce(factor) if factor > 1 else image
    reduced = Image.new(_plain(image.crop((0, 0, 1, 1))).mode, (-(-image.width // factor), -(-image.height // factor)))
    for top in range(0, image.height, _STRIP_ROWS * factor):
        strip = image.crop((0, top, image.width, min(top + _STRIP_ROWS * factor, image.height)))
        reduced.paste(_plain(strip).reduce(factor), (0, top // factor))
    return reduced


def _plain(image: Image.Image) -> Image.Image:
    """Eight bits a channel, with no palette and no colour that stands for transparent."""
    if image.mode.startswith("I"):
        # Converting would clip 16 bits at 255 instead of scaling them.
        deep = image.convert("I")
        grey = deep.point(lambda value: value / 257 + 0.5).convert("L")
        grey.info.clear()
        if (clear := image.info.get("transparency")) is None:
            return grey
        alpha = ImageMath.lambda_eval(lambda images: (images["deep"] != clear) * 255, deep=deep)
        return Image.merge("RGBA", (grey, grey, grey, alpha.convert("L")))
    if image.mode == "F":
        return image.point(lambda value: value * 255).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("L", "CMYK") else image.convert("RGB")
