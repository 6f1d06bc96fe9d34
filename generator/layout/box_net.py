"""The flat shapes that fold into the tuck box and the envelope. Pure geometry."""

from dataclasses import dataclass, field

from ...templates.graphics.geometry import Box, Point

SLACK = 1.5  # so that the cards slide in
_GLUE_TAB = 10.0
_TUCK = 14.0
_LONGEST_DUST_FLAP = 14.0
_BEVEL = 3.0
_ENVELOPE_TAB = 8.0
_ENVELOPE_FLAP = 30.0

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


def tuck_box(card: tuple[float, float], stack_depth: float, in_two: bool) -> list[Net]:
    """One net, or two halves that are glued together. The back carries the lid, and the front the bottom."""
    width, height, depth = card[0] + SLACK, card[1] + SLACK, stack_depth + SLACK
    nets = [Net(), Net()] if in_two else [Net()] * 2
    for number, (net, name, end) in enumerate(zip(nets, ("back", "front"), ("top", "bottom"), strict=True)):
        net.panels[name] = Box(0 if in_two else number * (width + depth), 0, width, height).corners
        net.add_flap(f"{name}-side", name, "right", depth)
        net.add_flap(end, name, end, depth)
        net.add_flap(f"{end}-tuck", end, end, _TUCK, _BEVEL)
        dust = min(_LONGEST_DUST_FLAP, depth, width / 2)
        for side in ("top", "bottom"):
            net.add_flap(f"{name}-dust-{side}", f"{name}-side", side, dust, min(_BEVEL, depth / 4))
        if in_two or number == 0:
            net.add_flap("glue", name, "left", min(_GLUE_TAB, depth - 0.5), _BEVEL)
    return nets if in_two else nets[:1]


def envelope(width: float, height: float) -> Net:
    """A flat pocket of this size. The back folds up over the two glue tabs, and the flap tucks in behind it."""
    net = Net({"front": Box(0, 0, width, height).corners})
    net.add_flap("back", "front", "bottom", height - 6)
    net.add_flap("flap", "front", "top", _ENVELOPE_FLAP, _ENVELOPE_TAB + 4)
    net.add_flap("glue", "front", "left", _ENVELOPE_TAB, _ENVELOPE_TAB)
    net.add_flap("glue-right", "front", "right", _ENVELOPE_TAB, _ENVELOPE_TAB)
    return net
