"""A face is plain data: layers in millimetres, the lowest first. The PDF, the PNGs and the tutor all draw it."""

from dataclasses import dataclass
from typing import Literal

from .geometry import Box, Point
from .pictures import DARK, Artwork, Picture

Align = Literal["left", "centre", "right"]


@dataclass(frozen=True)
class Placed:
    """A picture, as large as fits the box and centred in it, then turned about that centre."""

    picture: Picture
    box: Box
    rotation: float = 0
    stretch: bool = False  # fill the box instead


def icon(name: str, centre: Point, size: float, rotation: float = 0) -> Placed:
    """One of our pictures in a square."""
    return Placed(Artwork(name), Box.around(centre, size, size), rotation)


@dataclass(frozen=True)
class Label:
    """Text, centred from top to bottom in its box. It wraps, and shrinks from `size` (in points) until it fits."""

    text: str
    box: Box
    size: float
    bold: bool = True
    align: Align = "centre"
    color: str = DARK
    rotation: float = 0


@dataclass(frozen=True)
class Panel:
    """A rectangle, with round corners if it has a radius."""

    box: Box
    fill: str | None = None
    stroke: str | None = None
    radius: float = 0
    line_width: float = 0.4
    key: bool = False  # play needs its colour, so the ink saver keeps it


@dataclass(frozen=True)
class Line:
    """Straight strokes through the points."""

    points: tuple[Point, ...]
    color: str = DARK
    width: float = 0.2
    dash: tuple[float, ...] = ()


@dataclass(frozen=True)
class Inset:
    """Another face, placed like a picture."""

    face: "Face"
    box: Box
    rotation: float = 0
    keeps_veil: bool = False  # in the outline ink, the greys that hide a card's front show through its white


Layer = Placed | Label | Panel | Line | Inset


@dataclass(frozen=True)
class Face:
    """One side of a piece, or any other arrangement of layers. One with an `outline` is cut to it."""

    id: str
    kind: str
    width: float
    height: float
    layers: tuple[Layer, ...]
    outline: tuple[Point, ...] | None = None

    def __hash__(self) -> int:
        """Not of its layers: a renderer looks a face up each time it is shown, and faces nest deeply."""
        return hash((self.id, self.kind, self.width, self.height, len(self.layers)))

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)


def placed(subject: Picture | Face, box: Box) -> Placed | Inset:
    return Inset(subject, box) if isinstance(subject, Face) else Placed(subject, box)
