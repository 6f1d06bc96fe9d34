"""Reasons not to believe an edge, because something that was drawn lies beyond it."""

import cv2
import numpy as np

from ..colors import is_dull, may_be_white
from ..masks import (
    Mask,
    Pixels,
    blurred,
    grown,
    inside,
    joined_to,
    least,
    most,
    rim,
    shrunk,
    square,
    without_marks,
    without_specks,
)
from ..surface import FAINT, WIDEST_STROKE, Surface, levels

_CLEAR, _BESIDE = 6, 20  # of an edge's own blur, and still near it
_SMALL = 0.3  # of the photo: a smaller sheet must look like paper
_A_MARK, _A_LIMB = 60, 10  # pixels in all, and across
_FIRM, _DIM = 0.35, 0.3
_SAME_COLOR, _APART, _OTHER_COLOR = 0.15, 0.25, 0.35
_GREY_PAPER = 0.84
_SLANTED = 1.4  # a side, to the one opposite
_A_LITTLE, _MOSTLY = 0.1, 0.6


def is_no_sheet(surface: Surface, corners: Pixels) -> bool:
    """A house or a robot has four corners too, and so has the paper between a sky and its grass."""
    area = inside(corners, surface.plain.shape)
    if not (outside := ~grown(area, _CLEAR)).any():
        return False
    own, around = (np.median(surface.ground[each], 0) for each in (area, outside))
    is_on_darker = around.min() < own.min() - FAINT
    is_on_a_lid = least(surface.photo)[outside].min() > own.min() > _GREY_PAPER * around.max()  # a scanner's
    if area.mean() < _SMALL and not ((is_on_darker or is_on_a_lid) and may_be_white(own) and own.min() > _DIM):
        return True
    sides = np.linalg.norm(corners - np.roll(corners, 1, 0), axis=1)
    if np.abs(own - around).max() < FAINT and (sides / np.roll(sides, 2)).max() > _SLANTED:
        return True  # creases that meet by chance
    is_alike = bool(min(_tint(own / around), _tint(around)) < _SAME_COLOR)
    is_paler_paper = may_be_white(own) and bool((own > around + FAINT).any())
    may_be_on_paper = may_be_white(around) and not is_on_darker and not is_paler_paper
    if may_be_on_paper and _has_marks(surface, outside, is_alike):
        return True
    return _has_paint_beside(surface, corners, outside) or cuts_the_figure(surface, area)


def cuts_the_figure(surface: Surface, area: Mask) -> bool:
    """Its outline or its colour goes on beyond the edge."""
    if not (outside := ~grown(area, _CLEAR)).any():
        return False
    steps = most(cv2.morphologyEx(levels(surface.photo), cv2.MORPH_GRADIENT, square(3)))
    outlines = grown(steps > _FIRM + surface.noise, 1) & outside
    limbs = joined_to(outlines, grown(area, _CLEAR + 2))
    is_plain = surface.plain[outside].mean() > _MOSTLY and surface.drawn[outside].mean() < _A_LITTLE
    return (is_plain and _are_loose(limbs, surface)) or _color_runs_across(surface, area, outside)


def _color_runs_across(surface: Surface, area: Mask, outside: Mask) -> bool:
    edge = grown(area, 1) & ~area
    bands = shrunk(area, 2) & grown(~area, _CLEAR), ~grown(area, 2) & ~outside
    inner, outer = (blurred(surface.photo * band[..., None], 3)[edge] + 1e-6 for band in bands)
    table = np.median(surface.photo[outside], 0)
    white = np.percentile(surface.ground[::4, ::4], 97, (0, 1))
    is_paint = ~is_dull(inner / white / most(inner / white)[:, None]) & (_tint(inner / table) > _OTHER_COLOR)
    is_rare = _tint(outer / table) > max(_OTHER_COLOR, 1.5 * np.percentile(_tint(surface.photo[outside] / table), 75))
    return bool((is_paint & is_rare & (_tint(inner / outer) < _SAME_COLOR)).sum() > _A_LIMB)


def _has_marks(surface: Surface, outside: Mask, is_alike: bool) -> bool:
    """On a ground that is white, or like the sheet itself, the faintest count."""
    darker = most(levels(without_marks(surface.ground, 4 * WIDEST_STROKE)) - levels(surface.photo))
    faint = FAINT + 3 * np.percentile(darker[rim(outside.shape, _CLEAR)], 80) if is_alike else _FIRM
    return any(_are_loose(without_specks(darker > level, _BESIDE) & outside, surface) for level in (faint, _FIRM))


def _are_loose(marks: Mask, surface: Surface) -> bool:
    """A thumb or a shadow comes in from the photo's edge."""
    loose = marks & ~joined_to(grown(marks, _CLEAR), rim(marks.shape, _CLEAR))
    return bool((loose & surface.crisp).sum() > _A_MARK)


def _has_paint_beside(surface: Surface, corners: Pixels, outside: Mask) -> bool:
    """The table is the same on all sides, though each may show other stripes of a cloth."""
    ranges = []
    for start, end in zip(corners.astype(int), np.roll(corners, -1, 0).astype(int), strict=True):
        band = (cv2.line(np.zeros(outside.shape, np.uint8), start, end, 1, 2 * _BESIDE) > 0) & outside
        if band.sum() > _BESIDE**2:
            colors = np.log(surface.photo[band])
            ranges.append(np.percentile(colors - np.roll(colors, 1, 1), (15, 50, 85), 0))
    return any(np.max([own - high, low - own]) > _APART for _, own, _ in ranges for low, _, high in ranges)


def _tint(ratios: Pixels) -> Pixels:
    """How far two colours differ in more than their lightness."""
    tint: Pixels = np.log(most(ratios) / least(ratios))
    return tint
