"""A user's SVG as pixels, by resvg."""

import base64
import io
import re
from xml.etree.ElementTree import Element, tostring

import resvg_py
from PIL import Image

from ..graphics.fonts import FAMILIES, MAIN_FAMILY, font_file
from ..graphics.geometry import Box
from ..graphics.pictures import SVG_NAMESPACE, SVG_TYPE
from .bitmaps import Bitmap, decoded
from .formats import LOSSLESS, format_of
from .pixels import JPEG_TYPE, PNG_TYPE, PRINT_PIXELS, encoded, inked_box
from .refusals import DrawingError, check_proportions, too_complex
from .svg_screening import embedded_pictures, screened

_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "em": 16, "ex": 8, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_NUMBER = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d{1,3})?"
_SIDES = (0.001, 1e7)
_DEEPEST_EMBEDDING = 2
_FIRST_LOOK = 400  # pixels, to see which part of the page is used


def painted_svg(data: bytes, side: int, crops: bool) -> Bitmap:
    root = screened(data)
    page = _page_of(root)
    check_proportions(page.width, page.height)
    has_photo = make_pictures_plain(root, side)
    root.attrib.update(x="0", y="0", width=f"{page.width}", height=f"{page.height}")
    view = Box(0, 0, page.width, page.height)
    sketch = _view(root, view, _FIRST_LOOK) if crops else None
    if sketch and (box := inked_box(sketch)):
        left, top, right, bottom = (edge * page.width / sketch.width for edge in box)
        view = Box(left, top, right - left, bottom - top)
    return Bitmap(_view(root, view, side if has_photo else min(side, max(PRINT_PIXELS))), is_photo=has_photo)


def _page_of(root: Element) -> Box:
    numbers = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))]
    if len(numbers) != 4:
        root.attrib.pop("viewBox", None)
        numbers = [0, 0, _pixels(root.get("width", "")), _pixels(root.get("height", ""))]
    if not all(_SIDES[0] <= side <= _SIDES[1] for side in numbers[2:]):
        raise DrawingError("picture.svg_size")
    return Box(*numbers)


def _pixels(length: str) -> float:
    """A percentage is of a window that paper does not have."""
    match = re.fullmatch(rf"\s*({_NUMBER})\s*([a-z]*)\s*", length.lower())
    return float(match[1]) * _PIXELS_IN.get(match[2], 0) if match else 0


def make_pictures_plain(root: Element, side: int, depth: int = 0) -> bool:
    """Embedded pictures get the checks of any other, and a format that resvg reads. Says whether there is one."""
    pictures = list(embedded_pictures(root))
    for element, data in pictures:
        if (kind := format_of(data)) == "PDF" or depth >= _DEEPEST_EMBEDDING:
            raise DrawingError("picture.svg_feature", {"feature": f"<{element.tag}>"})
        if kind == "SVG":
            make_pictures_plain(inner := screened(data), side, depth + 1)
            inner.set("xmlns", SVG_NAMESPACE)
            media_type, plain = SVG_TYPE, tostring(inner)
        else:
            bitmap = decoded(data, kind, side)
            if not {"width", "height"} & element.attrib.keys():
                element.set("width", f"{bitmap.image.width * bitmap.shrinking}")
            media_type = PNG_TYPE if kind in LOSSLESS or bitmap.image.mode == "RGBA" else JPEG_TYPE
            plain = encoded(bitmap.image, media_type).data
        element.set("href", f"data:{media_type};base64,{base64.b64encode(plain).decode()}")
    return bool(pictures)


def _view(root: Element, view: Box, side: int) -> Image.Image:
    scale = side / max(view.width, view.height)
    width, height = (str(max(1, round(length * scale))) for length in (view.width, view.height))
    frame = Element("svg", xmlns=SVG_NAMESPACE, width=width, height=height, viewBox=" ".join(map(str, view)))
    if ground := root.get("background-color"):
        frame.append(Element("rect", width=root.attrib["width"], height=root.attrib["height"], fill=ground))
    frame.append(root)
    # Our fonts and none of the computer's, so that text comes out the same everywhere.
    fonts = [str(font_file(family)) for family in FAMILIES] if root.find(".//text") is not None else []
    try:
        png = resvg_py.svg_to_bytes(
            tostring(frame, encoding="unicode"),
            dpi=96,
            skip_system_fonts=True,
            font_files=fonts,
            font_family=MAIN_FAMILY,
            serif_family=MAIN_FAMILY,
            sans_serif_family=MAIN_FAMILY,
            cursive_family=MAIN_FAMILY,
            fantasy_family=MAIN_FAMILY,
            monospace_family=MAIN_FAMILY,
        )
    except ValueError:
        raise too_complex() from None
    return Image.open(io.BytesIO(png)).convert("RGBA")
