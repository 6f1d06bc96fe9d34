"""Faces as SVG and pictures as data URIs, each under a name, so that a browser fetches it only once."""

import base64
import hashlib
import re
from collections.abc import Callable, Iterable
from itertools import islice
from urllib.parse import quote

from ..templates.faces.hero import CUT_OUT
from ..templates.graphics.fonts import needs_second_family
from ..templates.graphics.geometry import MM_PER_POINT, Box
from ..templates.graphics.layers import Face, Inset, Label, Layer, Line, Panel, Placed
from ..templates.graphics.pictures import SVG_TYPE, Picture, image_of
from .lettering import ems
from .markup import Html, empty_tag, tag
from .small_faces import for_screen
from .typefaces import FONT_NAMES, font_data, font_uri

_SAFE_IN_A_URI = " ,/:=()"
_LINE_HEIGHT = 1.1
_MOST_KEPT = 3000  # some megabytes
_EMPTY_SLOT = re.compile(r' data-art="(\w+)"([^>]*)></(span|image)>')
_ANCHORS = {"left": ("start", 0.0), "centre": ("middle", 0.5), "right": ("end", 1.0)}


class Gallery:
    """Markup holds empty slots, `data-art="name"`, which the browser or `filled` fills."""

    def __init__(self) -> None:
        self._names: dict[Face | Picture, str] = {}
        self._contents: dict[str, str] = {}
        self._drawn: dict[object, Html] = {}
        self._drawn_lately: dict[object, Html] = {}

    def for_another_language(self) -> "Gallery":
        """It has the same pictures, but none of the markup, which holds words."""
        other = Gallery()
        other._names, other._contents = self._names, self._contents
        return other

    def show(self, subject: Face | Picture, classes: str = "") -> Html:
        """A slot for a face or a picture, which fits itself into whatever box the style sheet gives it."""

        def slot() -> Html:
            face = subject if isinstance(subject, Face) else _framed(subject)
            return tag(f"span.art.{classes}", attributes={"data-art": self._name(face)})

        return self.once((subject, classes), slot)

    def image(self, content: str, classes: str = "", description: str = "") -> Html:
        """A slot for an `img`, whose `content` is a data URI."""
        return empty_tag(f"img.{classes}", {"data-art": self._keep(content), "alt": description})

    def once(self, key: object, draw: Callable[[], Html]) -> Html:
        """Markup that is made only the first time: a move has a dozen frames, all with the same ring and cards."""
        return self._drawn.get(key) or self._drawn.setdefault(key, draw())

    def lately(self, key: object, draw: Callable[[], Html]) -> Html:
        """Like `once`, for markup that comes in too many forms to keep them all."""
        if len(self._drawn_lately) > _MOST_KEPT:
            self._drawn_lately = {}
        return self._drawn_lately.get(key) or self._drawn_lately.setdefault(key, draw())

    def spell(self, pictogram: Face, classes: str = "") -> Html:
        """A sentence of pictures, in a box that keeps its proportions."""
        shape = {"style": f"--wide:{pictogram.width / pictogram.height:.2f}"}
        return tag(f"span.pictogram.{classes}", self.show(pictogram), attributes=shape)

    def contents(self, names: Iterable[str], enough: int) -> dict[str, str]:
        """The known ones among these, in their order, until they come to `enough` letters."""
        found = {}
        for name in names:
            if enough > 0 and (content := self._content(name)):
                found[name] = content
                enough -= len(content)
        return found

    def _content(self, name: str) -> str | None:
        return font_uri(font_data(name)) if name in FONT_NAMES else self._contents.get(name)

    def contents_after(self, count: int) -> dict[str, str]:
        """All but the first so many, for a page that is sent every picture unasked."""
        return dict(islice(self._contents.items(), count, None))

    def filled(self, markup: str) -> str:
        """The markup with everything in it, for where no script runs."""

        def fill(slot: re.Match[str]) -> str:
            name, rest, element = slot.groups()
            if element == "image":
                return f' href="{self._contents[name]}"{rest}></image>'
            return f"{rest}>{self.filled(self._contents[name])}</span>"

        return _EMPTY_SLOT.sub(fill, markup)

    def _name(self, subject: Face | Picture) -> str:
        if subject not in self._names:
            self._names[subject] = self._keep(self._svg(subject) if isinstance(subject, Face) else data_uri(subject))
        return self._names[subject]

    def _keep(self, content: str) -> str:
        """Named by content, so that tutors of different editions can share one page."""
        name = hashlib.sha256(content.encode()).hexdigest()[:12]
        self._contents[name] = content
        return name

    def _svg(self, face: Face) -> Html:
        attributes = {"viewBox": f"0 0 {face.width:g} {face.height:g}", "aria-hidden": "true"}
        return tag("svg", self._group(face), attributes=attributes)

    def _group(self, face: Face) -> Html:
        layers = [self._layer(layer) for layer in for_screen(face).layers]
        if face.outline is None:
            return tag("g", *layers)
        # A CSS clip needs no id, which all SVG on a page would have to share.
        corners = ",".join(f"{x:.2f}px {y:.2f}px" for x, y in face.outline)
        edge = "" if face.kind == CUT_OUT else self._layer(Line((*face.outline, face.outline[0]), width=1.2))
        return tag("g", *layers, edge, attributes={"style": f"clip-path:polygon({corners}) view-box"})

    def _layer(self, layer: Layer) -> Html:
        match layer:
            case Placed():
                # As an image, a picture keeps its ids to itself and can run no script.
                fit = "none" if layer.stretch else None
                image = {"data-art": self._name(layer.picture), **_rectangle(layer.box), "preserveAspectRatio": fit}
                return _turned(tag("image", attributes=image), layer.box, layer.rotation)
            case Inset():
                frame = {**_rectangle(layer.box), "viewBox": f"0 0 {layer.face.width:g} {layer.face.height:g}"}
                return _turned(tag("svg", self._group(layer.face), attributes=frame), layer.box, layer.rotation)
            case Label():
                return _turned(_text(layer), layer.box, layer.rotation)
            case Panel():
                paint = {"fill": layer.fill or "none", "stroke": layer.stroke, "stroke-width": layer.line_width}
                return tag("rect", attributes={**_rectangle(layer.box), "rx": layer.radius, **paint})
            case Line():
                points = " ".join(f"{x:.2f},{y:.2f}" for x, y in layer.points)
                dashes = " ".join(map(str, layer.dash)) or None
                paint = {"fill": "none", "stroke": layer.color, "stroke-width": layer.width, "stroke-dasharray": dashes}
                return tag("polyline", attributes={"points": points, **paint})


def _framed(picture: Picture) -> Face:
    image = image_of(picture)
    return Face(
        "picture", "picture", image.width, image.height, (Placed(picture, Box(0, 0, image.width, image.height)),)
    )


def data_uri(picture: Picture, ink: str = "color") -> str:
    image = image_of(picture, ink)
    return as_data_uri(image.data, image.media_type)


def as_data_uri(data: bytes, media_type: str) -> str:
    if media_type == SVG_TYPE:  # as text, it packs into two thirds of the bytes
        return f"data:{SVG_TYPE},{quote(data, safe=_SAFE_IN_A_URI)}"
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def _rectangle(box: Box) -> dict[str, str]:
    return {name: f"{value:.2f}" for name, value in box._asdict().items()}


def _turned(element: Html, box: Box, degrees: float) -> Html:
    x, y = box.centre
    return tag("g", element, attributes={"transform": f"rotate({degrees:g} {x:g} {y:g})"}) if degrees else element


def _text(label: Label) -> Html:
    """On one line: a screen's faces have no more text than a numeral."""
    box, (anchor, share) = label.box, _ANCHORS[label.align]
    size = min(label.size * MM_PER_POINT, box.height / _LINE_HEIGHT, box.width / ems(label.text))
    place = {"x": f"{box.x + share * box.width:.2f}", "y": f"{box.centre[1] + 0.35 * size:.2f}"}
    style = {"font-size": f"{size:.2f}", "font-weight": 800 if label.bold else 400, "text-anchor": anchor}
    selector = "text.second-font" if needs_second_family(label.text) else "text"
    return tag(selector, label.text, attributes={**place, **style, "fill": label.color})
