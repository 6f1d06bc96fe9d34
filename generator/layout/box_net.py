"""The flat shapes that fold into a box's tray or its lid. Pure geometry."""

from dataclasses import dataclass, field

from ...templates.graphics.geometry import Box, Point

_GLUE_TAB = 10.0
_BEVEL = 3.0
_GAP = 4.0  # between pieces on one sheet

Segment = tuple[Point, Point]


@dataclass
class Net:
    """Named polygons. An edge that two of them share is a fold, and every other edge is a cut."""

    panels: dict[str, tuple[Point, ...]] = field(default_factory=dict)

    def box(self, name: str) -> Box:
        return Box.holding(self.panels[name])

    @property
    def bounds(self) -> Box:
        return Box.holding(point for polygon in self.panels.values() for point in polygon)

    def _edges(self) -> dict[Segment, int]:
        edges: dict[Segment, int] = {}
        for polygon in self.panels.values():
            points = [(round(x, 6), round(y, 6)) for x, y in polygon]
            for start, end in zip(points, [*points[1:], points[0]], strict=True):
                edge = (min(start, end), max(start, end))
                edges[edge] = edges.get(edge, 0) + 1
        return edges

    @property
    def cuts(self) -> list[Segment]:
        return [edge for edge, panels in self._edges().items() if panels == 1]

    @property
    def folds(self) -> list[Segment]:
        return [edge for edge, panels in self._edges().items() if panels == 2]

    def add_flap(self, name: str, to: str, side: str, length: float, bevel: float = 0) -> None:
        """Hang a panel on one side of another, narrowing by the bevel at each end."""
        top_left, top_right, bottom_right, bottom_left = self.box(to).corners
        (x0, y0), (x1, y1), (out_x, out_y) = {
            "top": (top_left, top_right, (0, -1)),
            "right": (top_right, bottom_right, (1, 0)),
            "bottom": (bottom_left, bottom_right, (0, 1)),
            "left": (top_left, bottom_left, (-1, 0)),
        }[side]
        in_x, in_y = abs(out_y) * bevel, abs(out_x) * bevel
        far_x, far_y = out_x * length, out_y * length
        self.panels[name] = (
            (x0, y0),
            (x1, y1),
            (x1 + far_x - in_x, y1 + far_y - in_y),
            (x0 + far_x + in_x, y0 + far_y + in_y),
        )

    def add_tabs(self, wall: str, *sides: str) -> None:
        for side in sides:
            self.add_flap(f"glue-{wall}-{side}", wall, side, _GLUE_TAB, _BEVEL)

    def above(self, other: "Net") -> "Net":
        """Both on one sheet."""
        right, down = self.bounds.centre[0] - other.bounds.centre[0], self.bounds.bottom + _GAP - other.bounds.y
        moved = {name: tuple((x + right, y + down) for x, y in points) for name, points in other.panels.items()}
        return Net(self.panels | moved)


def tray(width: float, height: float, depth: float) -> Net:
    """A floor with four walls. The tabs of the left and right ones are glued inside the other two."""
    net = Net({"floor": Box(0, 0, width, height).corners})
    for side in ("top", "right", "bottom", "left"):
        net.add_flap(f"wall-{side}", "floor", side, depth)
    for wall in ("wall-left", "wall-right"):
        net.add_tabs(wall, "top", "bottom")
    return net


def tray_in_pieces(width: float, height: float, depth: float) -> list[Net]:
    """For a tray that is too large for one sheet: the floor, and each wall with a tab to glue onto it."""
    nets = [Net({"floor": Box(0, 0, width, height).corners})]
    for side, length in (("top", width), ("bottom", width), ("left", height), ("right", height)):
        wall = Net({f"loose-{side}": Box(0, 0, length, depth).corners})
        wall.add_tabs(f"loose-{side}", "bottom", *(("left", "right") if side in ("left", "right") else ()))
        nets.append(wall)
    return nets
