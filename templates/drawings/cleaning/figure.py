"""Step 4: what on the whitened sheet a child has drawn. The card is cropped to that, and only that is strengthened."""

from dataclasses import dataclass

import cv2
import numpy as np

from .clutter import find_clutter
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
from .paper import Paper
from .ruling import PALE, Lines, find_lines
from .surface import FAINT, Surface

FAINTEST = 0.035
CREASE = 0.12  # as dark as creases and stains get
_FIRM = 0.45  # of the darkest strokes
_ONE_WAY = 0.65
_SPECK = 6
_NEAR = 12
_FADING = 10  # how far a stroke may go on more faintly
_STRAY, _MINOR, _FAIR = 0.004, 0.04, 0.12  # of all the ink: a mark needs more if it is pale, or at the edge
_CROWDED = 0.2
_THIN, _LONG = 11, 40


@dataclass(frozen=True)
class Figure:
    ink: Mask
    lines: Lines
    clutter: Mask  # thumbs, and what shows of the table beside a curled edge


def grain_of(dark: Pixels, bare: Mask) -> tuple[float, float]:
    """The bare paper's usual darkness, and how much more its grain and the camera's noise may add."""
    low, middle = np.percentile(dark[bare], (16, 50))
    return float(middle), max(FAINTEST / 2, 3.5 * float(middle - low))


def find_figure(surface: Surface, whitened: Pixels, sheet: Mask, paper: Paper) -> Figure:
    bare = paper.bare
    level, grain = grain_of(darkness(whitened), bare)
    dark = np.where(sheet, darkness(whitened) - level, 0)
    visible = without_specks(joined_to(dark > grain, dark > max(FAINTEST, 1.8 * grain)), _SPECK)
    faintest = without_specks(dark > 0.6 * grain, 3 * _SPECK)
    lines = find_lines(visible | faintest, dark, sheet)
    clutter = find_clutter(surface, whitened, visible & ~lines.where & (dark > 1.5 * CREASE), sheet)
    visible &= ~lines.where & ~clutter
    if not visible.any():
        return Figure(visible, lines, clutter)
    firm = _FIRM * _darkest_strokes(dark, visible)
    faint = (visible | faintest & ~(lines.where & lines.is_ruling)) & ~grown(dark > max(firm, 2 * CREASE), 2)
    washes = without_specks(thick_parts(paper.washes & faint, _THIN), _LONG**2 // 2)
    pale = (_pale_strokes(whitened, faint, bare, lines) | washes) & sheet & ~clutter
    clear = without_specks(visible & (dark > min(CREASE, firm)), _SPECK) | pale
    ink = _main_groups(clear, dark, firm, ~is_dull(whitened), sheet & ~clutter)
    return Figure(joined_to(ink | (visible & grown(ink, _FADING)), ink), lines, clutter)


def _pale_strokes(whitened: Pixels, faint: Mask, bare: Mask, lines: Lines) -> Mask:
    """They have a colour, or lie close together. Creases are grey and few, and blotches run no one way."""
    tint = blurred(most(whitened) - least(whitened), 0.6)
    low, usual = np.percentile(tint[bare], (16, 50))
    tint -= usual + 3 * (usual - low)
    strokes = without_specks(faint & _runs_one_way(darkness(whitened)), _LONG)
    crowd = without_specks(thick_parts(blurred(strokes, _THIN) > _CROWDED, 2 * _THIN), _LONG**2)
    strokes &= crowd | ~lines.where
    crowded = joined_to(grown(strokes, _NEAR // 2), crowd)
    colored = without_specks(strokes & (tint > FAINTEST), _LONG // 2)
    hatching = shrunk(grown(joined_to(faint & crowded, strokes) | colored, _NEAR), _NEAR)  # with its faintest strokes
    return hatching | colored


def _runs_one_way(dark: Pixels) -> Mask:
    across, down = (cv2.Sobel(blurred(dark, 0.8), -1, *way) for way in ((1, 0), (0, 1)))
    level, slanted, total = (blurred(each, 4) for each in (across**2 - down**2, 2 * across * down, across**2 + down**2))
    return np.asarray(cv2.magnitude(level, slanted) > _ONE_WAY * total)


def _darkest_strokes(dark: Pixels, visible: Mask) -> float:
    """However much faint dirt there is beside them."""
    darkest = np.sort(dark[visible])[::-1]
    return float(darkest[min(len(darkest) // 10, 200)])


def _main_groups(marks: Mask, dark: Pixels, firm: float, is_vivid: Mask, sheet: Mask) -> Mask:
    """Without a speck, a stain or a crease that lies apart, and would make the figure small."""
    ink, weights, depth = np.zeros_like(marks), np.sqrt(dark.clip(0)) * marks, depth_in(sheet)
    for reach in patches(grown(marks, _NEAR)):
        group = reach & marks
        share, darkest = weights[group].sum() / weights.sum(), np.percentile(dark[group], 90)
        is_firm = darkest > min(firm, PALE) or is_vivid[group].mean() > 0.5
        is_at_the_edge = depth[group].max() < 2 * _NEAR or (darkest < PALE and depth[group].min() < 2 * _NEAR)
        least_share = (_MINOR if is_firm else _FAIR) if is_at_the_edge else (_STRAY if is_firm else _MINOR)
        if share > least_share and darkest > FAINT and not _is_a_pale_line(group, dark):
            ink |= group
    return ink


def _is_a_pale_line(group: Mask, dark: Pixels) -> bool:
    _, sides, _ = cv2.minAreaRect(hull_of(group))
    return min(sides) < _THIN and max(sides) > _LONG and bool(np.median(dark[group]) < PALE)
