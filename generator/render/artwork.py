"""Our own pictures as PDF operators.

They keep to a small part of SVG (docs/pictures.md), so they are translated directly. That is quick enough to need no
stored copy, which could go stale.
"""

import math
import re
import zlib
from collections.abc import Iterator, Mapping
from functools import lru_cache
from xml.etree.ElementTree import Element

from ...templates.graphics.pictures import SHAPE_TAGS, Artwork, styled_svg
from .colors import fill_color, stroke_color
from .svg_paths import NUMBER, outline_of

_TRANSFORM = re.compile(r"(\w+)\s*\(([^)]*)\)")
_MITER_LIMIT = "4 M"  # as in SVG
_LINE_STYLES = {
    "stroke-linecap": {"butt": "0 J", "round": "1 J", "square": "2 J"},
    "stroke-linejoin": {"miter": "0 j", "round": "1 j", "bevel": "2 j"},
}


@lru_cache(maxsize=512)
def form_contents(artwork: Artwork, ink: str) -> bytes:
    """Compressed, in the picture's units, with y downwards. It needs no font, image or other resource."""
    return zlib.compress(translated(styled_svg(artwork, ink)).encode())


def translated(svg: Element) -> str:
    clips = {f"url(#{clip.attrib['id']})": clip[0] for clip in svg.iter("clipPath")}
    return "\n".join([_MITER_LIMIT, *_operators(svg, clips)])


def _operators(element: Element, clips: Mapping[str, Element]) -> Iterator[str]:
    settings = [*_transforms(element.get("transform", ""))]
    settings += [styles[element.attrib[name]] for name, styles in _LINE_STYLES.items() if name in element.attrib]
    if clip := element.get("clip-path"):
        settings.append(f"{outline_of(clips[clip])} W n")
    if settings:
        yield "\n".join(["q", *settings])
    if element.tag in SHAPE_TAGS:
        yield from _painted(element)
    elif element.tag in ("svg", "g"):
        for child in element:
            yield from _operators(child, clips)
    if settings:
        yield "Q"


def _painted(shape: Element) -> Iterator[str]:
    """Styling has given every shape its own fill, stroke and width."""
    fill, stroke = shape.attrib["fill"], shape.attrib["stroke"]
    filled, stroked = fill != "none", stroke != "none"
    if filled:
        yield fill_color(fill)
    if stroked:
        yield f"{stroke_color(stroke)} {shape.attrib['stroke-width']} w"
    if filled or stroked:
        yield outline_of(shape)
        yield "B" if filled and stroked else "f" if filled else "S"


def _transforms(written: str) -> Iterator[str]:
    for name, numbers in _TRANSFORM.findall(written):
        yield "{:.5f} {:.5f} {:.5f} {:.5f} {:.3f} {:.3f} cm".format(
            *_matrix(name, *map(float, NUMBER.findall(numbers)))
        )


def _matrix(name: str, *numbers: float) -> tuple[float, ...]:
    first, second, third, *_ = *numbers, 0, 0
    cos, sin, tan = (ratio(math.radians(first)) for ratio in (math.cos, math.sin, math.tan))
    return {
        "matrix": numbers,
        "translate": (1, 0, 0, 1, first, second),
        "scale": (first, 0, 0, numbers[-1], 0, 0),
        "rotate": (cos, sin, -sin, cos, second * (1 - cos) + third * sin, third * (1 - cos) - second * sin),
        "skewX": (1, 0, tan, 1, 0, 0),
        "skewY": (1, tan, 0, 1, 0, 0),
    }[name]
