"""Finished layout as plain data, in millimetres from the top left. Nothing is drawn until all of it is known."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from ...templates.graphics.geometry import Box, Point, turned
from ...templates.graphics.layers import Face, Inset, Layer
from ...templates.wording.messages import Notice
from .text import Text


@dataclass(frozen=True)
class Group:
    """Marks with an origin of their own, turned and scaled about it."""

    marks: tuple["Mark", ...]
    x: float = 0
    y: float = 0
    rotation: float = 0
    scale: float = 1


Mark = Layer | Text | Group


class Slot(NamedTuple):
    """A piece's place: the box that it covers on the page, and its turn: 0, 90, 180 or 270 degrees."""

    box: Box
    rotation: int = 0

    @property
    def upright(self) -> Box:
        """The box before the turn."""
        return Box.around(self.box.centre, self.box.height, self.box.width) if self.rotation % 180 else self.box

    def on_page(self, point: Point) -> Point:
        """Where a point of the upright piece comes to lie."""
        return turned((self.upright.x + point[0], self.upright.y + point[1]), self.rotation, self.box.centre)


class Placement(NamedTuple):
    """One side of a piece on a page. A back has the id of its front."""

    id: str
    side: str
    face: Face
    slot: Slot

    @property
    def inset(self) -> Inset:
        return Inset(self.face, self.slot.upright, self.slot.rotation)

    @property
    def outline(self) -> tuple[Point, ...]:
        upright = self.slot.upright
        return tuple(map(self.slot.on_page, self.face.outline or Box(0, 0, upright.width, upright.height).corners))

    def as_json(self, page: int) -> dict[str, Any]:
        box = {name: round(value, 3) + 0 for name, value in self.slot.box._asdict().items()}
        piece = {"id": self.id, "kind": self.face.kind, "side": self.side, "page": page}
        outline = {"outline": [[round(x, 3), round(y, 3)] for x, y in self.outline]} if self.face.outline else {}
        return {**piece, **box, "rotation": self.slot.rotation, **outline}


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    marks: tuple[Mark, ...]
    pieces: tuple[Placement, ...] = ()
    bookmark: str | None = None


@dataclass(frozen=True)
class Document:
    part: str
    pages: tuple[Page, ...]
    flip: str | None = None  # "long" or "short": the edge that a two-sided sheet turns on
    notices: tuple[Notice, ...] = ()
    ink: str | None = None  # in place of the one asked for
    cuts: int = 0  # with scissors, through one sheet at a time
    glued_strips: int = 0
    folds: int = 0  # that need no glue
    role: str = ""  # among several files of one part
    title: str = ""  # of a file with a role
    is_second_pass: bool = False  # goes on the backs of another file's sheets

    @property
    def sheets(self) -> int:
        if self.is_second_pass:
            return 0
        return (len(self.pages) + 1) // 2 if self.flip else len(self.pages)
