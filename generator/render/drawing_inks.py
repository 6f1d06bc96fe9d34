"""A user's picture in the ink modes. It has no roles to restyle, so these go by its pixels."""

import io
from functools import lru_cache

import cv2
import numpy as np
from PIL import Image, ImageOps

from ...templates.drawings.cleaning.masks import Pixels, blurred, grown, most, shrunk, thick_parts, without_specks
from ...templates.drawings.pixels import JPEG_TYPE, PNG_TYPE, PRINT_PIXELS, encoded, on_white
from ...templates.graphics.pictures import Drawing

_PALENESS = 0.4
_LINE_CONTRAST = 12 / 255
_CRAYON_GRAIN = 0.1  # of a coloured area's lightness
_PENCIL_PRESSURE = 4
# In pixels of the picture at print size.
_GRAIN = 2
_SURROUNDINGS = 9
_FINE_LINE, _WIDEST_LINE = 21, 45
_RIM = 5
_SPECK = 150


@lru_cache(maxsize=64)
def restyled(drawing: Drawing, ink: str) -> Drawing:
    """Paler for `saver`, lines on white for `outline`."""
    image = Image.open(io.BytesIO(drawing.data))
    if ink == "saver":
        return encoded(_paler(image), drawing.media_type)
    large = ImageOps.contain(on_white(image), PRINT_PIXELS)
    if image.mode == "RGB" and not drawing.is_cleaned:
        return encoded(_image(_pencil_sketch(_levels(large))), JPEG_TYPE)
    margin = 3 * _SURROUNDINGS  # a shape that touches the edge needs a line there too
    lines = _lines(_levels(ImageOps.expand(large, margin, "white")))
    return encoded(ImageOps.crop(_image(~lines), margin), PNG_TYPE)


def _levels(image: Image.Image) -> Pixels:
    return (np.asarray(image, np.float32) + 1) / 256


def _image(levels: Pixels) -> Image.Image:
    return Image.fromarray((levels * 255.0 + 0.5).clip(0, 255).astype(np.uint8))


def _paler(image: Image.Image) -> Image.Image:
    """Fine lines take little ink, and stay as they are."""
    colors = _levels(on_white(image))
    width = round(_FINE_LINE * max(image.size) / max(PRINT_PIXELS)) | 1
    areas = cv2.morphologyEx(colors, cv2.MORPH_CLOSE, np.ones((width, width), np.uint8))
    paler = _image(colors / areas * (areas + (1 - areas) * _PALENESS))
    if image.mode == "RGBA":
        paler.putalpha(image.getchannel("A").point(lambda alpha: 255 * (alpha > 0)))
    return paler


def _pencil_sketch(photo: Pixels) -> Pixels:
    """Of a pet or a face, black lines alone would leave nothing that one could know it by."""
    smooth = blurred(photo, 1) + 0.1
    darker = most(1 - smooth / blurred(smooth, 2 * _SURROUNDINGS)).clip(0, 1)
    sketch: Pixels = ((1 - darker) ** _PENCIL_PRESSURE * 1.05).clip(0, 1)
    return sketch


def _lines(image: Pixels) -> Pixels:
    """Where any colour is darker than its surroundings.

    A pen stroke stays one line, where looking for edges would give two. A coloured area keeps only its rim.
    """
    smooth = blurred(image, _GRAIN)
    darker = most(blurred(smooth, _SURROUNDINGS) - smooth)
    ink = shrunk(grown(most(1 - smooth) > 0.4, _GRAIN), _GRAIN)
    areas = without_specks(thick_parts(ink, _WIDEST_LINE), 3 * _WIDEST_LINE**2) & shrunk(ink, _RIM)
    contrast = min(_LINE_CONTRAST, darker.max() / 2)  # a faint pencil drawing must not vanish
    grain = _CRAYON_GRAIN * most(smooth)
    lines = np.where(areas, darker > np.maximum(grain, contrast / 2), ink | (darker > contrast))
    return without_specks(blurred(lines, _GRAIN) > 0.5, _SPECK)
