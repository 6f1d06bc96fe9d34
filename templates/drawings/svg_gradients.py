"""An SVG's gradient, with all that it inherits, as it falls on one shape."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from ..graphics.geometry import Box
from .refusals import Budget, too_complex
from .svg_document import SvgTree
from .svg_outlines import Outline, diagonal
from .svg_values import Color, Matrix, color, length, share, transformation, written

GRADIENT_TAGS = ("linearGradient", "radialGradient")
_LONGEST_CHAIN = 10
_MOST_STOPS = 500
_SHARP_EDGE = 0.0002  # PDF wants each stop after the one before
_SIZES = (0.01, 1e6)


class Gradient(NamedTuple):
    """It runs from 0 to 1 along the x axis or round the origin, and `matrix` puts that on the page."""

    tag: str
    stops: list[tuple[float, Color]]
    matrix: Matrix
    spread: str
    off_centre: bool

    def element(self, name: str) -> Element:
        place = {"x2": "1"} if self.tag == "linearGradient" else {"cx": "0", "cy": "0", "r": "1"}
        element = Element(self.tag, place, id=name, gradientUnits="userSpaceOnUse", spreadMethod=self.spread)
        element.set("gradientTransform", f"matrix({written(self.matrix)})")
        for offset, (rgb, opacity) in self.stops:
            stop = {"offset": written([offset]), "stop-color": rgb, "stop-opacity": written([opacity])}
            element.append(Element("stop", stop))
        return element

    def average(self) -> Color:
        colors = [stop for _, stop in self.stops]
        channels = zip(*(bytes.fromhex(stop.rgb[1:]) for stop in colors), strict=True)
        rgb = bytes(sum(channel) // len(colors) for channel in channels)
        return Color(f"#{rgb.hex()}", sum(stop.opacity for stop in colors) / len(colors))


def gradient_on(
    document: SvgTree, source: Element, outline: Outline, matrix: Matrix, view: Box, work: Budget
) -> Gradient | Color | None:
    """A plain colour if it has only one, as Inkscape's swatches do, or no extent."""
    settings, stops = _inherited(document, source, work)
    if len({stop for _, stop in stops}) < 2:
        return stops[0][1] if stops else None
    if settings.get("gradientUnits") != "userSpaceOnUse":
        box, view = outline.bounds(), Box(0, 0, 1, 1)
        matrix @= Matrix(box.width, 0, 0, box.height, box.x, box.y)

    def point(x: str, y: str, usual_x: str, usual_y: str) -> complex:
        return complex(length(settings.get(x, usual_x), view.width), length(settings.get(y, usual_y), view.height))

    if source.tag == "linearGradient":
        origin = focus = point("x1", "y1", "0", "0")
        reach = point("x2", "y2", "100%", "0") - origin
    else:
        origin = point("cx", "cy", "50%", "50%")
        focus = point("fx", "fy", settings.get("cx", "50%"), settings.get("cy", "50%"))
        reach = complex(length(settings.get("r", "50%"), diagonal(view)))
    work.spend(settings.get("gradientTransform", "").count("("))
    matrix @= transformation(settings.get("gradientTransform", ""))
    matrix @= Matrix(reach.real, reach.imag, -reach.imag, reach.real, origin.real, origin.imag)
    if not (matrix.scale > _SIZES[0] and all(abs(value) < _SIZES[1] for value in matrix)):
        return stops[-1][1]
    spread = settings["spreadMethod"] if settings.get("spreadMethod") in ("reflect", "repeat") else "pad"
    return Gradient(source.tag, _in_order(stops), matrix, spread, abs(focus - origin) > abs(reach) / 10)


def _inherited(document: SvgTree, source: Element, work: Budget) -> tuple[dict[str, str], list[tuple[float, Color]]]:
    chain = [source]
    while (parent := document.target(chain[-1].get("href", ""))) is not None:
        chain.append(parent)
        if len(chain) > _LONGEST_CHAIN:
            raise too_complex()
    if any(len(link) > _MOST_STOPS for link in chain):
        raise too_complex()
    work.spend(sum(2 + sum(map(len, part.attrib.values())) // 20 for link in chain for part in link.iter()))
    stops = []
    for stop in next(filter(None, (link.findall("stop") for link in chain)), []):
        rgb, opacity = color(stop.get("stop-color", "black"))
        stops.append((share(stop.get("offset", "0")), Color(rgb, opacity * share(stop.get("stop-opacity", "1")))))
    return {name: value for link in reversed(chain) for name, value in link.items()}, stops


def _in_order(stops: list[tuple[float, Color]]) -> list[tuple[float, Color]]:
    """From 0 to 1, with no two at one place."""
    ordered = [(0.0, stops[0][1])] if stops[0][0] > 0 else []
    for index, (offset, stop) in enumerate(stops):
        latest = 1 - (len(stops) - 1 - index) * _SHARP_EDGE
        ordered.append((min(max(offset, ordered[-1][0] + _SHARP_EDGE), latest) if ordered else 0, stop))
    return ordered if ordered[-1][0] == 1 else [*ordered, (1, stops[-1][1])]
