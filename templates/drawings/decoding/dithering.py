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
# Of 255: what a stroke adds to the paper's own tint somewhere, and all along. Stray dots add less.
_STROKE, _FAINT_STROKE = 11, 6
_DARKEST_PAPER = 32
_STEP = 2.5  # times the blur: the size of the cells in which bare paper is looked for
_SMALLEST_STROKE, _TINT_CELLS = 6, 9  # cells


def as_greys(scan: Image.Image) -> Image.Image | None:
    """`scan` is of mode L, and all black or white. None for line art, which stays as sharp as it is."""
    ink = np.invert(np.asarray(scan))
    if len(tiles := _dotted_tiles(ink)) < _FEWEST_TILES:
        return None
    # Where no blur makes them even, the dots are a crayon's grain.
    blur = next((blur for blur in _BLURS if _ripple(tiles[:_TILES_TRIED], blur) < _RIPPLE), _BLURS[0])
    cv2.GaussianBlur(ink, (0, 0), blur, ink)  # in place, as a scan may have 50 million pixels
    _even_out_paper(ink, _STEP * blur)
    return Image.fromarray(np.invert(ink, ink))


def _even_out_paper(ink: Levels, step: float) -> None:
    """The dots that only tint the paper stand so far apart that they must be spread far wider than the others."""
    cells = cv2.resize(ink, None, fx=1 / step, fy=1 / step, interpolation=cv2.INTER_AREA).astype(np.float32)
    cover = cv2.GaussianBlur(cells, (0, 0), 0.8)
    paper = cv2.morphologyEx(cover, cv2.MORPH_OPEN, np.ones((_TINT_CELLS, _TINT_CELLS), np.uint8))
    patches: Levels = cv2.connectedComponents((cover - paper > _FAINT_STROKE).astype(np.uint8))[1]
    strong_cells = np.bincount(patches[cover - paper > _STROKE], minlength=patches.max() + 1)
    is_bare = (strong_cells[patches] < _SMALLEST_STROKE) & (cover < _DARKEST_PAPER)
    bare = cv2.erode(is_bare.astype(np.float32), np.ones((3, 3), np.uint8))
    spread, weight = (cv2.GaussianBlur(each, (0, 0), _TINT_CELLS / 2) for each in (cells * bare, bare))
    tint = (spread / np.maximum(weight, 1e-6)).round().astype(np.uint8)
    size = ink.shape[::-1]
    cv2.copyTo(cv2.resize(tint, size), cv2.resize(bare.astype(np.uint8), size), ink)


def _dotted_tiles(ink: Levels) -> list[Levels]:
    """The middle greys first, where the dots show most."""
    rows, columns = (range(0, side - _TILE + 1, _TILE) for side in ink.shape)
    tiles = (ink[top : top + _TILE, left : left + _TILE] for top in rows for left in columns)
    dotted = [tile for tile in tiles if tile.any() and _dots_in(tile) >= _DOTS_IN_A_TILE]
    return sorted(dotted, key=lambda tile: -np.count_nonzero(tile[1:] != tile[:-1]))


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
