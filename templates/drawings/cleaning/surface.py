"""Step 1: a photo taken apart into thin strokes and the ground that lies under them."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from .masks import Mask, Pixels, blurred, least, most, patches, shrunk, square, thick_parts, without_marks

WIDEST_STROKE = 11
# Differences are logarithms, so that they are the same in any light: 0.1 is about a tenth darker.
FAINT = 0.05
_EDGE = 0.016  # what is left of a step of 0.08 once all that is soft has been taken out
NO_STEP = 0.0025
_SCRIBBLED = 0.35  # of a spot is strokes
_SMALLEST_PART = 0.003  # of the photo
_A_SCAN = 0.88
_CRISP, _CRISP_GROUND = 2.5, 2.25  # a painted edge has about 3, and the hardest shadow 2
_BLACK = 0.03  # below it, a camera sees mostly its own noise


@dataclass(frozen=True)
class Surface:
    photo: Pixels
    ground: Pixels
    strokes: Pixels  # how much darker than the ground, beyond the noise
    steps: Pixels  # how much darker the ground is than just beside it, if it changes suddenly
    noise: float

    @classmethod
    def of(cls, photo: Pixels) -> "Surface":
        calm = blurred(photo, 0.6)
        ground = without_marks(calm, WIDEST_STROKE)
        darker = most(levels(ground) - levels(calm))
        noise = float(np.percentile(darker, 35))
        return cls(photo, ground, darker - noise, blurred(levels(ground), 2.4) - blurred(levels(ground), 0.8), noise)

    @cached_property
    def edges(self) -> Mask:
        """A step in colour need be less high, if it takes light away as paint does, and adds none."""
        highest, lowest = most(self.steps), least(self.steps)
        tint = (highest - lowest) * ((lowest > -NO_STEP) | (highest < NO_STEP))
        return np.asarray(np.maximum(highest, -lowest) + tint / 2 > _EDGE + self.noise / 5)

    @cached_property
    def darker_sides(self) -> Mask:
        return np.asarray(self.edges & (most(self.steps) > -least(self.steps)))

    @property
    def lighter_sides(self) -> Mask:
        return self.edges & ~self.darker_sides

    @cached_property
    def drawn(self) -> Mask:
        return np.asarray(self.strokes > FAINT + 1.5 * self.noise)

    @cached_property
    def plain(self) -> Mask:
        """Without an edge or a scribble. Paper is plain, but so are even paint and many tables."""
        crowding = blurred(self.drawn, 5)
        usual = min(np.percentile(crowding, 30), _SCRIBBLED)  # squared paper has strokes all over
        return thick_parts(~self.edges & (crowding < usual + _SCRIBBLED), 5)

    @cached_property
    def plain_parts(self) -> list[Mask]:
        return list(patches(self.plain, _SMALLEST_PART * self.plain.size))

    @cached_property
    def crisp(self) -> Mask:
        """Near an edge that paint or a sheet has made, since light makes only soft ones."""
        return np.asarray(_crispness(self.photo, 0.4) > _CRISP)

    @cached_property
    def crisp_ground(self) -> Mask:
        """The same without strokes, which may cross a shadow's edge."""
        return np.asarray(_crispness(self.ground, 0.1) > _CRISP_GROUND)

    @cached_property
    def is_a_scan(self) -> bool:
        """Each quarter shows bright white, so the light is even."""
        rows = np.array_split(least(self.ground)[::2, ::2], 2)
        quarters = [quarter for row in rows for quarter in np.array_split(row, 2, 1) if quarter.size]
        return all(np.percentile(quarter, 90) > _A_SCAN for quarter in quarters)

    def lightest_part(self, within: Mask) -> Mask:
        """Paint only darkens, so this is paper. A large part outweighs a slightly lighter small one."""
        whiteness = least(self.ground)
        merit = (whiteness / whiteness.max()) ** 6 * within
        whitest = within & (merit >= np.percentile(merit[within], 95))
        parts = [part & within for part in self.plain_parts if (part & shrunk(within, 4)).any()]
        return max(parts, key=lambda part: merit[part].sum(), default=whitest)

    def middle_part(self) -> Mask:
        """Large, light and near the middle, and so most likely on the sheet."""
        down, across = np.indices(self.plain.shape) / np.reshape(self.plain.shape, (2, 1, 1)) - 0.5
        merit = least(self.ground) ** 2 * np.exp(-(down**2 + across**2) / 0.06)
        return max(self.plain_parts, key=lambda part: merit[part].sum(), default=merit >= np.percentile(merit, 95))


def levels(colors: Pixels) -> Pixels:
    return cv2.log(colors + _BLACK)


def _crispness(colors: Pixels, grain: float) -> Pixels:
    """How many times less steep the nearest edge gets when it is blurred."""
    grey = levels(colors).mean(2)
    fine, coarse = (cv2.dilate(_steepness(blurred(grey, radius)), square(7)) for radius in (grain, 2.5))
    ratio: Pixels = fine / (coarse + 1e-9)
    return ratio


def _steepness(grey: Pixels) -> Pixels:
    return cv2.magnitude(cv2.Sobel(grey, -1, 1, 0, ksize=1), cv2.Sobel(grey, -1, 0, 1, ksize=1))
