"""A user's SVG, drawn anew from its numbers and colours as plain paths, gradients and clips.

No text of the original is copied, so no script, address or metadata can get through. And the few features that are
left mean the same to svglib as to a browser, so the card looks like the screen.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element, SubElement, tostring

from ..graphics.geometry import Box
from ..graphics.pictures import SHAPE_TAGS, SVG_NAMESPACE, SVG_TYPE, WHITE, Drawing
from .refusals import Budget, DrawingError, check_proportions, too_complex, unprintable, unreadable
from .svg_document import DEEPEST, MOST_ELEMENTS, SvgTree
from .svg_gradients import GRADIENT_TAGS, Gradient, gradient_on
from .svg_outlines import Outline, diagonal, outline_of, rectangle
from .svg_values import Color, Matrix, color, length, numbers, share, shifted, transformation, written
from .svg_viewports import page_of, viewport_matrix

MOST_SEGMENTS = 70_000
_SEGMENTS_PER_SHAPE = 15  # a shape takes as long as so many of its segments
_MOST_LETTERS_READ = 6_000_000  # of attributes, counted again for each `use`
_LONG_SIDE = 1000
_INHERITED = {
    **{"fill": "black", "fill-opacity": "1", "fill-rule": "nonzero", "clip-rule": "nonzero", "color": "black"},
    **{"stroke": "none", "stroke-opacity": "1", "stroke-width": "1", "stroke-miterlimit": "4"},
    **{"stroke-linecap": "butt", "stroke-linejoin": "miter", "stroke-dasharray": "none", "stroke-dashoffset": "0"},
    **{"visibility": "visible", "paint-order": "normal"},
    **dict.fromkeys(("marker", "marker-start", "marker-mid", "marker-end"), "none"),
}
_EFFECTS = ("filter", "mask", "mix-blend-mode", "transform-box")
_NO_EFFECT = ("", "none", "normal", "view-box")
_TEXT_TAGS = ("text", "flowRoot")
_GROUP_TAGS = ("g", "a", "switch", "svg", "use")
_FINEST_DASHES = 1.0  # of the page's thousand; finer ones blur into a line, and stall a printer
_MOST_SKEWED = 1000
_FAINTEST = 0.02
_THINNEST_MARK, _SHORTEST_MARK = 0.3, 5.0


@dataclass(frozen=True)
class _Place:
    """What an element takes over from those round it."""

    parent: Element  # in the new picture
    matrix: Matrix
    view: Box  # what percentages are of
    seen: Box  # the part of the page that the clips leave
    style: Mapping[str, str]
    opacity: float = 1
    depth: int = 0


def safe_svg(data: bytes) -> tuple[Drawing, list[str]]:
    """The picture, and the messages on what had to be simplified."""
    document = SvgTree(data)
    view = page_of(document.root)
    check_proportions(view.width, view.height)
    scale = _LONG_SIDE / max(view.width, view.height)
    page = Box(0, 0, round(view.width * scale, 2), round(view.height * scale, 2))
    root = Element("svg", xmlns=SVG_NAMESPACE, viewBox=written(page), width=f"{page.width}", height=f"{page.height}")
    copier = _Copier(document, SubElement(root, "defs"), scale)
    copier.copy(
        document.root, _Place(root, Matrix(a=scale, d=scale) @ shifted(-view.x, -view.y), view, page, _INHERITED)
    )
    if not copier.leaves_ink:
        raise DrawingError("picture.blank")
    return Drawing(SVG_TYPE, tostring(root), page.width, page.height), sorted(copier.simplified)


class _Copier:
    def __init__(self, document: SvgTree, definitions: Element, page_scale: float) -> None:
        self.page_scale = page_scale
        self.document = document
        self.definitions = definitions
        self.elements = Budget(MOST_ELEMENTS)
        self.segments = Budget(MOST_SEGMENTS)
        self.letters = Budget(_MOST_LETTERS_READ)
        self.shapes = 0
        self.leaves_ink = False
        self.simplified: set[str] = set()

    def copy(self, element: Element, outer: _Place, user: Element | None = None) -> None:
        """`user` is the `use` that led here. Unknown elements draw nothing, as in a browser; scripts are among them."""
        self.elements.spend(1)
        tag = element.tag
        if element.get("display") == "none":
            return
        if tag in _TEXT_TAGS and "".join(element.itertext()).strip():
            raise DrawingError("picture.svg_text")
        if tag in ("image", "foreignObject"):
            raise unprintable(f"<{tag}>")
        if tag not in (*SHAPE_TAGS, *_GROUP_TAGS) and (tag != "symbol" or user is None):
            return
        place = self.entered(element, outer)
        if tag in ("svg", "symbol") and element is not self.document.root:
            place = self.in_viewport(element, user, place)
        place = self.with_clip_path(element, place)
        shapes_before = self.shapes
        if tag in SHAPE_TAGS:
            self.shape(element, place)
        elif tag == "use":
            if (used := self.document.target(element.get("href", ""))) is not None:
                self.copy(used, place, element)
        else:
            # Illustrator offers its own format first, and plain SVG as the alternative.
            plain = [child for child in element if "requiredExtensions" not in child.attrib]
            self.elements.spend(len(element) - len(plain))
            for child in plain[:1] if tag == "switch" else plain:
                self.copy(child, place)
        if 0 < place.opacity < outer.opacity and self.shapes > shapes_before + 1:
            self.simplified.add("picture.svg_group_opacity")

    def entered(self, element: Element, outer: _Place) -> _Place:
        if outer.depth >= DEEPEST:  # which is also where a `use` of itself ends
            raise too_complex()
        own = {name: value for name, value in element.items() if value not in ("", "inherit", "unset", "initial")}
        style = {name: own.get(name, value) for name, value in outer.style.items()}
        self.letters.spend(sum(map(len, (*element.attrib, *own.values(), *style.values()))))
        for effect in _EFFECTS:
            if own.get(effect, "") not in _NO_EFFECT:
                raise unprintable(effect)
        self.segments.spend(own.get("transform", "").count("("))
        matrix = transformation(own.get("transform", ""))
        if "transform-origin" in own and "transform" in own:
            words = [*own["transform-origin"].replace("center", "50%").split(), "50%"]
            x, y = length(words[0], outer.view.width), length(words[1], outer.view.height)
            matrix = shifted(x, y) @ matrix @ shifted(-x, -y)
        if element.tag == "use":
            matrix @= shifted(length(own.get("x", "0"), outer.view.width), length(own.get("y", "0"), outer.view.height))
        opacity = outer.opacity * share(own.get("opacity", "1"))
        return replace(outer, matrix=outer.matrix @ matrix, style=style, opacity=opacity, depth=outer.depth + 1)

    def in_viewport(self, element: Element, user: Element | None, place: _Place) -> _Place:
        box, view, matrix = viewport_matrix(element, user, place.view)
        if element.get("overflow") not in ("visible", "auto"):
            place = self.clipped(place, [rectangle(box).moved(place.matrix)], "nonzero")
        return replace(place, matrix=place.matrix @ matrix, view=view)

    def with_clip_path(self, element: Element, place: _Place) -> _Place:
        reference = element.get("clip-path", "")
        if reference in _NO_EFFECT:
            return place
        if not reference.startswith("url("):
            raise unprintable("clip-path")
        clip = self.document.target(reference)
        if clip is None:
            return place
        if clip.get("clipPathUnits") == "objectBoundingBox":
            raise unprintable("clipPathUnits")
        place = self.with_clip_path(clip, replace(place, depth=self.entered(clip, place).depth))
        inside = self.entered(clip, replace(place, style=_INHERITED))
        outlines, rule = [], "nonzero"
        for child in clip:
            self.elements.spend(1)
            at = self.entered(child, inside)
            if child.tag == "use" and (used := self.document.target(child.get("href", ""))) is not None:
                child, at = used, self.entered(used, at)
            if child.tag in (*_TEXT_TAGS, "g") or child.get("clip-path", "") not in _NO_EFFECT:
                raise unprintable("clip-path")
            if child.tag in SHAPE_TAGS and child.get("display") != "none":
                outlines.append(outline_of(child.tag, child.attrib, at.view, self.segments).moved(at.matrix))
                rule = _fill_rule(at.style["clip-rule"])
        return self.clipped(place, outlines, rule)

    def clipped(self, place: _Place, outlines: list[Outline], rule: str) -> _Place:
        points = [point for outline in outlines for point in outline.points]
        whole = Outline("".join(outline.commands for outline in outlines), points).areas()
        if not whole.points:
            return replace(place, opacity=0)
        name = f"c{len(self.definitions)}"
        SubElement(SubElement(self.definitions, "clipPath", id=name), "path", {"d": whole.data(), "clip-rule": rule})
        group = SubElement(place.parent, "g", {"clip-path": f"url(#{name})"})
        return replace(place, parent=group, seen=_overlap(place.seen, whole.bounds()))

    def shape(self, element: Element, place: _Place) -> None:
        outline = outline_of(element.tag, element.attrib, place.view, self.segments)
        if not (outline.points and place.opacity and place.matrix.scale > 0) or place.style["visibility"] != "visible":
            return
        if any(name.startswith("marker") and value != "none" for name, value in place.style.items()):
            raise unprintable("marker")
        self.shapes += 1
        self.segments.spend(_SEGMENTS_PER_SHAPE)
        order = [word for word in (*place.style["paint-order"].split(), "fill") if word in ("fill", "stroke")]
        if order[0] == "fill":
            self.fill(outline, place)
        self.stroke(outline, place, element.get("vector-effect") == "non-scaling-stroke")
        if order[0] == "stroke":
            self.fill(outline, place)

    def paint(self, kind: str, outline: Outline, place: _Place) -> Gradient | Color | None:
        value = place.style[kind]
        if value.startswith("url("):
            source = self.document.target(value)
            if source is not None and source.tag not in GRADIENT_TAGS:
                raise unprintable(f"<{source.tag}>")
            if source is not None:
                paint = gradient_on(self.document, source, outline, place.matrix, place.view, self.segments)
                if isinstance(paint, Gradient) and (paint.off_centre or kind == "stroke"):
                    self.simplified.add("picture.svg_gradient")
                return paint
            value = value.partition(")")[2].strip() or "none"
        if value.lower() == "none":
            return None
        return color(place.style["color"] if value.lower() == "currentcolor" else value)

    def fill(self, outline: Outline, place: _Place) -> None:
        paint, area = self.paint("fill", outline, place), outline.areas()
        if paint is None or not area.points:
            return
        opacity = place.opacity * share(place.style["fill-opacity"])
        if isinstance(paint, Gradient):
            name = f"g{len(self.definitions)}"
            self.definitions.append(paint.element(name))
            fill, tone = f"url(#{name})", paint.average()
        else:
            fill, tone, opacity = paint.rgb, Color(paint.rgb), opacity * paint.opacity
        on_page = area.moved(place.matrix)
        path = SubElement(place.parent, "path", d=on_page.data(), fill=fill)
        path.attrib.update({"fill-opacity": written([opacity]), "fill-rule": _fill_rule(place.style["fill-rule"])})
        self.note_ink(on_page, 0, Color(tone.rgb, tone.opacity * opacity), place)

    def stroke(self, outline: Outline, place: _Place, unscaled: bool) -> None:
        style, paint = place.style, self.paint("stroke", outline, place)
        if paint is None:
            return
        on_page = outline.moved(place.matrix)
        matrix = Matrix(a=self.page_scale, d=self.page_scale) if unscaled else place.matrix
        width = length(style["stroke-width"], diagonal(place.view)) * matrix.scale
        if round(width, 4) <= 0:
            return
        # The pen keeps the shape that a lopsided transformation gives it. All else is worked into the numbers.
        pen = Matrix(*(value / matrix.scale for value in matrix[:4]))
        if not (width < _LONG_SIDE**2 and all(abs(value) < _MOST_SKEWED for value in pen)):
            raise unreadable("stroke-width")
        undone = Matrix(*(value * pen.determinant for value in (pen.d, -pen.b, -pen.c, pen.a)))
        rgb, opacity = paint.average() if isinstance(paint, Gradient) else paint
        opacity *= place.opacity * share(style["stroke-opacity"])
        path = SubElement(place.parent, "path", d=on_page.moved(undone).data(), fill="none", stroke=rgb)
        path.set("transform", f"matrix({' '.join(f'{value:.6f}' for value in pen)})")
        path.attrib.update({"stroke-width": written([width]), "stroke-opacity": written([opacity])})
        path.attrib.update(_line_style(style, matrix.scale, place.view))
        self.note_ink(on_page, width, Color(rgb, opacity), place)

    def note_ink(self, outline: Outline, width: float, tone: Color, place: _Place) -> None:
        if not self.leaves_ink and tone.rgb != WHITE and tone.opacity > _FAINTEST:
            mark = _overlap(place.seen, outline.bounds().inset(-width / 2))
            self.leaves_ink = min(mark[2:]) > _THINNEST_MARK and max(mark[2:]) > _SHORTEST_MARK


def _line_style(style: Mapping[str, str], scale: float, view: Box) -> dict[str, str]:
    cap, join = style["stroke-linecap"], style["stroke-linejoin"]
    line = {
        "stroke-linecap": cap if cap in ("round", "square") else "butt",
        "stroke-linejoin": join if join in ("round", "bevel") else "miter",
        "stroke-miterlimit": written([max([1, *numbers(style["stroke-miterlimit"])])]),
    }
    words = [word for word in re.split(r"[\s,]+", style["stroke-dasharray"], maxsplit=100) if word not in ("", "none")]
    dashes = [length(word, diagonal(view)) * scale for word in words]
    if dashes and min(dashes) >= 0 and _FINEST_DASHES < sum(dashes) < _LONG_SIDE**2:
        offset = length(style["stroke-dashoffset"], diagonal(view)) * scale % (2 * sum(dashes))
        line |= {"stroke-dasharray": written(dashes), "stroke-dashoffset": written([offset])}
    return line


def _fill_rule(word: str) -> str:
    return "evenodd" if word == "evenodd" else "nonzero"


def _overlap(one: Box, other: Box) -> Box:
    x, y = max(one.x, other.x), max(one.y, other.y)
    return Box(x, y, min(one.right, other.right) - x, min(one.bottom, other.bottom) - y)
