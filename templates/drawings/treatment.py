"""What a spec may say about its picture."""

from dataclasses import dataclass
from typing import NamedTuple

TURNS = (0, 90, 180, 270)
MOST_PAGES = 200
SMALLEST_CROP = 5  # per cent of a side


class Crop(NamedTuple):
    """The edges of a part of a picture, in per cent of its width and height, from its top left corner."""

    left: float = 0
    top: float = 0
    right: float = 100
    bottom: float = 100

    @property
    def is_possible(self) -> bool:
        shortest = min(self.right - self.left, self.bottom - self.top)
        return all(0 <= edge <= 100 for edge in self) and round(shortest, 1) >= SMALLEST_CROP

    def turned(self, degrees: int) -> "Crop":
        """The same part, once the picture has been turned clockwise."""
        crop = self
        for _ in range(degrees % 360 // 90):
            crop = Crop(100 - crop.bottom, crop.left, 100 - crop.top, crop.right)
        return crop

    def scaled(self, factor: float) -> "Crop":
        """About its middle, as far as the picture lets it."""
        left, right = _scaled(self.left, self.right, factor)
        top, bottom = _scaled(self.top, self.bottom, factor)
        return Crop(left, top, right, bottom)

    def in_pixels(self, width: int, height: int) -> tuple[int, int, int, int]:
        """At least one."""
        left, top = int(self.left * width / 100), int(self.top * height / 100)
        right, bottom = round(self.right * width / 100), round(self.bottom * height / 100)
        return left, top, max(right, left + 1), max(bottom, top + 1)


def _scaled(start: float, end: float, factor: float) -> tuple[float, float]:
    length = min(100, max(SMALLEST_CROP, (end - start) * factor))
    start = min(100 - length, max(0, (start + end - length) / 2))
    return start, min(100, start + length)


@dataclass(frozen=True)
class Treatment:
    clean: bool | None = None  # None: if it looks like a drawing on paper
    turn: int = 0  # degrees, clockwise
    page: int | None = None  # of a scan, from 1
    crop: Crop | None = None  # before the turn. None: round the figure, if there is one


USUAL_TREATMENT = Treatment()
