"""A JPEG or PNG as it should print: upright, in sRGB, no larger than needed, and without metadata."""

import io
import struct
import warnings
from contextlib import suppress

from PIL import ExifTags, Image, ImageMath
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from ..graphics.pictures import Drawing
from .refusals import DrawingError, check_proportions

JPEG_TYPE = "image/jpeg"
PNG_TYPE = "image/png"
# An ordinary JPEG can be decoded at an eighth of its size. Everything else is held in memory whole.
MOST_JPEG_MEGAPIXELS = 210
MOST_MEGAPIXELS = 52
_MOST_SCANS = 200  # each pass of a progressive JPEG goes over all its pixels; encoders write about ten
_MOST_PARTS = 100_000  # Pillow takes each chunk or marker in Python
_JPEG_QUALITY = 92
_STRIP_ROWS = 64
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, LookupError, TypeError, struct.error)
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_ON_ITS_SIDE = (5, 6, 7, 8)


def photo(data: bytes, media_type: str, window: tuple[int, int]) -> Drawing:
    """The picture, scaled down to fit a window of so many pixels."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about damaged metadata, which we drop anyway
            image = _fitted(_opened(data, media_type), window)
    except _DAMAGE:
        raise DrawingError("picture.damaged") from None
    if on_white(image).convert("L").getextrema() == (255, 255):
        raise DrawingError("picture.blank")
    return encoded(image, media_type)


def encoded(image: Image.Image, media_type: str) -> Drawing:
    """The pixels alone as a file."""
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    bare = Image.frombytes(image.mode, image.size, image.tobytes())
    file = io.BytesIO()
    if media_type == JPEG_TYPE:
        bare.save(file, "JPEG", quality=_JPEG_QUALITY, subsampling=0)  # or thin coloured lines would bleed
    else:
        bare.save(file, "PNG", compress_level=3)
    return Drawing(media_type, file.getvalue(), *image.size)


def on_white(image: Image.Image) -> Image.Image:
    if image.mode != "RGBA":
        return image.convert("RGB")
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


class _FewParts(io.BytesIO):
    """A file that ends the reading of one that is all padding, which could take minutes."""

    reads = 0

    def read(self, size: int | None = -1) -> bytes:
        self.reads += 1
        if self.reads > _MOST_PARTS:
            raise DrawingError("picture.damaged")
        return super().read(size)


def _opened(data: bytes, media_type: str) -> Image.Image:
    # Not Image.open, whose limit on pixels is a global setting and would refuse the largest phone cameras.
    image = (JpegImageFile if media_type == JPEG_TYPE else PngImageFile)(_FewParts(data))
    progressive = "progressive" in image.info
    most = MOST_JPEG_MEGAPIXELS if media_type == JPEG_TYPE and not progressive else MOST_MEGAPIXELS
    if image.width * image.height > most * 10**6:
        raise DrawingError("picture.pixels", {"width": image.width, "height": image.height, "most": most})
    if progressive and data.count(b"\xff\xda") > _MOST_SCANS:
        raise DrawingError("picture.damaged")
    check_proportions(*image.size)
    return image


def _fitted(image: Image.Image, window: tuple[int, int]) -> Image.Image:
    if isinstance(image, PngImageFile):
        image.load()  # its orientation may come after the pixels, and damage there must not be forgiven
    orientation = _orientation(image)
    across, down = reversed(window) if orientation in _ON_ITS_SIDE else window
    scale = min(1, across / image.width, down / image.height)
    size = (round(image.width * scale), round(image.height * scale))
    image.draft(None, size)
    small = _in_srgb(_reduced(image, size).resize(size, Image.Resampling.LANCZOS), image.info.get("icc_profile"))
    return small.transpose(_UPRIGHT[orientation]) if orientation in _UPRIGHT else small


def _orientation(image: Image.Image) -> int:
    with suppress(*_DAMAGE):
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    return 1


def _reduced(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Shrunk by a whole factor. Strip by strip, because converting a large scan whole would triple the memory."""
    factor = max(1, image.width // size[0])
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
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("L", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Phones save in a wider colour space, whose numbers look dull once the profile is dropped."""
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):  # a profile that is damaged or does not suit the pixels
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
    return image.convert(mode)
