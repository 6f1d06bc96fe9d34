"""Between an image in memory and a `Drawing`, which holds the pixels alone and none of a file's hidden data."""

import io

from PIL import Image, ImageOps

from ..graphics.card_shape import DRAWING_WINDOW
from ..graphics.geometry import MM_PER_INCH
from ..graphics.pictures import Drawing

JPEG_TYPE = "image/jpeg"
PNG_TYPE = "image/png"
_JPEG_QUALITY = 92
_UNSEEN = 4  # of 255
_MARGIN = 0.02


def window_pixels(dpi: int) -> tuple[int, int]:
    return round(DRAWING_WINDOW.width / MM_PER_INCH * dpi), round(DRAWING_WINDOW.height / MM_PER_INCH * dpi)


PRINT_PIXELS = window_pixels(600)  # 300 dpi on a demo card


def pixels_of(image: Image.Image) -> Image.Image:
    """Without what Pillow remembers of its file, and would write again."""
    return Image.frombytes(image.mode, image.size, image.tobytes())


def encoded(image: Image.Image, media_type: str, is_cleaned: bool = False) -> Drawing:
    bare = pixels_of(image)
    file = io.BytesIO()
    if media_type == JPEG_TYPE:
        bare.save(file, "JPEG", quality=_JPEG_QUALITY, subsampling=0)  # or thin coloured lines would bleed
    else:
        bare.save(file, "PNG", compress_level=3)
    return Drawing(media_type, file.getvalue(), *image.size, is_cleaned)


def on_white(image: Image.Image) -> Image.Image:
    if image.mode != "RGBA":
        return image.convert("RGB")
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def inked_box(image: Image.Image) -> tuple[int, int, int, int] | None:
    """Round all that shows on white paper, with a little room. None for a blank image."""
    ink = ImageOps.invert(on_white(image)).point(lambda level: 255 * (level > _UNSEEN))
    if not (box := ink.getbbox()):
        return None
    left, top, right, bottom = box
    room = round(_MARGIN * max(right - left, bottom - top))
    return max(0, left - room), max(0, top - room), min(image.width, right + room), min(image.height, bottom + room)


def fitted(image: Image.Image) -> Image.Image:
    """No larger than it prints."""
    is_larger = image.width > PRINT_PIXELS[0] or image.height > PRINT_PIXELS[1]
    return ImageOps.contain(image, PRINT_PIXELS, Image.Resampling.LANCZOS) if is_larger else image
