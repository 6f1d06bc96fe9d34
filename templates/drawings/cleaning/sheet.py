"""Finding the sheet in a photo, and how to look straight at it."""

from dataclasses import dataclass
from itertools import combinations

import cv2
import numpy as np

from .masks import (
    Mask,
    Pixels,
    blurred,
    continued,
    distance_to,
    grown,
    hull_of,
    inside,
    joined_to,
    patches,
    rim,
    shrunk,
    thick_parts,
    tilt_of,
)
from .paper import Surface

_EDGE = 3  # of the photo, where an outline is no edge of the sheet
_SMALLEST_SHEET, _SMALLEST_WHOLE_SHEET = 0.3, 0.05  # of the photo
_WIDEST_GAP = 40  # that a stroke or a shadow's edge makes between two parts of the paper
_BULGE = 35  # where a pattern on the table runs into the paper
_CLEAN_FIT = 0.96
_MOST_SKEW = 28  # degrees that a sheet's corner may seem to be off square
_SQUARE = 5
_SHORTEST_EDGE = 90
_FOCAL_LENGTH = 0.8  # of a phone's camera, in long sides of its photo
_USUAL_RATIOS = (2**-0.5, 1, 2**0.5)
_MOST_TILT = 35
_COLOR_STEPS = 20


@dataclass(frozen=True)
class FoundSheet:
    area: Mask
    straightening: Pixels | None  # the matrix from the study copy to a view from above, if the edges tell it
    is_whole: bool = False
    is_found: bool = True  # or else it stands for the whole photo

    @property
    def is_certain(self) -> bool:
        """A small rectangle in a photo may as well be a window or a tile."""
        return self.is_whole and bool(self.area.mean() > 0.2)


def find_sheet(surface: Surface, paper: Mask) -> FoundSheet:
    """`paper` is some of its paper. Shadows, and colours that run up to its edge, hide the rest."""
    _, is_relit = surface.against(paper)
    plain = paper.copy()  # with its shadows, and a table that looks like one
    for part in surface.plain_parts:
        if is_relit[part].mean() > 0.7 and distance_to(plain)[part].min() < _WIDEST_GAP:
            plain |= part
    for found in (_unlike_the_table(surface, paper), paper):
        if (corners := _corners(found)) is not None:
            area = inside(corners, paper.shape)
            if area.mean() > _SMALLEST_WHOLE_SHEET and not _cuts_the_figure(surface, area, plain, is_relit):
                return FoundSheet(area, _from_above(corners, paper.shape), is_whole=True)
    area = inside(hull_of(grown(plain, 1)), paper.shape)
    if area.mean() < _SMALLEST_SHEET or not surface.plain_parts:
        return FoundSheet(np.ones_like(paper), None, is_found=False)
    return FoundSheet(_with_crayon_beside(surface, area, paper), _turned_upright(hull_of(paper), paper.shape))


def _with_crayon_beside(surface: Surface, area: Mask, paper: Mask) -> Mask:
    """Where the sheet fills the picture, a sky, grass or a corner's sun hide its paper as a table would."""
    if area[rim(area.shape, 5 * _EDGE)].mean() < 0.15:
        return area
    red, green, blue = cv2.split(blurred(surface.photo / continued(surface.ground, paper), 2))
    is_yellow = (green > 0.75 * red) & (blue < 0.5 * red) & (red > 0.8)
    is_wood = (red > green) & (green > blue)
    is_scribbled = (blurred(surface.strokes, 4) > 0.06) & (np.maximum(np.maximum(red, green), blue) > 0.6) & ~is_wood
    is_crayon = thick_parts(grown(is_yellow | is_scribbled, 2), 11)
    crayon = joined_to(is_crayon & ~area, grown(area, 3))
    for part in patches(crayon, least=0.001 * area.size):
        wider = inside(hull_of(area | part), area.shape)
        if (is_crayon & wider & ~area).sum() > 0.7 * (wider & ~area).sum():
            area = wider
    return area


def without_thumbs(surface: Surface, sheet: Mask, bare: Mask, light: Pixels) -> Mask:
    """A thumb or a corner of the table is thick, smooth and brown or dark, and goes on beyond the sheet."""
    red, green, blue = cv2.split(surface.ground / light)
    is_brown = (red > green * 1.1) & (red < green * 2.2) & (green > blue * 0.8) & (green < blue * 1.6)
    suspects = thick_parts((is_brown | (np.maximum(red, blue) < 0.3)) & ~bare, 9)
    beyond = ~grown(sheet, 7) | rim(sheet.shape, _EDGE)
    grain = 0.05 + 2 * np.median(surface.strokes[bare])
    for part in patches(joined_to(suspects, beyond) & sheet, least=30):
        if np.percentile(surface.strokes[part], 30) < grain and part.sum() < 0.08 * sheet.sum():
            sheet = sheet & (distance_to(part) > 12)
    return sheet


def _cuts_the_figure(surface: Surface, area: Mask, plain: Mask, is_relit: Mask) -> bool:
    """Then one of its edges is a shadow's. A thumb lies across an edge too, but comes from outside the photo."""
    marks = grown((surface.strokes > 0.05 + 2 * np.median(surface.strokes[plain])) | thick_parts(~is_relit, 5), 1)
    marks &= ~joined_to(marks, rim(area.shape, _EDGE))
    beyond = joined_to(marks, shrunk(area, 10)) & ~grown(area, 8)
    return bool((beyond & grown(plain, 8)).sum() > 40)


def _unlike_the_table(surface: Surface, paper: Mask) -> Mask:
    """The paper with all beside it whose colour does not show along the photo's edge."""
    colors = blurred(surface.photo, 1)
    table = rim(paper.shape, 4 * _EDGE) & ~grown(paper, 4)
    bins, ranges = [_COLOR_STEPS] * 3, [0, 1.001] * 3
    seen = cv2.calcHist([colors], [0, 1, 2], table.astype(np.uint8), bins, ranges)
    steps = (colors * (_COLOR_STEPS / 1.001)).astype(int)
    is_new = seen[steps[..., 0], steps[..., 1], steps[..., 2]] < 3
    return joined_to(thick_parts(shrunk(grown(is_new | paper, 1), 1), 15), paper) | paper


def _corners(found: Mask) -> Pixels | None:
    """Clockwise from the top left, if the outline is that of a sheet whose four edges all show."""
    shape = found.shape
    solid = thick_parts(~joined_to(~grown(found, 1), rim(shape, 1)), _BULGE)
    if not solid.any() or len(hull := hull_of(solid)) < 4:
        return None
    corners = _quadrilateral_round(hull)
    if cv2.contourArea(hull) < _CLEAN_FIT * cv2.contourArea(corners):
        return None
    corners = cv2.convexHull(corners).reshape(-1, 2)
    sides = np.roll(corners, -1, 0) - corners
    headings = np.degrees(np.arctan2(sides[:, 1], sides[:, 0]))
    skews = np.abs((np.roll(headings, -1) - headings) % 360 - 90)
    if len(corners) != 4 or skews.max() > _MOST_SKEW or _on_the_edge(corners + sides / 2, shape).any():
        return None
    return np.roll(corners, -np.abs(headings).argmin(), 0)


def _quadrilateral_round(hull: Pixels) -> Pixels:
    """Side after side gives way to its two neighbours, which run on until they meet. First the one that adds least."""
    corners = hull.reshape(-1, 2).astype(np.float32)
    while len(corners) > 4:
        sides = np.roll(corners, -1, 0) - corners
        before, after = np.roll(sides, 1, 0), np.roll(sides, -1, 0)
        with np.errstate(all="ignore"):  # parallel neighbours never meet
            run_on = before * (_cross(sides, after) / _cross(before, after))[:, None]
            gone = int(np.nanargmin(np.abs(_cross(sides, run_on))))
        corners[gone] += run_on[gone]
        corners = np.delete(corners, (gone + 1) % len(corners), 0)
    return corners


def _cross(first: Pixels, second: Pixels) -> Pixels:
    product: Pixels = first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0]
    return product


def _on_the_edge(points: Pixels, shape: tuple[int, ...]) -> Mask:
    is_on: Mask = ((points < _EDGE) | (points >= np.array(shape[1::-1]) - _EDGE)).any(1)
    return is_on


def _from_above(corners: Pixels, shape: tuple[int, ...]) -> Pixels:
    """The sheet's true proportions come from where its edges point, as seen through an ordinary lens."""
    square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
    lens = (corners - np.array(shape[1::-1]) / 2) / (_FOCAL_LENGTH * max(shape))
    across, down, _ = np.linalg.norm(cv2.getPerspectiveTransform(square, lens.astype(np.float32)), axis=0)
    sides = np.linalg.norm(np.roll(corners, -1, 0) - corners, axis=1)
    ratio = across / down
    if abs(np.log(ratio * sides[1::2].sum() / sides[::2].sum())) > 0.2:  # so steep a view depends too much on the lens
        ratio = min(_USUAL_RATIOS, key=lambda usual: abs(np.log(usual / ratio)))
    size = np.array([ratio, 1]) * np.sqrt(cv2.contourArea(corners) / ratio)
    return cv2.getPerspectiveTransform(corners, (square * size).astype(np.float32))


def _turned_upright(hull: Pixels, shape: tuple[int, ...]) -> Pixels | None:
    """By two edges that are square or parallel to each other. One alone may be a shadow's."""
    corners = cv2.approxPolyDP(hull, 3, closed=True).reshape(-1, 2)
    sides = np.roll(corners, -1, 0) - corners
    middles = corners + sides / 2
    is_an_edge = (np.linalg.norm(sides, axis=1) > _SHORTEST_EDGE) & ~_on_the_edge(middles, shape)
    edges = sorted(zip(sides[is_an_edge], middles[is_an_edge], strict=True), key=lambda edge: -np.hypot(*edge[0]))
    for (way, middle), (other_way, other_middle) in combinations(edges, 2):
        (across, down), (x, y) = way / np.hypot(*way), other_middle - middle
        is_in_line = abs(across * y - down * x) < _SHORTEST_EDGE / 3
        tilts = tilt_of(np.array([way, other_way]))
        if not is_in_line and np.ptp(tilts) < _SQUARE and abs(tilts.mean()) < _MOST_TILT:
            return turning(float(tilts.mean()))
    return None


def turning(tilt: float) -> Pixels:
    return np.vstack([cv2.getRotationMatrix2D((0, 0), tilt, 1), (0, 0, 1)])
