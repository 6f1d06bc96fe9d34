"""What a photo would show if it were all bare paper. Under paint that is a guess, and too dark a guess bleaches it."""

import cv2
import numpy as np

from ..masks import Mask, Pixels, blurred, continued, distance_to, grown, least, most, square
from ..surface import FAINT, Surface

SAMPLE = 6  # every so many pixels
_A_SHADOW = 0.2  # takes so much of the light
_UNSURE = 17  # how far off we may be about where a shadow's edge runs under paint
_RIM = 6  # of paper, between paint and what is plain enough to be called bare
_PALEST_PAINT = 0.93
_SHRINKING, _DIRECTIONS = 4, 16
_AGREEING, _ONE_ENDED = 0.03, 0.1  # the difference between a line's ends, and what it counts as if one is missing


def curves_on(shape: tuple[int, ...]) -> Pixels:
    """Any gently curved surface is a sum of these six, and a flat one of the first three."""
    down, across = np.indices(shape, np.float32) / max(shape) - 0.5
    return np.stack([np.ones_like(down), down, across, down * down, down * across, across * across], -1)


def even_light_on(ground: Pixels, paper: Mask, is_flat: bool = False) -> Pixels:
    """A gently curved or flat surface through the paper's colour. What lies far below it counts less each time."""
    terms = curves_on(paper.shape)[..., : 3 if is_flat else None]
    known, colors = terms[paper][::SAMPLE], np.log(ground[paper][::SAMPLE])
    # Where little paper shows, it stays level.
    stiffness = np.diag([0, 1, 1, 3, 3, 3][: known.shape[1]]) * 1e-4 * len(known)
    weights = np.ones((len(known), 1))
    for _ in range(5):
        shape = np.linalg.solve(known.T @ (known * weights) + stiffness, known.T @ (colors * weights))
        weights = 1 / (1 + (most(known @ shape - colors).clip(0)[:, None] / FAINT) ** 2)
    light: Pixels = cv2.exp(terms @ shape.astype(np.float32))
    return light


def light_on(surface: Surface, bare: Mask, sheet: Mask, even_light: Pixels) -> tuple[Pixels, Mask]:
    """The light, and where it is unsure. There it is the one in which the paint goes on as it is round about."""
    shade, is_unsure = continued(surface.ground / even_light, bare), np.zeros_like(bare)
    is_a_guess = (distance_to(bare) / _RIM - 0.5).clip(0, 1)[..., None]
    overrun = (continued(surface.ground, bare) - even_light * shade).clip(0)  # light falls off no further than is seen
    deepest, lightest = np.percentile(shade[..., 1][bare][::SAMPLE], (1, 99))
    if lightest - deepest > _A_SHADOW:
        across, doubt = _carried_across(shade, bare)
        shade = np.where(bare[..., None], shade, across)
        grey, seen = shade[..., 1], surface.ground / (even_light * shade)
        darkest = np.minimum(cv2.erode(grey, square(_UNSURE)), grey - doubt).clip(np.minimum(grey, deepest))
        brightest = np.maximum(cv2.dilate(grey, square(2 * _UNSURE)), grey + doubt).clip(0, np.maximum(grey, 1))
        is_paint = sheet & ~bare & ~surface.lighter_sides & (least(seen) < _PALEST_PAINT)
        paint = continued(seen.clip(0, 1), is_paint * (FAINT / (FAINT + brightest - darkest)) ** 4)
        evening = blurred(most(seen / (paint + 0.01)), 1).clip(darkest / grey, brightest / grey)
        shade *= np.where(bare | (surface.lighter_sides & grown(bare, _RIM)), 1, evening)[..., None]
        is_unsure = brightest - darkest > _A_SHADOW
    light = even_light * shade + overrun * is_a_guess
    return np.where(is_a_guess > 0, light, cv2.erode(light, square(5))), is_unsure  # or a shadow's edge leaves a line


def _carried_across(shade: Pixels, bare: Mask) -> tuple[Pixels, Pixels]:
    """The shade along straight lines in all directions, and how far those disagree."""
    size = np.maximum(1, np.array(bare.shape[::-1]) // _SHRINKING)
    known: Pixels = cv2.resize(np.dstack([shade, bare.astype(np.float32)]), size, interpolation=cv2.INTER_AREA)
    side = int(np.hypot(*size)) + 2
    sums = np.dstack([known[..., :3], known[..., 1] ** 2])
    sums, weights = sums * 1e-9, np.full_like(known[..., 0], 1e-9)  # for a spot that no line reaches
    for degrees in np.arange(_DIRECTIONS) * 180 / _DIRECTIONS:
        turn = cv2.getRotationMatrix2D(size / 2, degrees, 1)
        turn[:, 2] += (side - size) / 2
        guess, weight = _along_rows(cv2.warpAffine(known, turn, (side, side)))
        guess[..., 3] = guess[..., 1] ** 2
        for total, part in (sums, guess * weight[..., None]), (weights, weight):
            total += cv2.warpAffine(part, turn, size, flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR)
    mean = cv2.resize(sums / weights[..., None], bare.shape[::-1])
    return mean[..., :3], 2 * np.sqrt((mean[..., 3] - mean[..., 1] ** 2).clip(0))


def _along_rows(known: Pixels) -> tuple[Pixels, Pixels]:
    """From paper to paper. A line counts most if it is short and its ends agree, as they do along a shadow's edge."""
    side, is_paper = len(known), known[..., 3] > 0.99
    places = np.arange(side, dtype=np.float32)
    left = np.maximum.accumulate(np.where(is_paper, places, -side), 1)
    right = np.minimum.accumulate(np.where(is_paper, places, 2 * side)[:, ::-1], 1)[:, ::-1]
    has_left, has_right = left >= 0, right < side
    left, right = np.where(has_left, left, right), np.where(has_right, right, left)
    rows = np.tile(places[:, None], side)
    first, last = (cv2.remap(known, end, rows, cv2.INTER_NEAREST) for end in (left, right))
    to_first, to_last = np.abs(places - left) + 0.5, np.abs(right - places) + 0.5
    length = to_first + to_last
    mismatch = np.abs(first[..., 1] - last[..., 1]) + np.float32(_ONE_ENDED) * (has_left != has_right)
    weight = (has_left | has_right) * (_AGREEING / (_AGREEING + mismatch)) ** 3 / length**2
    return first + (last - first) * (to_first / length)[..., None], weight
