"""A user's picture in the ink modes. It has no roles to restyle, so these go by its colours."""

import io
import re
from collections.abc import Callable
from functools import lru_cache, reduce

from PIL import Image, ImageChops, ImageFilter, ImageOps

from ...templates.drawings.photos import JPEG_TYPE, PNG_TYPE, encoded, on_white
from ...templates.drawings.reader import PRINT_PIXELS
from ...templates.graphics.geometry import Box
from ...templates.graphics.pictures import SVG_TYPE, WHITE, Drawing, mixed

_PALENESS = 0.4
_SVG_COLOR = re.compile(r'(?<=")#[0-9a-f]{6}(?=")')  # the only way that a safe SVG writes one
# In pixels of the picture at print size, and in steps of 255.
_GRAIN = 2
_SURROUNDINGS = 9
_LINE_CONTRAST = 12

# An SVG at a size in pixels.
Rasteriser = Callable[[Drawing, tuple[int, int]], Image.Image]


@lru_cache(maxsize=64)
def restyled(drawing: Drawing, ink: str, rasterise: Rasteriser) -> Drawing:
    """Paler for `saver`, black lines on white for `outline`."""
    if ink == "outline":
        # A shape that touches the edge needs a line there too, but the paper in a photo does not.
        margin = 0 if drawing.media_type == JPEG_TYPE else 3 * _SURROUNDINGS
        lines = _lines(ImageOps.expand(_at_print_size(drawing, rasterise), margin, "white"))
        return encoded(ImageOps.crop(lines, margin), PNG_TYPE)
    if drawing.media_type == SVG_TYPE:
        paler = _SVG_COLOR.sub(lambda color: mixed(color[0], WHITE, _PALENESS), drawing.data.decode())
        return Drawing(SVG_TYPE, paler.encode(), drawing.width, drawing.height)
    image = Image.open(io.BytesIO(drawing.data))
    lighter = [round(value + (255 - value) * _PALENESS) for value in range(256)]
    table = [value for band in image.getbands() for value in (range(256) if band == "A" else lighter)]
    return encoded(image.point(table), drawing.media_type)


def _at_print_size(drawing: Drawing, rasterise: Rasteriser) -> Image.Image:
    fitted = Box(0, 0, *PRINT_PIXELS).fitted(drawing.width, drawing.height)
    size = (round(fitted.width), round(fitted.height))
    if drawing.media_type != SVG_TYPE:
        return on_white(Image.open(io.BytesIO(drawing.data))).resize(size, Image.Resampling.BICUBIC)
    return rasterise(drawing, size)


def _lines(image: Image.Image) -> Image.Image:
    """Black where any colour is darker than its surroundings.

    A pen stroke stays one line, where looking for edges would give two. A coloured area keeps only its rim, and the
    shadow on a photographed sheet changes too slowly to show.
    """
    smooth = image.filter(ImageFilter.GaussianBlur(_GRAIN))
    surroundings = smooth.filter(ImageFilter.GaussianBlur(_SURROUNDINGS))
    darker = reduce(ImageChops.lighter, ImageChops.subtract(surroundings, smooth).split())
    strongest = max(step for step, pixels in enumerate(darker.histogram()) if pixels)
    contrast = min(_LINE_CONTRAST, strongest // 2)  # a faint pencil drawing must not vanish
    lines = darker.point(lambda step: 0 if step > contrast else 255)
    return lines.filter(ImageFilter.BoxBlur(_GRAIN)).point(lambda grey: 0 if grey < 128 else 255)
