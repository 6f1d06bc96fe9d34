"""Our SVG pictures, coloured for a robber and restyled for an ink mode. docs/pictures.md explains the roles."""

import copy
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from .geometry import Box

FOLDER = Path(__file__).parent.with_name("art")
INKS = ("color", "saver", "outline")
ROLES = ("figure", "key", "marking", "line", "ink", "patch", "glint", "shade", "scenery", "backdrop", "veil")
SHAPE_TAGS = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
SVG_TYPE = "image/svg+xml"
SVG_NAMESPACE = "http://www.w3.org/2000/svg"

DARK = "#33241c"
CREAM = "#fff6e5"
WHITE = "#ffffff"
BLACK = "#000000"

_DROPPED = {"color": (), "saver": ("shade", "backdrop", "scenery"), "outline": ("shade", "backdrop")}
_OUTLINE_ONLY = "outline-only"  # the id of a group that takes the whole picture's place in that ink
_SAVER_PALENESS = 0.45
_MARKING_LINE = "1.8"
_LINE_THINNING = {"color": 1, "saver": 0.7, "outline": 0.35}
_SMALL_THINNING = 0.65
_PATCH_GREY = "#b3b3b3"


@dataclass(frozen=True)
class Artwork:
    """One of our pictures, or one named group of it."""

    name: str
    tint: str | None = None  # the colour for shapes of the classes tint, tint-light and tint-dark
    part: str | None = None
    small: bool = False  # shown so small that lines thinned to save ink would vanish
    without: tuple[str, ...] = ()  # named groups that make way for a user's picture


@dataclass(frozen=True)
class Drawing:
    """An image file's content: a user's picture as a small PNG or JPEG, or one of ours as SVG."""

    media_type: str
    data: bytes = field(repr=False)
    width: float
    height: float
    is_cleaned: bool = False

    # A browser has no Pillow, so a site's pickle holds these two ready.
    @cached_property
    def marks(self) -> tuple[Box, ...]:
        """Boxes round all that is not bare paper, in shares of the width and the height."""
        from .drawing_pixels import marked_strips  # only a user's picture pays for importing Pillow

        return marked_strips(self.data)

    @cached_property
    def small_copy(self) -> bytes:
        """A JPEG for a card on a screen."""
        from .drawing_pixels import screen_copy

        return screen_copy(self.data)


Picture = Artwork | Drawing


def has_artwork(name: str) -> bool:
    return (FOLDER / f"{name}.svg").is_file()


def mixed(color: str, other: str, share: float) -> str:
    """The colour with that share of another mixed in."""
    pairs = zip(channels(color), channels(other), strict=True)
    return "#" + bytes(round(own + (added - own) * share) for own, added in pairs).hex()


def channels(color: str) -> bytes:
    digits = color.removeprefix("#")
    return bytes.fromhex(digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def image_of(picture: Picture, ink: str = "color") -> Drawing:
    """Any picture as the bytes of an image file. Only our own have roles for the ink mode to restyle."""
    return picture if isinstance(picture, Drawing) else _as_file(picture, ink)


def size_of(picture: Picture, ink: str = "color") -> tuple[float, float]:
    if isinstance(picture, Drawing):
        return picture.width, picture.height
    svg = styled_svg(picture, ink)
    return float(svg.attrib["width"]), float(svg.attrib["height"])


@lru_cache(maxsize=256)
def _as_file(artwork: Artwork, ink: str) -> Drawing:
    return Drawing(SVG_TYPE, ElementTree.tostring(styled_svg(artwork, ink)), *size_of(artwork, ink))


@lru_cache(maxsize=256)
def styled_svg(artwork: Artwork, ink: str) -> Element:
    """Without `use` or namespaces, and with a fill, a stroke and its width on every shape. Callers share it."""
    root = ElementTree.parse(FOLDER / f"{artwork.name}.svg").getroot()
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    by_id = {element.attrib["id"]: element for element in root.iter() if "id" in element.attrib}
    if _OUTLINE_ONLY in by_id:
        stands_in = ink == "outline" and not artwork.part
        root[:] = [child for child in root if (child is by_id[_OUTLINE_ONLY]) == stands_in]
    _expand_uses(root, by_id)
    for parent in list(root.iter()) if artwork.without else ():
        parent[:] = [child for child in parent if child.get("id") not in artwork.without]
    if artwork.part:
        _keep_only(root, artwork.part)
    _restyle(root, "figure", {"fill": BLACK, "stroke": "none", "stroke-width": "1"}, artwork, ink)
    width, height = root.attrib["viewBox"].split()[2:]
    root.attrib.update(xmlns=SVG_NAMESPACE, width=width, height=height)
    return root


def _expand_uses(parent: Element, by_id: Mapping[str, Element]) -> None:
    """Copy each used shape into place, where its role and colours can differ from the other copies'."""
    for element in parent:
        if element.tag == "use":
            used = copy.deepcopy(by_id[element.attrib.pop("href")[1:]])
            for part in used.iter():
                part.attrib.pop("id", None)
            shift = f"translate({element.attrib.pop('x', 0)} {element.attrib.pop('y', 0)})"
            element.tag = "g"
            element.set("transform", f"{element.get('transform', '')} {shift}".strip())
            element.append(used)
        _expand_uses(element, by_id)


def _keep_only(parent: Element, part: str) -> None:
    for element in list(parent):
        if element.get("id") == part or element.tag in ("defs", "clipPath"):
            continue
        if element.find(f".//*[@id='{part}']") is None:
            parent.remove(element)
        else:
            _keep_only(element, part)


def _restyle(element: Element, role: str, inherited: Mapping[str, str], artwork: Artwork, ink: str) -> None:
    tint = artwork.tint
    classes = element.get("class", "").split()
    role = role_of(element) or role
    style = {name: element.get(name, value) for name, value in inherited.items()}
    if tint and (tones := [name for name in classes if name.startswith("tint")]):
        lighter, darker = mixed(tint, WHITE, 0.5), mixed(tint, BLACK, 0.18)
        style["fill"] = {"tint": tint, "tint-light": lighter, "tint-dark": darker}[tones[0]]
    if element.tag in SHAPE_TAGS:
        role = "ink" if role == "patch" and artwork.small else role
        element.attrib.update(_inked(style, role, ink, _SMALL_THINNING if artwork.small else _LINE_THINNING[ink]))
    for child in list(element):
        if role_of(child) in _DROPPED[ink]:
            element.remove(child)
        elif child.tag not in ("defs", "clipPath", "title"):
            _restyle(child, role, style, artwork, ink)


def role_of(element: Element) -> str | None:
    return next((name for name in element.get("class", "").split() if name in ROLES), None)


def _inked(style: dict[str, str], role: str, ink: str, thinning: float) -> dict[str, str]:
    filled = style["fill"] != "none"
    if ink == "color" or role == "veil":
        return style
    style = {**style, "stroke-width": f"{float(style['stroke-width']) * thinning:g}"}
    if ink == "saver":
        paled = filled and role in ("figure", "marking")
        return {**style, "fill": mixed(style["fill"], WHITE, _SAVER_PALENESS)} if paled else style
    if role == "glint":
        return {**style, "fill": WHITE if filled else "none"}
    style = {**style, "fill": {"ink": BLACK, "patch": _PATCH_GREY}.get(role, WHITE) if filled else "none"}
    if style["stroke"] != "none":
        return {**style, "stroke": BLACK}
    return style if role == "ink" else {**style, "stroke": BLACK, "stroke-width": _MARKING_LINE}
