"""What on a whitened sheet is the drawing."""

from dataclasses import dataclass

import cv2
import numpy as np

from .masks import (
    Mask,
    Pixels,
    disc,
    distance_to,
    grown,
    hull_of,
    inside,
    joined_to,
    most,
    patches,
    thick_parts,
    tilt_of,
    without_specks,
)

FAINTEST = 0.035
_PALEST_PENCIL = 0.13
_SPECK = 6
_RULED = 4  # lines
_DASH = 23
_NEAR = 14
_FRINGE = 22
_STRAY = 0.03  # of the ink in the largest group of strokes
PRINTED_LINE = 0.3  # ruling, folds and a white sheet's edge on a white table are paler than this


def darkness(whitened: Pixels) -> Pixels:
    """By the darkest channel, so that yellow counts as much as black."""
    return most(1 - whitened)


def grain_of(dark: Pixels, bare: Mask) -> tuple[float, float]:
    """The bare paper's usual darkness, and how much more its grain and the camera's noise may add."""
    low, middle = np.percentile(dark[bare], (16, 50))
    return float(middle), max(FAINTEST / 2, 3.5 * float(middle - low))


@dataclass(frozen=True)
class FoundFigure:
    ink: Mask
    printed_lines: Mask
    tilt: float  # of those lines, in degrees
    is_ruled: bool


def find_figure(dark: Pixels, sheet: Mask, bare: Mask) -> FoundFigure:
    level, grain = grain_of(dark, bare)
    dark = np.where(sheet, dark - level, 0)
    ink = joined_to(dark > grain, dark > max(FAINTEST, 1.8 * grain))
    lines, tilt, is_ruled = _printed_lines(ink | without_specks(dark > 0.6 * grain, 3 * _SPECK), dark, sheet)
    ink &= ~lines
    if lines.any() and not is_ruled:
        ink &= ~_scraps_of_lines(ink, dark, tilt)
    drawn = _without_grain(_without_fringe(ink, dark, sheet), dark)
    return FoundFigure(_main_groups(drawn, dark), lines, tilt, is_ruled)


def _without_fringe(ink: Mask, dark: Pixels, sheet: Mask) -> Mask:
    """What hugs the sheet's edge, or is much paler there than the drawing, is a shadow, a torn rim or the table."""
    if not ink.any():
        return ink
    depth = distance_to(~sheet)
    is_pale = (depth < _FRINGE) & (dark < 0.4 * np.percentile(dark[ink], 75))
    hugs = joined_to(ink, depth < 4) & ~joined_to(ink, depth > _FRINGE)
    return np.asarray(ink & ~hugs & ~is_pale)


def _without_grain(ink: Mask, dark: Pixels) -> Mask:
    """Round a drawing in strong colours, what is paler than any pencil is a white table's grain."""
    drawn = joined_to(ink, dark > _PALEST_PENCIL)
    if (dark[ink] > 2 * PRINTED_LINE).sum() < 100:
        return ink
    return drawn | (ink & inside(hull_of(drawn), ink.shape))


def _main_groups(ink: Mask, dark: Pixels) -> Mask:
    """A stray mark in a far corner would make the figure small."""
    groups = [group & ink for group in patches(grown(without_specks(ink, _SPECK), _NEAR))]
    weights = [0 if _is_a_pale_line(group, dark) else float(np.sqrt(dark[group]).sum()) for group in groups]
    kept = [group for group, weight in zip(groups, weights, strict=True) if weight > _STRAY * max(weights)]
    return np.asarray(np.logical_or.reduce([np.zeros_like(ink), *kept]))


def _is_a_pale_line(group: Mask, dark: Pixels) -> bool:
    _, sides, _ = cv2.minAreaRect(hull_of(group))
    return min(sides) < 8 and max(sides) > 60 and bool(np.median(dark[group]) < PRINTED_LINE)


def _printed_lines(ink: Mask, dark: Pixels, sheet: Mask) -> tuple[Mask, float, bool]:
    """No hand draws a line so long and so straight. Returns them, their tilt, and whether they are a ruling."""
    length = 0.55 * np.sqrt(sheet.sum())
    fine = grown(ink & ~thick_parts(ink, 7), 1).astype(np.uint8)
    found = cv2.HoughLinesP(fine, 1, np.pi / 720, int(length * 0.8), minLineLength=length, maxLineGap=6)
    widened = cv2.dilate(dark, disc(3))
    palest, levels, ways = np.zeros(ink.shape, np.float32), [], []
    for start, end in [] if found is None else found.reshape(-1, 2, 2):
        across, down = np.linspace(start, end, 100).round().astype(int).T
        if (level := float(np.median(widened[down, across]))) < PRINTED_LINE:
            levels.append(level)
            ways.append(way := end - start)
            cv2.line(palest, start - way // 2, end + way // 2, 2 * level, 3)
    tilt = float(np.median(tilt_of(np.array(ways)))) if ways else 0
    # The search finds a line several times, so it is the lines along the middle row and column that count.
    is_ruled = max(_stripes(palest[len(palest) // 2]), _stripes(palest[:, len(palest.T) // 2])) >= _RULED
    if is_ruled:  # then the figure interrupts some of the lines, and the search has missed those
        for turn in {90 * (abs(way[1]) > abs(way[0])) for way in ways}:
            runs = cv2.morphologyEx(widened, cv2.MORPH_OPEN, _dash(tilt + turn))
            palest[runs > np.median(levels) / 3] = 2 * np.median(levels)
    return (dark < np.minimum(palest, PRINTED_LINE)) & (palest > 0), tilt, is_ruled


def _stripes(row: Pixels) -> int:
    return int(np.count_nonzero(np.diff(row > 0))) // 2


def _scraps_of_lines(ink: Mask, dark: Pixels, tilt: float) -> Mask:
    """Pale dashes that stand alone and run the same way."""
    scraps = np.zeros(ink.shape, np.uint8)
    for outline in cv2.findContours(ink.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]:
        _, sides, angle = cv2.minAreaRect(outline)
        across, down = np.asarray(outline, int).reshape(-1, 2).T
        is_in_line = abs((angle - tilt + 45) % 90 - 45) < 3 + 60 / max(1, *sides)
        if min(sides) < 4 and max(sides) > 2 * min(sides) and is_in_line and dark[down, across].max() < PRINTED_LINE:
            cv2.drawContours(scraps, [outline], 0, 1, cv2.FILLED)
    return scraps > 0


def _dash(degrees: float) -> Pixels:
    way = np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])
    ends = [(_DASH // 2 * (1 + side * way)).round().astype(int) for side in (-1, 1)]
    return cv2.line(np.zeros((_DASH, _DASH), np.uint8), ends[0], ends[1], 1)
