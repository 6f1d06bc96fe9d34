"""Step 2: the sheet. Only a straight edge that shows in the photo ever cuts anything off."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..colors import is_dull, is_scenery, may_be_white
from ..masks import Mask, Pixels, blurred, grown, inside, least, most, rim, shrunk
from ..surface import FAINT, Surface
from .corners import quadrilaterals
from .doubts import cuts_the_figure, is_no_sheet
from .edges import Edges, turned
from .perspective import from_above

_SMALLEST_PART = 0.4  # of the photo, for a sheet that runs out of it
_A_SLIVER, _NARROW, _WIDE = 20, 50, 170  # how much table shows. More than that lies below a horizon
_FINE_PATTERN = 4.5
_A_LITTLE, _MOSTLY = 0.2, 0.6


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
    may_be_missed = _has_three_sides(edges)
    for corners in _candidates(surface, edges):
        area = inside(corners, edges.shape)
        if not (is_no_sheet(surface, corners) or _may_be_a_body(surface, area)):
            return Sheet(area, from_above(corners, edges.shape), _may_follow_a_cloth(edges, corners, area))
        may_be_missed |= bool(area.mean() > _A_LITTLE)
    return Sheet(_without_table(surface, edges), may_be_missed=may_be_missed)


def _may_follow_a_cloth(edges: Edges, corners: Pixels, area: Mask) -> bool:
    """A side runs on beyond the sheet, so it may be a stripe of the cloth that lies beside the true one."""
    if edges.pattern()[~area].sum() < _A_LITTLE * (~area).sum():
        return False
    along = np.arange(edges.seen.shape[1]) - edges.seen.shape[1] // 2
    for ends in np.stack([corners, np.roll(corners, 1, 0)], 1):
        side = np.abs(ends @ edges.normals.T - edges.distances).max(0).argmin()
        first, last = np.sort(ends @ turned(edges.normals)[side])
        beyond = edges.in_view[side] & ((along < first) | (along > last))
        if edges.crests[side, beyond].sum() > max(_A_SLIVER, _MOSTLY * beyond.sum()):
            return True
    return False


def _may_be_a_body(surface: Surface, area: Mask) -> bool:
    """A figure's square one, which is small and has whiter paper round it. All of that would be cut away."""
    if area.mean() > _A_LITTLE:
        return False
    whiteness = least(surface.photo)
    return bool(np.percentile(whiteness[~area], 98) > (1 + 2 * FAINT) * np.median(whiteness[area]))


def _candidates(surface: Surface, edges: Edges) -> Iterator[Pixels]:
    """A finely patterned cloth has more edges than we look at, until it is blurred away."""
    yield from quadrilaterals(edges, surface.plain)
    if surface.plain[rim(edges.shape, _A_SLIVER)].mean() < _A_LITTLE:
        for corners in quadrilaterals(Edges.of(surface, _FINE_PATTERN), surface.plain):
            if surface.plain[inside(corners, edges.shape)].mean() > _MOSTLY:
                yield corners


def _has_three_sides(edges: Edges) -> bool:
    is_long = (edges.crests & edges.in_view).sum(1) > _MOSTLY * min(edges.shape)
    normals, feet = edges.normals[is_long], (edges.normals * edges.distances[:, None])[is_long]
    cosines, gaps = np.abs(normals @ normals.T), np.linalg.norm(feet - feet[:, None], axis=2)
    is_opposite = (cosines > 1 - _A_LITTLE) & (gaps > _MOSTLY * min(edges.shape))
    return bool((is_opposite.any(1) & (cosines < _A_LITTLE).any(1)).any())


def _without_table(surface: Surface, edges: Edges) -> Mask:
    """For a sheet that runs out of the photo. Beyond a real edge there is no more paper, and no sky or grass."""
    area, paper = np.ones(edges.shape, bool), surface.middle_part()
    if not may_be_white(white := np.median(surface.ground[paper], 0)):
        return area
    colors, places = blurred(surface.photo, 2) / white, np.indices(edges.shape)[::-1]
    is_darker, looks_dull, may_be_painted = least(colors) < 1 - 2 * FAINT, is_dull(colors), is_scenery(colors)
    may_be_painted |= ~surface.plain & is_scenery(colors / most(colors)[..., None])  # crayon in the shade
    for normal, distance in edges.across_the_photo():
        beyond = np.tensordot(normal, places, 1) - distance
        outside, line, width = beyond > 2, np.abs(beyond) < 0.5, beyond.max()
        if not (2 < width < _WIDE and line.any()) or shrunk(paper, 2)[outside].mean() > _A_LITTLE:
            continue
        beside_paper = grown(paper, _A_SLIVER // 2)[line].mean()
        if width > _NARROW:
            is_table = looks_dull & (beside_paper > _MOSTLY)
        else:
            is_table = ~may_be_painted | (width < _A_SLIVER and beside_paper > _MOSTLY)
        is_out_of_focus = line.sum() > _MOSTLY * max(area.shape) and surface.plain[outside].mean() < _MOSTLY
        is_no_shadow = is_out_of_focus or surface.crisp[line].mean() > _MOSTLY
        is_an_edge = is_no_shadow and (is_table & is_darker)[outside].mean() > _MOSTLY
        if is_an_edge and not cuts_the_figure(surface, beyond < 0):
            area &= beyond < 0
    return area if area.mean() > _SMALLEST_PART else np.ones_like(area)
