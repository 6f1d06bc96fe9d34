"""A user's picture in the ink modes. It has no roles to restyle, so these go by its pixels."""

import io
from functools import lru_cache

import cv2
import numpy as np
from PIL import Image, ImageOps

from ...templates.drawings.cleaning.masks import Pixels, blurred, disc, most, thick_parts
from ...templates.drawings.pixels import PNG_TYPE, PRINT_PIXELS, encoded, on_white
from ...templates.graphics.pictures import Drawing

_PALENESS = 0.4
# In pixels of the picture at print size.
_GRAIN = 2
_SURROUNDINGS = 9
_WIDEST_LINE = 45
_LINE_CONTRAST = 12 / 255
_SPECK = 150


@lru_cache(maxsize=64)
def restyled(drawing: Drawing, ink: str) -> Drawing:
    """Paler for `saver`, black lines on white for `outline`."""
    image = Image.open(io.BytesIO(drawing.data))
    if ink == "saver":
        lighter = [round(value + (255 - value) * _PALENESS) for value in range(256)]
        table = [value for band in image.getbands() for value in (range(256) if band == "A" else lighter)]
        return encoded(image.point(table), drawing.media_type)
    # A cut-out shape that touches the edge needs a line there too, but the ground of a photo does not.
    margin = 3 * _SURROUNDINGS if drawing.is_cleaned or image.mode == "RGBA" else 0
    large = ImageOps.expand(ImageOps.contain(on_white(image), PRINT_PIXELS), margin, "white")
    lines = _lines(np.asarray(large, np.float32) / 255, drawing.is_cleaned)
    return encoded(ImageOps.crop(Image.fromarray(np.uint8(~lines) * 255), margin), PNG_TYPE)


def _lines(image: Pixels, is_on_white: bool) -> Pixels:
    """Where any colour is darker than its surroundings.

    A pen stroke stays one line, where looking for edges would give two. A coloured area keeps only its rim, and a
    shadow changes too slowly to show.
    """
    smooth = blurred(image, _GRAIN)
    darker = most(blurred(smooth, _SURROUNDINGS) - smooth)
    lines = darker > min(_LINE_CONTRAST, darker.max() / 2)  # a faint pencil drawing must not vanish
    if is_on_white:
        ink = cv2.morphologyEx(np.uint8(most(1 - smooth) > 0.4), cv2.MORPH_CLOSE, disc(5)) > 0
        lines |= ink & ~thick_parts(ink, _WIDEST_LINE)
    _, labels, statistics, _ = cv2.connectedComponentsWithStats(np.uint8(blurred(lines, _GRAIN) > 0.5))
    kept: Pixels = (labels > 0) & (statistics[labels, cv2.CC_STAT_AREA] > _SPECK)
    return kept
