"""Gradients as a browser shows them. svglib paints under them, ignores the fill rule and cannot fade them out."""

from collections.abc import Sequence
from itertools import pairwise
from types import SimpleNamespace
from typing import Any

from reportlab.graphics.shapes import DirectDraw, Group
from reportlab.lib.colors import Color
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream

_AXIAL, _RADIAL = 2, 3
_EVERYWHERE = (-30000, -30000, 30000, 30000)


def mend_gradients(group: Any) -> None:
    """svglib makes each gradient a group of two: what draws the gradient, then the shape."""
    for index, item in enumerate(group.contents):
        if isinstance(item, Group):
            mend_gradients(item)
        elif isinstance(item, DirectDraw):
            shape: Any = group.contents[-1]
            while isinstance(shape, Group):
                shape = shape.contents[0]
            group.contents[index] = _PaintedGradient(item, getattr(shape, "fillMode", None))


class _PaintedGradient(DirectDraw):
    def __init__(self, original: Any, fill_mode: int | None) -> None:
        self._original = original
        self._fill_mode = fill_mode

    def drawDirectly(self, renderer: Any) -> None:
        self._original.drawDirectly(SimpleNamespace(_canvas=_GradientCanvas(renderer._canvas, self._fill_mode)))

    def copy(self) -> "_PaintedGradient":
        return _PaintedGradient(self._original, self._fill_mode)

    def getBounds(self) -> Any:
        return self._original.getBounds()


class _GradientCanvas:
    """The canvas, but for the calls that go wrong."""

    def __init__(self, canvas: Any, fill_mode: int | None) -> None:
        self.canvas = canvas
        self.fill_mode = fill_mode

    def __getattr__(self, name: str) -> Any:
        return getattr(self.canvas, name)

    def clipPath(self, path: Any, fill: int, stroke: int) -> None:
        self.canvas.clipPath(path, fill=0, stroke=0, fillMode=self.fill_mode)

    def linearGradient(self, *arguments: Any) -> None:
        *line, colors, positions, _ = arguments
        self._fade(_AXIAL, line, colors, positions)
        self.canvas.linearGradient(*arguments)

    def radialGradient(self, *arguments: Any) -> None:
        x, y, radius, colors, positions, _ = arguments
        self._fade(_RADIAL, [x, y, 0, x, y, radius], colors, positions)
        self.canvas.radialGradient(*arguments)

    def _fade(self, kind: int, place: Sequence[float], colors: Sequence[Color], positions: Sequence[float]) -> None:
        """PDF's gradients are opaque. A second one in greys, set as a soft mask, gives the stops their opacity."""
        if all(color.alpha == 1 for color in colors):
            return
        steps = [
            _dictionary({"FunctionType": 2, "N": 1, "Domain": [0, 1], "C0": [one.alpha], "C1": [following.alpha]})
            for one, following in pairwise(colors)
        ]
        greys = {"FunctionType": 3, "Domain": [0, 1], "Functions": steps}
        greys |= {"Bounds": list(positions[1:-1]), "Encode": [0, 1] * len(steps)}
        shading = {"ShadingType": kind, "ColorSpace": PDFName("DeviceGray"), "Coords": list(place)}
        shading |= {"Function": greys, "Extend": ["true", "true"]}
        form: dict[str, Any] = {"Type": PDFName("XObject"), "Subtype": PDFName("Form"), "BBox": list(_EVERYWHERE)}
        form["Group"] = {"S": PDFName("Transparency"), "CS": PDFName("DeviceGray")}
        form["Resources"] = {"Shading": {"Greys": shading}}
        mask = self.canvas._doc.Reference(PDFStream(_dictionary(form), "/Greys sh"))
        state = self.canvas._extgstate  # a copy that lasts for this gradient
        state.defaults = {**state.defaults, "SMask": None}
        state.set(self.canvas, "SMask", _dictionary({"S": PDFName("Luminosity"), "G": mask}))


def _dictionary(entries: dict[str, Any]) -> PDFDictionary:
    def converted(value: Any) -> Any:
        return _dictionary(value) if isinstance(value, dict) else PDFArray(value) if isinstance(value, list) else value

    return PDFDictionary({key: converted(value) for key, value in entries.items()})
