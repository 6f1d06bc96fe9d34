"""Step 2: the sheet. Only a straight edge that shows in the photo ever cuts anything off."""

from dataclasses import dataclass

import cv2
import numpy as np

from ..colors import is_dull, is_scenery, may_be_white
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
    without_marks,
    without_specks,
)
from ..surface import FAINT, WIDEST_STROKE, Surface, levels
from .corners import quadrilaterals
from .edges import Edges
from .perspective import from_above

_SMALL = 0.25  # of the photo: a smaller sheet must look like paper
_SMALLEST_PART = 0.4  # for a sheet that runs out of the photo
_CLEAR, _BESIDE = 6, 20  # of an edge's own blur, and still near it
_NARROW = 50
_A_MARK = 60  # pixels
_FIRM, _OTHER_COLOR = 0.4, 0.3
_A_LITTLE, _MOSTLY = 0.1, 0.6


@dataclass(frozen=True)
class Sheet:
    area: Mask
    straightening: Pixels | None = None  # the matrix to a view from above, if all four edges show
    may_be_missed: bool = False  # there are edges like a sheet's, but not surely so

    @property
    def is_whole(self) -> bool:
        return self.straightening is not None


def find_sheet(surface: Surface) -> Sheet:
    edges = Edges.of(surface)
    for corners in quadrilaterals(edges, surface.plain):
        area = inside(corners, edges.shape)
        if not (_is_drawn(surface, area) or _has_paint_beside(surface, corners)):
            return Sheet(area, from_above(corners, edges.shape))
    long_edges = (edges.crests & edges.in_view).sum(1) > _MOSTLY * min(edges.shape)
    return Sheet(_without_table(surface, edges), may_be_missed=_has_a_corner(edges.normals[long_edges]))


def _has_a_corner(normals: Pixels) -> bool:
    return bool((np.abs(normals @ normals.T) < _A_LITTLE).any())


def _is_drawn(surface: Surface, area: Mask) -> bool:
    """A house or a robot has four corners too. Then there is more of the drawing on the ground round it."""
    outside = ~grown(area, _CLEAR)
    if not outside.any():
        return False
    own, around = (np.median(surface.ground[each], 0) for each in (area, outside))
    is_on_darker = around.min() < own.min() - FAINT
    if area.mean() < _SMALL and not (is_on_darker and may_be_white(own)):
        return True
    if is_on_darker or not may_be_white(around):  # only limbs tell, since things lie about on a table
        is_alike = most(np.abs(levels(surface.ground) - levels(own[None, None]))) < 2 * FAINT
        return bool(surface.plain[outside].mean() > _MOSTLY) and _has_loose(
            joined_to(is_alike, area) & outside, surface
        )
    darker = most(levels(without_marks(surface.ground, 4 * WIDEST_STROKE)) - levels(surface.photo))
    faint = FAINT + 3 * np.percentile(darker[rim(area.shape, _CLEAR)], 80)
    return any(_has_loose(without_specks(darker > level, _BESIDE) & outside, surface) for level in (faint, _FIRM))


def _has_loose(marks: Mask, surface: Surface) -> bool:
    """A thumb or a shadow comes in from the photo's edge."""
    loose = marks & ~joined_to(marks, rim(marks.shape, _CLEAR))
    return bool((loose & surface.crisp).sum() > _A_MARK)


def _has_paint_beside(surface: Surface, corners: Pixels) -> bool:
    """The table is the same on all sides. So where one has other colours, that edge is a painted horizon."""
    outside, colors = ~grown(inside(corners, surface.plain.shape), _CLEAR), []
    for start, end in zip(corners.astype(int), np.roll(corners, -1, 0).astype(int), strict=True):
        band = (cv2.line(np.zeros(outside.shape, np.uint8), start, end, 1, 2 * _BESIDE) > 0) & outside
        colors += [surface.photo[band].mean(0)] if band.any() else []
    if not colors:
        return False
    change = np.log(colors) - np.median(np.log(colors), 0)
    return bool((np.ptp(change, axis=1) > _OTHER_COLOR).any())


def _without_table(surface: Surface, edges: Edges) -> Mask:
    """For a sheet that runs out of the photo. Beyond a real edge there is no more paper, and no sky or grass."""
    area, paper = np.ones(edges.shape, bool), surface.middle_part()
    if not may_be_white(white := np.median(surface.ground[paper], 0)):
        return area
    colors, places = blurred(surface.photo, 2) / white, np.indices(edges.shape)[::-1]
    is_darker, looks_dull, may_be_painted = least(colors) < 1 - 2 * FAINT, is_dull(colors), is_scenery(colors)
    for normal, distance in edges.across_the_photo():
        beyond = np.tensordot(normal, places, 1) - distance
        outside = beyond > 2
        if not outside.any() or shrunk(paper, 2)[outside].mean() > 2 * _A_LITTLE:
            continue
        is_table = looks_dull if beyond.max() > _NARROW else ~may_be_painted | (beyond.max() < _BESIDE)
        line = np.abs(beyond) < 0.5
        is_out_of_focus = line.sum() > _MOSTLY * max(area.shape) and surface.plain[outside].mean() < _MOSTLY
        is_no_shadow = is_out_of_focus or surface.crisp[line].mean() > _MOSTLY
        if is_no_shadow and (is_table & is_darker)[outside].mean() > _MOSTLY:
            area &= beyond < 0
    return area if area.mean() > _SMALLEST_PART else np.ones_like(area)
