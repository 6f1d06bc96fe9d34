"""Any part of a photographed sheet, as if it lay flat in a scanner."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from PIL import Image

from ...graphics.geometry import Box
from ..cleaning.masks import Mask
from .finding import Numbers, through
from .measures import FRAME, FRAME_WIDTH

# The frame's line is looked for in stretches of each side, so far to either side of its place, in millimetres.
_STRETCHES = 20
_REACH = 4.5
_LINE_DETAIL = 6  # pixels to the millimetre
_LINE_DARKNESS = 0.2  # against the darker of its two sides


@dataclass(frozen=True)
class FlatSheet:
    """`bends` says how far the frame's top, bottom, left and right line lie from where the marks alone put them."""

    photo: Image.Image
    view: Numbers
    bends: tuple[Numbers, ...] = ()

    def part(self, box: Box, detail: float) -> Numbers:
        """With `detail` pixels to the millimetre, in colours from 0 to 1. What the photo does not show is black."""
        # Sampling skips pixels, so the photo is first shrunk to about the detail that is wanted.
        shrinking = max(1, int(self.detail / detail))
        photo = self.photo.reduce(shrinking) if shrinking > 1 else self.photo
        places = self._places(box, detail) / np.float32(shrinking) - np.float32(0.5)
        pixels = cv2.remap(np.asarray(photo), places[..., 0], places[..., 1], cv2.INTER_CUBIC)
        return pixels.astype(np.float32) / np.float32(255)

    def unseen(self, box: Box, detail: float) -> Mask:
        """The pixels of such a part that lie beyond the photo's edge, or are darkened by it."""
        xs, ys = cv2.split(self._places(box, detail))
        reach = 2 * max(1, self.detail / detail)
        return np.asarray(
            (xs < reach) | (ys < reach) | (xs > self.photo.width - reach) | (ys > self.photo.height - reach)
        )

    @property
    def detail(self) -> float:
        """The photo's pixels to a millimetre of the sheet."""
        area = cv2.contourArea(through(self.view, np.array(FRAME.corners, np.float32)))
        return float((area / (FRAME.width * FRAME.height)) ** 0.5 * max(self.photo.size))

    def unbent(self) -> "FlatSheet":
        """Paper curls and lenses bend, so the marks place the frame only to a few millimetres. Its line tells more."""
        across = [Box(FRAME.x, y - _REACH, FRAME.width, 2 * _REACH) for y in (FRAME.y, FRAME.bottom)]
        down = [Box(x - _REACH, FRAME.y, 2 * _REACH, FRAME.height) for x in (FRAME.x, FRAME.right)]
        strips = [self.part(box, _LINE_DETAIL).max(axis=2) for box in across]
        strips += [self.part(box, _LINE_DETAIL).max(axis=2).T for box in down]
        return replace(self, bends=tuple(map(_bend, strips)))

    def _places(self, box: Box, detail: float) -> Numbers:
        """Where the middle of each pixel of a part lies in the photo."""
        width, height = max(1, round(box.width * detail)), max(1, round(box.height * detail))
        xs = np.linspace(box.x, box.right, 2 * width + 1, dtype=np.float32)[1::2]
        ys = np.linspace(box.y, box.bottom, 2 * height + 1, dtype=np.float32)[1::2]
        points = np.stack(np.meshgrid(xs, ys), axis=-1)
        if self.bends:
            across = ((xs - FRAME.x) / FRAME.width).clip(0, 1)
            down = ((ys - FRAME.y) / FRAME.height).clip(0, 1)
            top, bottom = (_along(bend, across) for bend in self.bends[:2])
            left, right = (_along(bend, down) for bend in self.bends[2:])
            points[..., 0] += np.outer(left, 1 - across) + np.outer(right, across)
            points[..., 1] += np.outer(1 - down, top) + np.outer(down, bottom)
        return through(self.view, points) * np.float32(max(self.photo.size))


def _along(bend: Numbers, shares: Numbers) -> Numbers:
    return np.interp(shares, (np.arange(len(bend)) + 0.5) / len(bend), bend).astype(np.float32)


def _bend(strip: Numbers) -> Numbers:
    """For each stretch of a strip along one side. Where paint hides the line, it goes on from its neighbours."""
    found = [_line_in(np.median(stretch, axis=1)) for stretch in np.array_split(strip, _STRETCHES, axis=1)]
    seen = {stretch: offset for stretch, offset in enumerate(found) if offset is not None}
    if len(seen) < _STRETCHES / 4:
        return np.zeros(_STRETCHES, np.float32)
    bend = np.interp(np.arange(_STRETCHES), list(seen), list(seen.values())).astype(np.float32)
    return np.asarray(cv2.medianBlur(bend[np.newaxis], 5)[0], np.float32)  # a child's stroke beside it is no bend


def _line_in(profile: Numbers) -> float | None:
    """How far from the middle of a cut across the strip the nearest dark line is."""
    width = round(FRAME_WIDTH * _LINE_DETAIL)
    levels = np.convolve(profile, np.ones(width) / width, "valid") + 1 / 255
    side = round(1.3 * width)
    middle = levels[side:-side]
    darkness = 1 - middle / np.minimum(levels[: -2 * side], levels[2 * side :])
    is_lowest = (middle <= levels[side - 1 : -side - 1]) & (middle <= levels[side + 1 : -side + 1])
    offsets = (np.flatnonzero(is_lowest & (darkness > _LINE_DARKNESS)) - (len(middle) - 1) / 2) / _LINE_DETAIL
    return float(min(offsets, key=abs)) if offsets.size else None
