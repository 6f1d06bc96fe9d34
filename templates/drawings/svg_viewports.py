"""Which part of its plane an SVG shows, and where a nested one or a symbol is put."""

from xml.etree.ElementTree import Element

from ..graphics.geometry import Box
from .refusals import DrawingError
from .svg_values import Matrix, length, numbers, shifted

_SIDES = (0.001, 1e7)
_ALIGNMENT = {"Min": 0, "Max": 1}


def page_of(root: Element) -> Box:
    if view := _view_box(root):
        return view
    # A percentage is of a window that paper does not have.
    return _sane(Box(0, 0, *(length(root.get(side) or "0", 0) for side in ("width", "height"))))


def viewport_matrix(element: Element, user: Element | None, outer: Box) -> tuple[Box, Box, Matrix]:
    """The element's box, the view that it shows there, and the transformation from the view into the box."""

    def side(name: str, whole: float) -> float:
        return length((user is not None and user.get(name)) or element.get(name) or "100%", whole)

    x, y = length(element.get("x") or "0", outer.width), length(element.get("y") or "0", outer.height)
    box = _sane(Box(x, y, side("width", outer.width), side("height", outer.height)))
    view = _view_box(element) or Box(0, 0, box.width, box.height)
    fit = element.get("preserveAspectRatio", "")
    across, down = box.width / view.width, box.height / view.height
    if fit != "none":
        across = down = max(across, down) if "slice" in fit else min(across, down)
    x += (box.width - view.width * across) * _ALIGNMENT.get(fit[1:4], 0.5)
    y += (box.height - view.height * down) * _ALIGNMENT.get(fit[5:8], 0.5)
    return box, view, Matrix(across, 0, 0, down, x, y) @ shifted(-view.x, -view.y)


def _view_box(element: Element) -> Box | None:
    values = numbers(element.get("viewBox", ""))
    return _sane(Box(*values)) if len(values) == 4 else None


def _sane(box: Box) -> Box:
    if not all(_SIDES[0] <= side <= _SIDES[1] for side in (box.width, box.height)):
        raise DrawingError("picture.svg_size")
    return box
