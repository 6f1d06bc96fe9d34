"""Step 2: the sheet. Only a straight edge that shows in the photo ever cuts anything off."""

from dataclasses import dataclass

import cv2
import numpy as np

from .colors import is_dull, may_be_white
from .edges import Edges
from .masks import Mask, Pixels, blurred, grown, inside, joined_to, least, most, rim, shrunk, without_specks
from .perspective import from_above
from .surface import FAINT, WIDEST_STROKE, Surface, levels

_SMALL = 0.25  # of the photo: a smaller sheet must look like paper
_SMALLEST_PART = 0.4  # for a sheet that runs out of the photo
_CLEAR = 6  # of an edge's own blur and shadow
_A_MARK = 100  # pixels
_FIRM = 0.3  # darker than a table's grain
_A_STEP = 0.3
_MOSTLY = 0.6


@dataclass(frozen=True)
class Sheet:
    area: Mask
    straightening: Pixels | None = None  # the matrix to a view from above, if all four edges show

    @property
    def is_whole(self) -> bool:
        return self.straightening is not None


def find_sheet(surface: Surface) -> Sheet:
    edges = Edges.of(surface)
    for corners in edges.quadrilaterals():
        area = inside(corners, edges.shape)
        if not _is_drawn(surface, area):
            return Sheet(area, from_above(corners, edges.shape))
    return Sheet(_without_table(surface, edges))


def _is_drawn(surface: Surface, area: Mask) -> bool:
    """A house or a robot has four corners too. Then there is more of the drawing on the ground round it."""
    outside = ~grown(area, _CLEAR)
    if not outside.any():
        return False
    own, around = (np.median(surface.ground[each], 0) for each in (area, outside))
    is_on_darker = around.min() < own.min() - FAINT
    if area.mean() < _SMALL and not (is_on_darker and may_be_white(own)):
        return True
    if is_on_darker or not may_be_white(around):
        marks = joined_to(_is_like(surface, own), area) & (surface.plain[outside].mean() > _MOSTLY)
    else:
        paper = cv2.morphologyEx(surface.ground, cv2.MORPH_CLOSE, np.ones((4 * WIDEST_STROKE + 1,) * 2, np.uint8))
        marks = without_specks(most(levels(paper) - levels(surface.photo)) > _FIRM + surface.noise, _CLEAR)
    marks &= outside
    return bool((marks & ~joined_to(marks, rim(area.shape, _CLEAR))).sum() > _A_MARK)


def _without_table(surface: Surface, edges: Edges) -> Mask:
    """For a sheet that runs out of the photo. Beyond a real edge there is no more paper, and no sky or grass."""
    area = np.ones(edges.shape, bool)
    paper = surface.middle_part()
    white, places = np.median(surface.ground[paper], 0), np.indices(edges.shape)[::-1]
    looks_dull = is_dull(blurred(surface.photo, 2) / white)
    is_darker = least(surface.ground) < white.min() - FAINT
    shares = ((edges.seen > _A_STEP) & edges.in_view).sum(1) / edges.in_view.sum(1).clip(1)
    for normal, distance in zip(edges.normals[shares > _MOSTLY], edges.distances[shares > _MOSTLY], strict=True):
        beyond = np.tensordot(normal, places, 1) - distance
        beyond *= -np.sign(np.median(beyond[paper]))
        outside, line = beyond > 2, np.abs(beyond) < 1
        if outside.any() and shrunk(paper, 2)[outside].mean() < 0.1 and grown(surface.crisp, 2)[line].mean() > _MOSTLY:
            if (looks_dull & is_darker)[outside].mean() > _MOSTLY:
                area &= beyond < 0
    return area if area.mean() > _SMALLEST_PART else np.ones_like(area)


def _is_like(surface: Surface, color: Pixels) -> Mask:
    return np.asarray(most(np.abs(levels(surface.ground) - levels(color[None, None]))) < 2 * FAINT)
