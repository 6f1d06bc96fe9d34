"""Plane geometry in millimetres. y grows downwards, and angles turn clockwise, in degrees."""

import math
from collections.abc import Iterable
from typing import NamedTuple

MM_PER_INCH = 25.4
MM_PER_POINT = MM_PER_INCH / 72

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @classmethod
    def holding(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def moved(self, right: float, down: float) -> "Box":
        return Box(self.x + right, self.y + down, self.width, self.height)

    def fitted(self, width: float, height: float) -> "Box":
        """The largest box of those proportions inside this one, centred."""
        scale = min(self.width / width, self.height / height)
        return Box.around(self.centre, width * scale, height * scale)


def turned(point: Point, degrees: float, about: Point = (0, 0)) -> Point:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    x, y = point[0] - about[0], point[1] - about[1]
    return about[0] + x * cos - y * sin, about[1] + x * sin + y * cos


def convex_hull(points: Iterable[Point]) -> tuple[Point, ...]:
    """The corners of a rubber band round the points."""

    def half(ordered: Iterable[Point]) -> list[Point]:
        chain: list[Point] = []
        for point in ordered:
            while len(chain) > 1 and not _turns_clockwise(chain[-2], chain[-1], point):
                chain.pop()
            chain.append(point)
        return chain[:-1]

    from_the_left = sorted(set(points))
    return (*half(from_the_left), *half(reversed(from_the_left)))


def _turns_clockwise(start: Point, bend: Point, end: Point) -> bool:
    return (bend[0] - start[0]) * (end[1] - start[1]) > (bend[1] - start[1]) * (end[0] - start[0])
