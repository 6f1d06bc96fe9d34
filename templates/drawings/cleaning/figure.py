"""Step 4: what on the whitened sheet a child has drawn. The card is cropped to that, and only that is strengthened."""

from dataclasses import dataclass

import cv2
import numpy as np

from .colors import is_dull
from .masks import (
    Mask,
    Pixels,
    blurred,
    darkness,
    depth_in,
    grown,
    hull_of,
    joined_to,
    least,
    most,
    patches,
    shrunk,
    thick_parts,
    without_specks,
)
from .ruling import PALE, Lines, find_lines
from .surface import Surface

FAINTEST = 0.035
CREASE = 0.12  # as dark as creases and stains get
_FIRM = 0.45  # of the darkest strokes
_COLORED = 0.06
_SPECK = 6
_NEAR = 12
_FADING = 10  # how far a stroke may go on more faintly
_STRAY, _MINOR = 0.004, 0.06  # of all the ink, for a firm mark and for a pale one
_CROWDED = 0.25
_THIN, _LONG = 9, 40
_TOUCHING, _CLUTTER_DEPTH = 3, 60


@dataclass(frozen=True)
class Figure:
    ink: Mask
    lines: Lines
    clutter: Mask  # thumbs, and what shows of the table beside a curled edge


def grain_of(dark: Pixels, bare: Mask) -> tuple[float, float]:
    """The bare paper's usual darkness, and how much more its grain and the camera's noise may add."""
    low, middle = np.percentile(dark[bare], (16, 50))
    return float(middle), max(FAINTEST / 2, 3.5 * float(middle - low))


def find_figure(surface: Surface, whitened: Pixels, sheet: Mask, bare: Mask) -> Figure:
    level, grain = grain_of(darkness(whitened), bare)
    dark = np.where(sheet, darkness(whitened) - level, 0)
    visible = without_specks(joined_to(dark > grain, dark > max(FAINTEST, 1.8 * grain)), _SPECK)
    lines = find_lines(visible | without_specks(dark > 0.6 * grain, 3 * _SPECK), dark, sheet)
    clutter = _clutter(surface, whitened, visible & ~lines.where & (dark > CREASE), sheet)
    visible &= ~lines.where & ~clutter
    if not visible.any():
        return Figure(visible, lines, clutter)
    firm = _FIRM * _darkest_strokes(dark, visible)
    tint = blurred(most(whitened) - least(whitened), 0.6)
    is_colored = tint - np.median(tint[bare]) > max(_COLORED, grain)
    clear = without_specks(visible & ((dark > min(CREASE, firm)) | is_colored), _SPECK)
    hatching = _hatching(visible & ~grown(clear & (dark > firm), 3), surface)
    clear |= hatching
    ink = _main_groups(clear, dark, firm, hatching | is_colored & ~is_dull(whitened.clip(0.01, 1) ** 3))
    return Figure(joined_to(visible & grown(ink, _FADING), ink), lines, clutter)


def _hatching(faint: Mask, surface: Surface) -> Mask:
    """Long, thin strokes close together are drawn, however pale. Creases are few, and stains and grain are short."""
    thin = without_specks(faint & (surface.strokes > FAINTEST), _LONG)
    crowded = without_specks(blurred(thin, _NEAR * 0.75) > _CROWDED, _LONG**2)
    return thin & grown(crowded, 2 * _NEAR)


def _darkest_strokes(dark: Pixels, visible: Mask) -> float:
    """However much faint dirt there is beside them."""
    darkest = np.sort(dark[visible])[::-1]
    return float(darkest[min(len(darkest) // 10, 200)])


def _main_groups(marks: Mask, dark: Pixels, firm: float, is_vivid: Mask) -> Mask:
    """Without a speck, a stain or a crease that lies apart, and would make the figure small."""
    ink, total = np.zeros_like(marks), np.sqrt(dark[marks]).sum()
    for reach in patches(grown(marks, _NEAR)):
        group = reach & marks
        is_firm = np.percentile(dark[group], 80) > min(firm, PALE) or is_vivid[group].mean() > 0.5
        if np.sqrt(dark[group]).sum() > (_STRAY if is_firm else _MINOR) * total and not _is_a_pale_line(group, dark):
            ink |= group
    return ink


def _is_a_pale_line(group: Mask, dark: Pixels) -> bool:
    _, sides, _ = cv2.minAreaRect(hull_of(group))
    return min(sides) < _THIN and max(sides) > _LONG and bool(np.median(dark[group]) < PALE)


def _clutter(surface: Surface, whitened: Pixels, marks: Mask, sheet: Mask) -> Mask:
    """It comes in from the edge, stays near it, is dull and has no strokes."""
    depth = depth_in(sheet)
    clutter = np.zeros_like(marks)
    looks_dull = is_dull(whitened)
    for patch in patches(joined_to(marks, depth <= _TOUCHING) & ~joined_to(marks, depth > _CLUTTER_DEPTH)):
        solid = thick_parts(patch, 2 * _TOUCHING + 1)
        is_a_sliver = depth[patch].max() < 3 * _TOUCHING and np.median(darkness(whitened[patch])) > PALE
        is_smooth = solid.sum() > 0.7 * patch.sum() and (surface.strokes > CREASE)[shrunk(solid, _TOUCHING)].sum() < 0.1 * solid.sum()
        if looks_dull[patch].mean() > 0.6 and (is_a_sliver or is_smooth):
            clutter |= patch
    return clutter | (grown(clutter, _NEAR) & ~grown(marks & ~clutter, 2))
