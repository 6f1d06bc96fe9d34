"""Pale lines that no hand draws so long and so straight: ruling, a fold, or a white sheet's edge on a white table."""

from dataclasses import dataclass

import cv2
import numpy as np

from .masks import Mask, Pixels, darkness, disc, grown, rim, thick_parts, tilt_of

PALE = 0.3
_LENGTH = 0.5  # of the sheet's side
_GAP = 6
_BESIDE, _CROWDED = 4, 0.45  # a line with this share of marks so close beside it is part of a scribble
_RULED = 5  # lines
_DASH = 23
_OFF_SQUARE = 6  # degrees


@dataclass(frozen=True)
class Lines:
    where: Mask
    is_ruling: bool = False
    tilt: float = 0  # of the sheet, in degrees, if the lines tell it


def find_lines(marks: Mask, dark: Pixels, sheet: Mask) -> Lines:
    length = _LENGTH * np.sqrt(sheet.sum())
    fine = grown(marks & ~thick_parts(marks, 7), 1).astype(np.uint8)
    found = cv2.HoughLinesP(fine, 1, np.pi / 720, int(length * 0.8), minLineLength=length, maxLineGap=_GAP)
    widened = cv2.dilate(dark, disc(3))
    darkest, levels, ways, outer_ways = np.zeros(marks.shape, np.float32), [], [], []
    for start, end in [] if found is None else found.reshape(-1, 2, 2):
        way = end - start
        aside = _BESIDE * np.array([-way[1], way[0]]) / np.hypot(*way)
        is_alone = max(_along(marks, start + side, end + side).mean() for side in (aside, -aside)) < _CROWDED
        if is_alone and (level := float(np.median(_along(widened, start, end)))) < PALE:
            levels.append(level)
            ways.append(way)
            is_outer = abs((np.array(marks.shape[::-1]) / 2 - start) @ aside) / _BESIDE > min(marks.shape) / 4
            if is_outer and not _along(rim(marks.shape, _GAP), start, end).any():
                outer_ways.append(way)
            cv2.line(darkest, start - way // 2, end + way // 2, 2 * level, 5)
    # The search finds a line several times, so it is the lines across the middle row and column that count.
    is_ruling = max(_stripes(darkest[len(darkest) // 2]), _stripes(darkest[:, len(darkest.T) // 2])) >= _RULED
    telling = ways if is_ruling else outer_ways if _make_a_corner(np.array(outer_ways)) else []
    tilt = float(np.median(tilt_of(np.array(telling)))) if telling else 0
    if is_ruling:  # then the figure interrupts some of the lines, and the search has missed those
        for turn in {90 * (abs(way[1]) > abs(way[0])) for way in ways}:
            runs = cv2.morphologyEx(widened, cv2.MORPH_OPEN, _dash(tilt + turn))
            darkest[runs > np.median(levels) / 3] = 2 * np.median(levels)
    return Lines((dark < np.minimum(darkest, PALE)) & (darkest > 0), is_ruling, tilt)


def without_ruling(whitened: Pixels, where: Pixels) -> Pixels:
    """What is pale and runs level or upright for a long way is divided out, as the paper's own colour was."""
    length = max(whitened.shape) // 6 | 1
    soft = cv2.erode(whitened, disc(3))
    runs = (cv2.morphologyEx(soft, cv2.MORPH_CLOSE, np.ones(shape, np.uint8)) for shape in ((1, length), (length, 1)))
    ruling = np.minimum(*runs).clip(0, 1)
    is_pale = cv2.erode((darkness(ruling) < PALE).astype(np.uint8), disc(5))
    plain: Pixels = whitened / (1 - (1 - ruling) * (where * is_pale)[..., None])
    return plain


def _make_a_corner(ways: Pixels) -> bool:
    """Such lines are the sheet's edges. Creases run any way, through the middle and out of the picture."""
    if len(ways) < 2:
        return False
    is_upright = np.abs(ways[:, 1]) > np.abs(ways[:, 0])
    return bool(is_upright.any() and not is_upright.all() and np.ptp(tilt_of(ways)) < _OFF_SQUARE)


def _along(pixels: Pixels, start: Pixels, end: Pixels) -> Pixels:
    across, down = np.linspace(start, end, 100).round().astype(int).clip(0, np.array(pixels.shape[::-1]) - 1).T
    values: Pixels = pixels[down, across]
    return values


def _stripes(row: Pixels) -> int:
    return int(np.count_nonzero(np.diff(row > 0))) // 2


def _dash(degrees: float) -> Pixels:
    way = np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])
    ends = [(_DASH // 2 * (1 + side * way)).round().astype(int) for side in (-1, 1)]
    return cv2.line(np.zeros((_DASH, _DASH), np.uint8), ends[0], ends[1], 1)
