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
    without_marks,
    without_specks,
)
from .paper.finding import Paper
from .ruling import PALE, Lines, find_lines
from .surface import FAINT, Surface

FAINTEST = 0.035
CREASE = 0.12  # as dark as creases and stains get
_FIRM = 0.45  # of the darkest strokes
_SURE, _POSSIBLE = 1.8, 0.6  # times the paper's grain
_SPECK = 6
_NEAR = 12
_FRINGE = 20  # what stays so near the sheet's edge is its shadow, or a tear
_FINE, _THIN, _A_BAND, _LONG = 5, 11, 28, 40
_ONE_WAY, _CROWDED, _SOME = 0.65, 0.2, 0.06
_STRAY, _MINOR, _FAIR = 0.004, 0.04, 0.12  # of all the strokes: a mark needs more if it is pale, or at the edge


@dataclass(frozen=True)
class Figure:
    ink: Mask
    lines: Lines
    clutter: Mask  # thumbs, and what shows of the table beside a curled edge
    has_pale_hatching: bool = False


def grain_of(dark: Pixels, bare: Mask) -> tuple[float, float]:
    """The bare paper's usual darkness, and how much more its grain and the camera's noise may add."""
    low, middle = np.percentile(dark[bare], (16, 50))
    return float(middle), max(FAINTEST / 2, 3.5 * float(middle - low))


def find_figure(surface: Surface, whitened: Pixels, sheet: Mask, paper: Paper) -> Figure:
    level, grain = grain_of(darkness(whitened), paper.bare)
    dark = np.where(sheet, darkness(whitened) - level, 0)
    visible = without_specks(joined_to(dark > grain, dark > max(FAINTEST, _SURE * grain)), _SPECK)
    possible = visible | without_specks(dark > _POSSIBLE * grain, 3 * _SPECK)
    lines = find_lines(possible, dark, sheet)
    clutter = find_clutter(surface, whitened, visible & ~lines.where & (dark > 1.5 * CREASE), sheet)
    visible &= ~lines.where & ~clutter
    if not visible.any():
        return Figure(visible, lines, clutter)

    firm = _FIRM * _darkest_strokes(dark, visible)
    faint = possible & ~clutter & ~grown(dark > max(firm, 2 * CREASE), 2)
    runs_one_way = _runs_one_way(dark)
    strokes = without_specks(faint & runs_one_way, _LONG)
    hatching = _hatching(strokes & (surface.strokes > FAINTEST / 2), _is_fine(whitened), lines)
    washes = without_specks(thick_parts(paper.washes & faint, _THIN), _LONG**2 // 2)
    colored = without_specks(strokes & ~lines.where & _has_a_tint(whitened, paper.bare), _LONG // 2)
    clear = visible & (dark > min(CREASE, firm))
    crossing = lines.where & grown(clear, 3) & lines.is_ruling  # or the ruling would chop a stroke into specks
    marks = (without_specks(clear | crossing, _SPECK) & clear) | colored

    is_a_stroke = surface.drawn & ((dark > PALE) | ((dark > firm) & runs_one_way))
    is_firm = is_a_stroke | (dark > 2 * PALE) | ~is_dull(whitened)
    ink = hatching | washes | _main_groups(marks, dark, is_firm, sheet & ~clutter)
    is_inside = (depth_in(sheet) > _FRINGE) | ((dark > PALE) & ~is_dull(whitened))
    ink &= joined_to(grown(ink, _NEAR // 2), ink & is_inside)
    fading = visible & grown(ink, _NEAR)  # a stroke may go on more faintly
    return Figure(joined_to(ink | fading, ink) & sheet, lines, clutter, bool(hatching.any()))


def _darkest_strokes(dark: Pixels, visible: Mask) -> float:
    """However much faint dirt there is beside them."""
    darkest = np.sort(dark[visible])[::-1]
    return float(darkest[min(len(darkest) // 10, 5 * _LONG)])


def _runs_one_way(dark: Pixels) -> Mask:
    """As a stroke does, and no blotch."""
    across, down = (cv2.Sobel(blurred(dark, 0.8), -1, *way) for way in ((1, 0), (0, 1)))
    level, slanted, total = (blurred(each, 4) for each in (across**2 - down**2, 2 * across * down, across**2 + down**2))
    return np.asarray(cv2.magnitude(level, slanted) > _ONE_WAY * total)


def _is_fine(whitened: Pixels) -> Mask:
    """As a pencil's line is. Beside a crease, the paper slopes."""
    calm = blurred(whitened, 0.6)
    return np.asarray(most(without_marks(calm, _FINE) - calm) > most(without_marks(calm, _THIN) - calm) * 0.8)


def _hatching(strokes: Mask, is_fine: Mask, lines: Lines) -> Mask:
    """Many strokes close together were drawn, however pale they are, and so was all between them. Creases are few."""
    strokes = strokes & ~lines.where if lines.is_ruling else strokes
    crowd = np.zeros_like(strokes)
    for patch in patches(thick_parts(blurred(strokes, _THIN) > _CROWDED, _A_BAND), _LONG**2):
        if is_fine[patch & strokes].mean() > _SOME:  # or creases meet here
            crowd |= patch
    strokes = strokes & (crowd | ~lines.where)
    return shrunk(grown(strokes & joined_to(grown(strokes, _NEAR // 2), crowd) & grown(crowd, 2 * _LONG), _NEAR), _NEAR)


def _has_a_tint(whitened: Pixels, bare: Mask) -> Mask:
    tint = blurred(most(whitened) - least(whitened), 0.6)
    usual, grain = grain_of(tint, bare)
    return np.asarray(tint > usual + grain + FAINTEST)


def _main_groups(marks: Mask, dark: Pixels, is_firm: Mask, sheet: Mask) -> Mask:
    """Without a speck, a stain or a crease that lies apart, and would make the figure small."""
    ink, depth = np.zeros_like(marks), depth_in(sheet)
    weights = np.sqrt(dark.clip(0)) * (marks & ~shrunk(marks, 3))  # an area counts by its outline
    for reach in patches(grown(marks, _NEAR)):
        group = reach & marks
        share, darkest = weights[group].sum() / max(1, weights.sum()), np.percentile(dark[group], 90)
        is_sure = is_firm[group].mean() > 1 / 3
        is_at_the_edge = depth[group].max() < 2 * _NEAR or (darkest < PALE and depth[group].min() < 2 * _NEAR)
        least_share = (_MINOR if is_sure else _FAIR) if is_at_the_edge else (_STRAY if is_sure else _MINOR)
        is_a_stain = darkest < (FAINT if is_sure else CREASE)
        is_wide = (dark[group] > 1.5 * CREASE).sum() > _LONG**2
        if (share > least_share or is_wide) and not is_a_stain and not _is_a_pale_line(group, dark):
            ink |= group
    return ink


def _is_a_pale_line(group: Mask, dark: Pixels) -> bool:
    _, sides, _ = cv2.minAreaRect(hull_of(group))
    return min(sides) < _THIN and max(sides) > _LONG and bool(np.median(dark[group]) < PALE)
