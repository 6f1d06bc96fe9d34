"""What a photo would show if it were all bare paper. Under paint that is a guess, and too dark a guess bleaches it."""

import cv2
import numpy as np

from .masks import Mask, Pixels, blurred, continued, distance_to, grown, least, most, square
from .surface import FAINT, Surface

_SAMPLE = 6  # every so many pixels
_UNSURE = 17
_SHRINKING, _WAYS = 4, 16


def even_light_on(ground: Pixels, paper: Mask) -> Pixels:
    """A gently curved surface through the paper's colour. What lies far below it counts less each time."""
    down, across = np.indices(paper.shape, np.float32) / max(paper.shape) - 0.5
    terms = np.stack([np.ones_like(down), down, across, down * down, down * across, across * across], -1)
    known, colors = terms[paper][::_SAMPLE], np.log(ground[paper][::_SAMPLE])
    stiffness = np.diag([0, 1, 1, 3, 3, 3]) * 1e-4 * len(known)  # where little paper shows, it stays level
    weights = np.ones((len(known), 1))
    for _ in range(5):
        shape = np.linalg.solve(known.T @ (known * weights) + stiffness, known.T @ (colors * weights))
        weights = 1 / (1 + (most(known @ shape - colors).clip(0)[:, None] / FAINT) ** 2)
    light: Pixels = cv2.exp(terms @ shape.astype(np.float32))
    return light


def light_on(surface: Surface, bare: Mask, sheet: Mask, even_light: Pixels) -> Pixels:
    """Where a shadow may end under paint, the light is that in which the paint goes on as it is round about."""
    ground = surface.ground
    across, doubt = _carried_across(ground / even_light, bare)
    shade = np.where(bare[..., None], ground / even_light, across)
    grey, distance = shade[..., 1], distance_to(bare)
    darkest = np.minimum(cv2.erode(grey, square(_UNSURE)), grey - doubt).clip(grey[bare].min())
    brightest = np.maximum(cv2.dilate(grey, square(2 * _UNSURE)), grey + doubt).clip(0, np.maximum(grey, 1))
    seen = ground / (even_light * shade)
    is_paint = sheet & ~bare & ~surface.lighter_sides & (least(seen) < 0.93)
    usual = continued(seen.clip(0, 1), is_paint * (FAINT / (FAINT + brightest - darkest)) ** 4)
    evening = blurred(most(seen / (usual + 0.01)), 1).clip(darkest / grey, brightest / grey)
    light: Pixels = even_light * shade * np.where(bare, 1, evening)[..., None]
    is_a_guess = (distance / 7 - 0.5).clip(0, 1)[..., None]
    light += (continued(ground, bare) - even_light * continued(shade, bare)).clip(0) * is_a_guess  # as if it fell off no further
    return np.where(grown(bare, 2)[..., None], cv2.erode(light, square(5)), light)  # or a shadow's edge would leave a line


def _carried_across(shade: Pixels, bare: Mask) -> tuple[Pixels, Pixels]:
    """Along straight lines from paper to paper. Those count most whose ends agree, as they do along a shadow's edge.

    The second result is how far the lines disagree.
    """
    size = [max(1, side // _SHRINKING) for side in bare.shape[::-1]]
    smooth = continued(shade, bare)
    known = cv2.resize(np.dstack([smooth, bare.astype(np.float32)]), size, interpolation=cv2.INTER_AREA)
    side = int(np.hypot(*size)) + 2
    places, rows = np.arange(side, dtype=np.int32), np.arange(side, dtype=np.int32)[:, None] * side
    sums = np.dstack([known[..., :3], known[..., 1] ** 2, np.ones_like(known[..., 1])]) * 1e-9
    for degrees in np.arange(_WAYS) * 180 / _WAYS:
        turn = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), degrees, 1)
        turn[:, 2] += (side - np.array(size)) / 2
        turned = cv2.warpAffine(known, turn, (side, side))
        is_paper = turned[..., 3] > 0.99
        left = np.maximum.accumulate(np.where(is_paper, places, -side), 1)
        right = np.minimum.accumulate(np.where(is_paper, places, 2 * side)[:, ::-1], 1)[:, ::-1]
        has_left, has_right = left >= 0, right < side
        ends = np.where(has_left, left, right), np.where(has_right, right, left)
        first, last = (turned.reshape(-1, 4).take(rows + end.clip(0, side - 1), 0) for end in ends)
        length = (right - left + 1).astype(np.float32)
        guess = first + (last - first) * ((places - left).astype(np.float32) / length)[..., None]
        mismatch = np.abs(first[..., 1] - last[..., 1]) + np.float32(0.1) * ~(has_left & has_right)
        length = np.where(has_left & has_right, length, 2 * np.abs(ends[0] - places).astype(np.float32) + 1)
        weight = (has_left | has_right) * (0.03 / (0.03 + mismatch)) ** 3 / length**2
        guess[..., 3] = guess[..., 1] ** 2
        back = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
        sums[..., :4] += cv2.warpAffine(guess * weight[..., None], turn, size, flags=back)
        sums[..., 4] += cv2.warpAffine(weight, turn, size, flags=back)
    mean = cv2.resize(sums[..., :4] / sums[..., 4:], bare.shape[::-1])
    return mean[..., :3], 2 * np.sqrt((mean[..., 3] - mean[..., 1] ** 2).clip(0))
