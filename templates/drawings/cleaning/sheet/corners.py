"""Four straight edges that end where they meet, as a sheet's do."""

import numpy as np

from ..masks import Mask, Pixels
from .edges import SEEN, Edges, turned

_SHORTEST = 90
_BEYOND = (6, 30)  # the stretch past a corner, where the edge should have ended
_RUNNING_ON = 0.7  # of the edge's own clearness
_MOST_SKEW = 28  # degrees that a corner may seem to be off square
_OUT_OF_VIEW = 25  # a corner may be so far outside the photo
_ON_A_CLOTH, _EXACT, _VERY_EXACT = 0.45, 0.68, 0.85  # of an edge lies on its line
_OVERRUN, _PATTERNED = 0.3, 0.2  # what is left of the merit then
_INWARDS = (0.05, 0.08, 0.11)  # of the way to the middle
_STANDING_OUT = 0.4
_MOST_SIDES, _LIKELY, _BEST = 3000, 200, 5


def quadrilaterals(edges: Edges, plain: Mask) -> list[Pixels]:
    """The corners of each, clockwise from the top left. The first is large and clear, and holds no cloth."""
    corners, is_a_corner = _crossings(edges)
    places = ((corners * turned(edges.normals)[:, None]).sum(2) + edges.seen.shape[1] // 2).astype(int)
    # Entry i, j, k is about the stretch of edge i from edge j to edge k.
    start, end = np.broadcast_arrays(places[:, :, None], places[:, None])
    clearness, beyond = _mean(edges.seen, start, end), [end + np.sign(end - start) * far for far in _BEYOND]
    runs_on = _mean(edges.seen * edges.crests, *beyond) > _RUNNING_ON * clearness * _mean(edges.in_view, *beyond)
    runs_back = runs_on.transpose(0, 2, 1)
    is_a_side = is_a_corner[:, :, None] & is_a_corner[:, None] & (np.abs(end - start) > _SHORTEST)
    exactness = _mean(edges.crests, start, end)
    is_a_side &= (_mean(edges.seen > 0, start, end) > SEEN) & (exactness > _ON_A_CLOTH)
    merit = is_a_side * np.abs(end - start) * clearness * exactness**2 / (1 + runs_on) / (1 + runs_back)

    sides = _rings(merit)
    stretches = sides, np.roll(sides, 1, 1), np.roll(sides, -1, 1)
    is_overrun = np.any(runs_on[stretches] & np.roll(runs_back[stretches], 2, 1), 1)  # as a painted horizon is
    merits = merit[stretches].prod(1) * np.where(is_overrun, _OVERRUN, 1)
    likely = np.argsort(-merits)[:_LIKELY]
    outlines, no_pattern = corners[sides[likely], stretches[1][likely]], ~edges.pattern()
    # Among many edges, four meet by chance. So a sheet that is painted all over must show its own very well.
    is_exact = exactness[stretches].min(1) > np.where(is_overrun, _VERY_EXACT, _EXACT)
    is_sure = is_exact[likely] | (_shares(plain, outlines).mean(1) > SEEN)
    # Or it must be the best of all, and stand out from a cloth or a plain table.
    stands_out = (_shares(no_pattern, outlines) - _shares(no_pattern, outlines, -1)).mean(1) > _STANDING_OUT
    stands_out |= ~np.take(is_overrun, likely) & (_shares(plain, outlines, -1).min(1) > SEEN)
    best: list[Pixels] = []
    for each in np.argsort(-merits[likely] * (_PATTERNED + _shares(no_pattern, outlines)).prod(1) ** 2):
        if len(best) < _BEST and (is_sure[each] or (stands_out[each] and not best)):
            ring = _to_its_end(sides[likely[each]], places, exactness, is_a_side)
            outline = _clockwise(corners[ring, np.roll(ring, 1)])
            best += [outline] if all(np.abs(outline - other).max() > _BEYOND[0] for other in best) else []
    return best


def _to_its_end(ring: Pixels, places: Pixels, exactness: Pixels, is_a_side: Mask) -> Pixels:
    """A side is a painted horizon if both its neighbours go on, however faintly, and a further edge joins them."""
    for _ in range(4):
        side, left, opposite, right = ring
        past = places[[left, right]] - places[[left, right], side, None]
        is_further = (past * -np.sign(past[:, opposite, None]) > _BEYOND[1]).all(0)
        is_joined = exactness[[left, right], side].mean(0) > _EXACT
        ends = exactness[:, left, right] * (is_a_side[:, left, right] & is_further & is_joined)
        ring = np.array([left, opposite, right, ends.argmax() if ends.max() > _VERY_EXACT else side])
    return ring


def _rings(merit: Pixels) -> Pixels:
    """Each four edges that can be one another's neighbours, once."""
    is_a_side = merit > 0
    tops = np.argwhere(np.triu(is_a_side))
    top, left, right = tops[np.argsort(-merit[tuple(tops.T)])[:_MOST_SIDES]].T
    closes = is_a_side[:, left, right].T & is_a_side[left, top] & is_a_side[right, top]
    which, bottom = np.nonzero(closes)
    rings = np.stack([top[which], right[which], bottom, left[which]], 1)
    _, first = np.unique(np.sort(rings), axis=0, return_index=True)
    distinct: Pixels = rings[first]
    return distinct


def _crossings(edges: Edges) -> tuple[Pixels, Pixels]:
    normals, distances = edges.normals, edges.distances
    sines, cosines = turned(normals) @ normals.T, normals @ normals.T
    is_square = np.abs(sines) > np.cos(np.radians(_MOST_SKEW))
    ways = (distances - distances[:, None] * cosines) / np.where(is_square, sines, 1)
    corners = (normals * distances[:, None])[:, None] + ways[..., None] * turned(normals)[:, None]
    is_near = ((corners > -_OUT_OF_VIEW) & (corners < np.array(edges.shape[::-1]) + _OUT_OF_VIEW)).all(2)
    return corners, is_square & is_near


def _mean(rows: Pixels, start: Pixels, end: Pixels) -> Pixels:
    """Of many stretches of each row."""
    sums = np.pad(rows.cumsum(1, np.float32), ((0, 0), (1, 0)))
    start, end = start.clip(0, rows.shape[1]), end.clip(0, rows.shape[1])
    first = np.arange(len(rows))[:, None, None] * sums.shape[1]
    means: Pixels = np.abs(sums.take(first + end) - sums.take(first + start)) / np.maximum(np.abs(end - start), 1)
    return means


def _shares(mask: Mask, outlines: Pixels, way: int = 1) -> Pixels:
    """Along each side of each outline, and just inside it. With a `way` of -1, just outside."""
    along = np.linspace(outlines, np.roll(outlines, 1, 1), 25)
    spots = np.concatenate([along + (outlines.mean(1, keepdims=True) - along) * way * share for share in _INWARDS])
    across, down = np.moveaxis(spots.astype(int).clip(0, np.array(mask.shape[::-1]) - 1), -1, 0)
    shares: Pixels = mask[down, across].mean(0)
    return shares


def _clockwise(corners: Pixels) -> Pixels:
    across, down = (corners - corners.mean(0)).T
    corners = corners[np.argsort(np.arctan2(down, across))].astype(np.float32)
    sides = np.roll(corners, -1, 0) - corners
    return np.roll(corners, -np.abs(np.arctan2(sides[:, 1], sides[:, 0])).argmin(), 0)
