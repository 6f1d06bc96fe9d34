"""What on a whitened sheet is the drawing."""

from dataclasses import dataclass

import cv2
import numpy as np

from .masks import Mask, Pixels, blurred, disc, distance_to, grown, hull_of, joined_to, most, patches, shrunk, thick_parts, tilt_of

FAINTEST = 0.035
_SPECK = 6
_NEAR = 14
_FRINGE = 22
_STRAY = 0.03  # of the ink in the largest group of strokes
_PRINTED_LINE = 0.3  # ruling, folds and a white sheet's edge on a white table are paler than this


def darkness(whitened: Pixels) -> Pixels:
    """By the darkest channel, so that yellow counts as much as black."""
    return most(1 - whitened)


def grain_of(dark: Pixels, bare: Mask) -> tuple[float, float]:
    """The bare paper's usual darkness, and how much more its grain and the camera's noise may add."""
    low, middle = np.percentile(dark[bare], (16, 50))
    return float(middle), max(FAINTEST / 2, 3.5 * float(middle - low))


@dataclass(frozen=True)
class Figure:
    ink: Mask
    printed_lines: Mask
    tilt: float  # of those lines, in degrees


def find_figure(dark: Pixels, sheet: Mask, bare: Mask) -> Figure:
    level, grain = grain_of(dark, bare)
    dark = np.where(sheet, dark - level, 0)
    ink = joined_to(dark > grain, dark > max(FAINTEST, 1.8 * grain))
    lines, tilt = _printed_lines(ink, dark, sheet)
    lines &= ~shrunk(grown(_without_specks(ink & ~lines), 4), 3)  # a stroke that crosses one stays whole
    ink &= ~lines
    return Figure(_main_groups(_without_fringe(ink, sheet), dark), lines, tilt)


def _without_specks(ink: Mask) -> Mask:
    _, labels, statistics, _ = cv2.connectedComponentsWithStats(ink.astype(np.uint8))
    is_large: Mask = statistics[labels, cv2.CC_STAT_AREA] > _SPECK
    return ink & is_large


def _without_fringe(ink: Mask, sheet: Mask) -> Mask:
    """What hugs the sheet's edge is its shadow, a torn rim or a bit of the table."""
    depth = distance_to(~sheet)
    fringe = joined_to(ink, depth < 4) & ~joined_to(ink, depth > _FRINGE)
    return ink & ~fringe


def _main_groups(ink: Mask, dark: Pixels) -> Mask:
    """A stray mark in a far corner would make the figure small."""
    groups = [group & ink for group in patches(grown(_without_specks(ink), _NEAR))]
    weights = [0 if _is_a_pale_line(group, dark) else float(np.sqrt(dark[group]).sum()) for group in groups]
    kept = [group for group, weight in zip(groups, weights, strict=True) if weight > _STRAY * max(weights)]
    return np.logical_or.reduce([np.zeros_like(ink), *kept])


def _is_a_pale_line(group: Mask, dark: Pixels) -> bool:
    _, sides, _ = cv2.minAreaRect(hull_of(group))
    return min(sides) < 8 and max(sides) > 60 and bool(np.median(dark[group]) < _PRINTED_LINE)


def _printed_lines(ink: Mask, dark: Pixels, sheet: Mask) -> tuple[Mask, float]:
    """No hand draws a line so long and so straight."""
    length = 0.55 * np.sqrt(sheet.sum())
    fine = grown(ink & ~thick_parts(ink, 7), 1).astype(np.uint8)
    found = cv2.HoughLinesP(fine, 1, np.pi / 720, int(length * 0.8), minLineLength=length, maxLineGap=6)
    widened = cv2.dilate(dark, disc(3))
    levels, tilts = np.zeros(ink.shape, np.float32), []
    for start, end in [] if found is None else found.reshape(-1, 2, 2):
        across, down = np.linspace(start, end, 100).round().astype(int).T
        if (level := float(np.median(widened[down, across]))) < _PRINTED_LINE:
            way = end - start
            cv2.line(levels, start - way // 2, end + way // 2, min(_PRINTED_LINE, 2 * level), 3)
            tilts.append(tilt_of(way))
    return (dark < levels) & (levels > 0), float(np.median(tilts)) if tilts else 0
