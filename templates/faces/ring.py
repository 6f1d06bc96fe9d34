"""The ring of tiles. Its centre is at (0, 0) and the castle, tile 0, at the top."""

import math
from dataclasses import dataclass

from ..graphics.geometry import Box, Point, turned

TILE_DEPTH = 60.0
SCENE_WIDTH = 120.0
# What nine tiles of that width leave free, and just enough for the pile and two cards side by side.
_LEAST_INNER_RADIUS = SCENE_WIDTH / 2 / math.tan(math.pi / 9) - TILE_DEPTH
_PATH_DEPTH = 43.3  # from a tile's outer edge to the middle of the path


@dataclass(frozen=True)
class Ring:
    """Equal trapezoids whose wide edges face outwards. Fewer tiles grow wider; more make a larger ring."""

    tiles: int

    @property
    def _slope(self) -> float:
        return math.tan(math.pi / self.tiles)

    @property
    def inner_radius(self) -> float:
        return max(_LEAST_INNER_RADIUS, SCENE_WIDTH / 2 / self._slope - TILE_DEPTH)

    @property
    def outer_radius(self) -> float:
        """To the outer corners."""
        return math.hypot(self.inner_radius + TILE_DEPTH, self.tile_width / 2)

    @property
    def tile_width(self) -> float:
        return 2 * (self.inner_radius + TILE_DEPTH) * self._slope

    @property
    def tile_outline(self) -> tuple[Point, ...]:
        taper = TILE_DEPTH * self._slope
        return (0, 0), (self.tile_width, 0), (self.tile_width - taper, TILE_DEPTH), (taper, TILE_DEPTH)

    def angle(self, tile: float) -> float:
        return 360 * tile / self.tiles

    def tile_box(self, tile: int) -> Box:
        """Where a tile lies before it is turned about its own centre by `angle(tile)`."""
        return Box.around(self.point(tile, TILE_DEPTH / 2), self.tile_width, TILE_DEPTH)

    def point(self, tile: float, depth: float = _PATH_DEPTH) -> Point:
        """A point on a tile's middle line, by default on the path. A fraction of a tile goes on round the ring."""
        return turned((0, depth - self.inner_radius - TILE_DEPTH), self.angle(tile))
