"""A user's picture in the ink modes. It has no roles to restyle, so these go by its pixels."""

import io
from functools import lru_cache

import cv2
import numpy as np
from PIL import Image, ImageOps

from ...templates.drawings.cleaning.masks import (
    Mask,
    Pixels,
    blurred,
    darkness,
    disc,
    grown,
    least,
    most,
    shrunk,
    thick_parts,
    without_specks,
)
from ...templates.drawings.pixels import JPEG_TYPE, PNG_TYPE, PRINT_PIXELS, encoded, on_white
from ...templates.graphics.pictures import Drawing

_PALENESS = 0.4
_LINE_CONTRAST = 12 / 255
_CRAYON_GRAIN = 0.07  # of a coloured area's lightness
_INKED, _COLORED, _A_STROKE = 0.4, 0.14, 0.78
_PALE = 0.25  # of the darkest stroke
_PENCIL_PRESSURE = 4
_BORDER = (7, 16)  # how steep a border between colours is all along, and somewhere
# In pixels of the picture at print size.
_GRAIN = 2
_SURROUNDINGS = 9
_FINE_LINE, _WIDEST_LINE = 21, 45
_RIM = 5
_SPECK = 90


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
    traced = _traced(_levels(ImageOps.expand(large, margin, "white")))
    return encoded(ImageOps.crop(_image(traced), margin), PNG_TYPE)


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


def _traced(image: Pixels) -> Pixels:
    """A stroke stays one line, where looking for edges would give two. An area keeps its rim and its details."""
    smooth = blurred(image, _GRAIN)
    dark, areas = darkness(smooth), _areas(smooth)
    darker = most(blurred(smooth, _SURROUNDINGS) - smooth)
    contrast = min(_LINE_CONTRAST, darker.max() / 2)  # a faint pencil drawing must not vanish
    is_solid = shrunk(dark > _INKED, _GRAIN) & (darker > -contrast)
    lines = np.where(areas, _drawn_on_an_area(smooth) | ~shrunk(areas, _RIM), is_solid | (darker > contrast))
    # Pale strokes beside dark ones, such as a pencil sky, stay pale.
    is_pale = ~grown(dark > _PALE * dark.max(), _SURROUNDINGS) & ~grown(
        areas | thick_parts(dark > contrast, _FINE_LINE), _RIM
    )
    black = without_specks(blurred(lines & ~is_pale, _GRAIN) > 0.5, _SPECK)
    return np.where(is_pale, least(image), ~black)


def _areas(smooth: Pixels) -> Mask:
    """What is painted, or scribbled over in colour. Those strokes, all in black, would hide a face."""
    painted = thick_parts(shrunk(grown(darkness(smooth) > _INKED, _GRAIN), _GRAIN), _WIDEST_LINE)
    is_colored = most(smooth) - least(smooth) > _COLORED
    scribbled = thick_parts(blurred(is_colored, _SURROUNDINGS) > _INKED, _WIDEST_LINE)
    areas = without_specks(shrunk(grown(painted | scribbled, _SURROUNDINGS), _SURROUNDINGS), 3 * _WIDEST_LINE**2)
    gaps = ~areas & ~without_specks(~areas, _WIDEST_LINE**2) & (blurred(is_colored, _SURROUNDINGS) > _COLORED)
    return areas | gaps


def _drawn_on_an_area(smooth: Pixels) -> Mask:
    """Strokes that are blacker than the crayon round them, and the borders between its colours."""
    lightness = most(smooth)
    around = blurred(lightness, _SURROUNDINGS)
    strokes = (around - lightness > _CRAYON_GRAIN * around + _LINE_CONTRAST / 3) & (lightness < _A_STROKE)
    without_gaps = cv2.morphologyEx(smooth, cv2.MORPH_OPEN, disc(_FINE_LINE))
    even = cv2.medianBlur((without_gaps * 255).astype(np.uint8), _FINE_LINE + 10) / np.float32(255)
    borders = without_specks(most(blurred(even, _SURROUNDINGS) - even) > 1.2 * _LINE_CONTRAST, 4 * _SPECK)
    return np.asarray(strokes | borders | _soft_borders(even))


def _soft_borders(colors: Pixels) -> Mask:
    """Between colours that are about as dark as each other, such as a flower on a dress."""
    slopes = [cv2.Sobel(blurred(colors, _RIM), -1, *way, scale=255).astype(np.int16) for way in ((1, 0), (0, 1))]
    crests = cv2.Canny(slopes[0], slopes[1], *_BORDER, L2gradient=True) > 0
    return grown(without_specks(crests, _FINE_LINE), _GRAIN + 1)
