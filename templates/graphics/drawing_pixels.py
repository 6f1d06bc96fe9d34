"""What a card needs to know of a drawing's pixels: where its marks are, and how they stay visible on a screen."""

import io

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .geometry import Box

Levels = NDArray[np.float32]

_STRIPS = 64
_PAPER = 251  # of 255. Anything darker is a mark, however pale
_SCREEN_SIDE = 480  # pixels: the largest card of a tablet with a fine screen
# In pixels of a picture twice that size, where 16 make about a millimetre of the card.
_THIN = 9  # a narrower line is widened by about this much, which makes it as wide as our robbers' outlines
_HATCHING = 41  # strokes closer than this make an area
_JPEG_QUALITY = 90


def marked_strips(data: bytes) -> tuple[Box, ...]:
    """Upright strips that together hold every mark, in shares of the picture's width and height."""
    picture = _on_white(data)
    is_marked = cv2.inRange(np.asarray(picture), np.full(3, _PAPER), np.full(3, 255)) == 0
    strips = []
    for columns in np.array_split(np.arange(picture.width), min(_STRIPS, picture.width)):
        left, right = int(columns[0]), int(columns[-1]) + 1
        rows = np.flatnonzero(is_marked[:, left:right].any(axis=1))
        if rows.size:
            top, bottom = int(rows[0]) / picture.height, int(rows[-1] + 1) / picture.height
            strips.append(Box(left / picture.width, top, (right - left) / picture.width, bottom - top))
    return tuple(strips) or (Box(0, 0, 1, 1),)


def screen_copy(data: bytes) -> bytes:
    """A small JPEG in which thin lines are wider, in their own colour. Shrunk as they are, they would fade away."""
    picture = _on_white(data)
    scale = 2 * _SCREEN_SIDE / max(picture.size)
    size = max(2, round(picture.width * scale)), max(2, round(picture.height * scale))
    colors = np.asarray(picture.resize(size, Image.Resampling.BICUBIC), np.float32) + 1
    areas = _without_lines(colors, _THIN)
    widened = np.minimum(colors, areas * cv2.erode(colors / areas, _round(_THIN)))
    shown = colors + (widened - colors) * _loneliness(colors.min(axis=2))[..., np.newaxis]
    small = Image.fromarray((shown - 0.5).clip(0, 255).astype(np.uint8)).reduce(2)
    small.save(file := io.BytesIO(), "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    return file.getvalue()


def _loneliness(lightness: Levels) -> Levels:
    """1 on a line that stands alone. 0 in hatching and a crayon's grain, which wider strokes would make darker."""
    from_afar = np.asarray(cv2.blur(lightness, (2 * _THIN + 1,) * 2), np.float32)
    ground = _without_lines(from_afar, _HATCHING)
    line = ground - from_afar
    grain = (_without_lines(lightness, _THIN) - ground).clip(0, None)
    share: Levels = line / (line + grain + 0.1)
    return (2 * share - 0.8).clip(0, 1)


def _without_lines(levels: Levels, width: int) -> Levels:
    return np.asarray(cv2.morphologyEx(levels, cv2.MORPH_CLOSE, np.ones((width, width), np.uint8)), np.float32)


def _round(width: int) -> NDArray[np.uint8]:
    return np.asarray(cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width)), np.uint8)


def _on_white(data: bytes) -> Image.Image:
    picture = Image.open(io.BytesIO(data))
    if not picture.has_transparency_data:
        return picture.convert("RGB")
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA")).convert("RGB")
