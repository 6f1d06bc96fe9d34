"""Step 2: the sheet. Only a straight edge that shows in the photo ever cuts anything off."""

from dataclasses import dataclass

import cv2
import numpy as np

from .colors import is_dull
from .masks import Mask, Pixels, blurred, grown, hull_of, inside, joined_to, most, outline_of, rim, shrunk, thick_parts
from .perspective import from_above, quadrilateral_round
from .surface import FAINT, Surface, levels

_BORDER = 3  # of the photo, where an outline is no edge of the sheet
_TABLE_RIM = 12
_COLOR_STEPS = 20
_SMALLEST_SHEET, _SMALLEST_PART = 0.05, 0.4  # of the photo: a whole sheet, and one that runs out of it
_BULGE = 35  # where a pattern on the table runs into the paper
_CLEAN_FIT = 0.96
_MOST_SKEW = 28  # degrees that a sheet's corner may seem to be off square
_SHORTEST_EDGE = 50
_SEEN = 0.65  # of an edge; a thumb or the figure may hide the rest
_A_MARK = 40  # pixels


@dataclass(frozen=True)
class Sheet:
    area: Mask
    straightening: Pixels | None = None  # the matrix to a view from above, if all four edges show

    @property
    def is_whole(self) -> bool:
        return self.straightening is not None


def find_sheet(surface: Surface) -> Sheet:
    middle = surface.middle_part()
    guesses = _unlike_the_table(surface, middle), grown(middle, 2)
    for guess in guesses:
        if (corners := _corners(guess)) is not None and not _cuts_the_drawing(surface, guess, corners):
            return Sheet(inside(corners, middle.shape), from_above(corners, middle.shape))
    return Sheet(_without_table(surface, middle))


def _unlike_the_table(surface: Surface, middle: Mask) -> Mask:
    """The middle, with all beside it whose colour does not show along the photo's edge."""
    colors = blurred(surface.photo, 1)
    table = rim(middle.shape, _TABLE_RIM) & ~grown(middle, 4)
    seen = cv2.calcHist([colors], [0, 1, 2], table.astype(np.uint8), [_COLOR_STEPS] * 3, [0, 1.001] * 3)
    steps = (colors * (_COLOR_STEPS / 1.001)).astype(int)
    is_new = seen[steps[..., 0], steps[..., 1], steps[..., 2]] < 3
    return joined_to(thick_parts(shrunk(grown(is_new | middle, 1), 1), 15), middle) | middle


def _corners(guess: Mask) -> Pixels | None:
    """Clockwise from the top left, if the outline is that of a sheet whose four edges all show."""
    solid = thick_parts(~joined_to(~grown(guess, 1), rim(guess.shape, 1)), _BULGE)
    if solid.mean() < _SMALLEST_SHEET or len(hull := hull_of(solid)) < 4:
        return None
    corners = quadrilateral_round(hull)
    if solid.sum() < _CLEAN_FIT**2 * cv2.contourArea(corners):
        return None
    if cv2.contourArea(hull) < _CLEAN_FIT * cv2.contourArea(corners):
        return None
    corners = cv2.convexHull(corners).reshape(-1, 2)
    sides = np.roll(corners, -1, 0) - corners
    headings = np.degrees(np.arctan2(sides[:, 1], sides[:, 0]))
    skews = np.abs((np.roll(headings, -1) - headings) % 360 - 90)
    if len(corners) != 4 or skews.max() > _MOST_SKEW or any(_is_on_border(each, guess) for each in corners + sides / 2):
        return None
    return np.roll(corners, -np.abs(headings).argmin(), 0)


def _cuts_the_drawing(surface: Surface, guess: Mask, corners: Pixels) -> bool:
    """A house or a robot has four corners too. Then there is more of the drawing on the plain ground round it."""
    outside = ~grown(inside(corners, guess.shape), _TABLE_RIM // 2)
    if not outside.any() or surface.plain[outside].mean() < 0.5:
        return False
    marks = grown(surface.drawn & (surface.strokes > 4 * FAINT) | surface.edges & surface.crisp, 2) & outside
    islands = marks & ~joined_to(marks, rim(guess.shape, _TABLE_RIM))
    ground = np.median(surface.ground[outside], 0)
    if ground.min() < np.percentile(surface.ground[guess].min(1), 90) - FAINT:  # on a darker table, things lie about
        islands = joined_to(islands, grown(~outside, 1)) & ~grown(~outside, _TABLE_RIM)
    return bool(islands.sum() > 4 * _A_MARK)


def _without_table(surface: Surface, middle: Mask) -> Mask:
    """For a sheet that runs out of the photo. Beyond a real edge there is no more paper, and no sky or grass."""
    white = np.median(surface.ground[middle], 0)
    paper = grown(middle, 3)
    is_alike = surface.plain & (most(np.abs(levels(surface.ground) - levels(white[None, None]))) < 2 * FAINT)
    looks_dull = is_dull(blurred(surface.photo, 2) / white)
    is_edge = grown(surface.edges, 2) & grown(outline_of(paper), 3)
    down, across = np.indices(middle.shape)
    area = np.ones_like(middle)
    corners = cv2.approxPolyDP(hull_of(paper), 3, closed=True).reshape(-1, 2)
    for start, end in zip(corners, np.roll(corners, -1, 0), strict=True):
        (right, below), length = end - start, np.hypot(*(end - start))
        if length < _SHORTEST_EDGE or _is_on_border((start + end) / 2, middle):
            continue
        beyond = ((across - start[0]) * below - (down - start[1]) * right) / length
        outside = beyond > 3
        if not outside.any() or is_edge[np.abs(beyond) < 1].mean() < _SEEN**2:
            continue
        is_darker = np.median(surface.ground[outside], 0).min() < white.min()
        if is_darker and looks_dull[outside].mean() > _SEEN and is_alike[outside].mean() < 0.1:
            area &= beyond < 0
    return area if area.mean() > _SMALLEST_PART else np.ones_like(area)


def _is_on_border(point: Pixels, photo: Mask) -> bool:
    return bool(((point < _BORDER) | (point >= np.array(photo.shape[::-1]) - _BORDER)).any())
