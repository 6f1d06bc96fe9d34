"""A black-and-white copier makes its greys of dots. Here they become greys again."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

Levels = NDArray[Any]

_TILE = 64  # pixels
_DOTS_IN_A_TILE = 24  # more than lines leave, and fewer than the coarsest screen has
_FEWEST_TILES, _TILES_TRIED = 4, 24
_BLURS = (1.3, 1.8, 2.5, 3.5, 5.0, 7.0)  # pixels
_RIPPLE = 2.5  # of 255; no more than the grain of a grey scan
# The share of its surroundings that ink covers. A pale line adds more to the paper's own than a stray dot does.
_STRAY, _DARKEST_PAPER = 0.045, 0.07
_SURROUNDINGS, _TINT_WIDTH = 7, 20  # times the blur


def as_greys(scan: Image.Image) -> Image.Image | None:
    """`scan` is of mode L, and all black or white. None for line art, which stays as sharp as it is."""
    ink = np.invert(np.asarray(scan))
    if len(tiles := _dotted_tiles(ink)) < _FEWEST_TILES:
        return None
    # Where no blur makes them even, the dots are a crayon's grain.
    blur = next((blur for blur in _BLURS if _ripple(tiles[:_TILES_TRIED], blur) < _RIPPLE), _BLURS[0])
    tint = _paper_dots(ink, blur)
    ink -= tint  # in place, as a scan may have 50 million pixels
    for _ in range(2):
        cv2.blur(tint, _square(_TINT_WIDTH * blur), tint)
    cv2.GaussianBlur(ink, (0, 0), blur, ink)
    cv2.add(ink, tint, ink)
    return Image.fromarray(np.invert(ink, ink))


def _paper_dots(ink: Levels, blur: float) -> Levels:
    """Those that only tint the paper. They stand so far apart that they must be spread far wider than the others."""
    cover = cv2.blur(ink, _square(_SURROUNDINGS * blur))
    paper = cv2.erode(cover, np.ones(_square(_TINT_WIDTH * blur), np.uint8))
    cv2.threshold(paper, _DARKEST_PAPER * 255, 0, cv2.THRESH_TOZERO_INV, paper)
    cv2.subtract(cover, paper, cover)
    cv2.threshold(cover, _STRAY * 255, 255, cv2.THRESH_BINARY_INV, cover)
    return cv2.bitwise_and(cover, ink, cover)


def _square(side: float) -> tuple[int, int]:
    return round(side) | 1, round(side) | 1


def _dotted_tiles(ink: Levels) -> list[Levels]:
    """Those with the most dots first."""
    rows, columns = (range(0, side - _TILE + 1, _TILE) for side in ink.shape)
    tiles = (ink[top : top + _TILE, left : left + _TILE] for top in rows for left in columns)
    counted = [(dots, tile) for tile in tiles if tile.any() and (dots := _dots_in(tile)) >= _DOTS_IN_A_TILE]
    return [tile for _, tile in sorted(counted, key=lambda each: -each[0])]


def _dots_in(tile: Levels) -> int:
    """Black ones and white ones. A thin slanting line counts once."""
    return cv2.connectedComponents(tile, connectivity=8)[0] + cv2.connectedComponents(~tile, connectivity=4)[0]


def _ripple(tiles: list[Levels], blur: float) -> float:
    """How much of the dots is left after this blur. The median does not see the edges of shapes."""
    left = [
        cv2.absdiff(cv2.GaussianBlur(tile, (0, 0), blur), cv2.GaussianBlur(tile, (0, 0), 1.5 * blur))
        for tile in np.array(tiles, np.float32)
    ]
    return float(np.median(np.array(left)))
