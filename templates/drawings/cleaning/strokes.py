"""Making strokes hold on a small card."""

import cv2
import numpy as np

from .figure import FAINTEST
from .masks import Pixels, blurred, darkness, disc, most, square, without_marks

_FULL_STROKE = 0.8
_INKED = 0.5
_GENTLE_GAIN, _MOST_GAIN = 1.4, 6.0
_CROWDED = 0.16
_A_FEW = 0.001  # of the picture: two eyes
# As shares of the figure's long side.
_WIDEST = 0.03
_THINNEST = 0.3 / 55  # 0.3 mm on the card
_BLUR = 0.25 / 55


def strengthened(whitened: Pixels, has_pale_hatching: bool) -> Pixels:
    """All strokes as if drawn over equally often, so that a pale one stays pale beside a dark one."""
    side = max(whitened.shape[:2])
    width = max(3, round(side * _WIDEST))
    areas = without_marks(blurred(whitened, 1 + side / 600), width)
    strokes = (whitened / np.maximum(areas, 0.01)).clip(0.004, 1)
    on_paper = (1 - 2 * darkness(areas)).clip(0, 1)  # the grain of a coloured area is no stroke
    is_free = cv2.erode(on_paper, square(width)) > 0.5  # and neither is its corner
    dark = np.maximum(darkness(strokes) * is_free, 1 - most(strokes))
    if (darkest := float(np.percentile(dark[::2, ::2], 100 * (1 - _A_FEW)))) < FAINTEST:
        return whitened
    is_beside_color = has_pale_hatching and (darkness(whitened) > _INKED).mean() > _A_FEW
    most_gain = _GENTLE_GAIN if is_beside_color else _MOST_GAIN
    gain = float(np.clip(np.log(1 - _FULL_STROKE) / np.log(1 - darkest), 1, most_gain))
    stronger: Pixels = whitened * cv2.exp(cv2.log(strokes) * ((gain - 1) * on_paper)[..., None])
    missing = _THINNEST * side - _line_width(darkness(stronger) * on_paper > _FULL_STROKE / 3)
    if missing < 1:
        return stronger
    crowding = cv2.blur(darkness(stronger), (width, width))
    has_room = (2 - crowding / _CROWDED).clip(0, 1)  # or a scribble would clog
    wider: Pixels = stronger + (cv2.erode(stronger, disc(round(missing) + 1)) - stronger) * has_room[..., None]
    return wider


def _line_width(ink: Pixels) -> float:
    depth = cv2.distanceTransform(ink.astype(np.uint8), cv2.DIST_L2, 3)
    ridges = depth[ink & (depth >= cv2.dilate(depth, disc(3)))]
    return 2 * float(np.median(ridges)) - 1 if ridges.size else np.inf


def is_blurred(colors: Pixels) -> bool:
    """More blur takes little from edges that are blurred already."""
    dark = darkness(colors)
    radius = _BLUR * max(dark.shape)
    edges = [cv2.morphologyEx(blurred(dark, each), cv2.MORPH_GRADIENT, disc(3)) for each in (radius / 4, radius)]
    before, after = (np.percentile(each[::2, ::2], 99.5) for each in edges)
    return bool(after > 0.75 * before)
