"""Pale colour with no crisp edge, such as watercolour or light crayon.

From paper into paint, no colour gets lighter, and some get much darker. From one light into another, that is rare.
"""

import cv2
import numpy as np

from ..masks import Mask, Pixels, blurred, grown, least, most, outline_of, patches, shrunk
from ..surface import Surface, levels

_SHRINKING = 4
_DISTANCES = (4, 12)  # in the shrunk picture
_LIGHTER = 0.015
_UNSEEN_TINT = 0.045
_SHADOWS_TINT = 0.35  # how far a shadow's colour may stray, for its depth
_PALE = 0.3
_SMALLEST = 12
_LITTLE, _MOSTLY = 0.3, 0.6
_WHOLLY = 0.9


def has_own_color(change: Pixels, unseen: float) -> Mask:
    """Where no shadow could make this change in the colours' logarithms. Light is never pink or green."""
    deepest, palest = most(change), least(change)
    off_hue = np.abs(change[..., 1] - (change[..., 0] + change[..., 2]) / 2)
    return np.asarray(np.maximum(deepest - palest, 2 * off_hue) > unseen + _SHADOWS_TINT * np.abs(deepest + palest) / 2)


def find_washes(surface: Surface, sheet: Mask, paper: Mask) -> Mask:
    """`paper` is some of it, and may run on into a wash."""
    height, width = sheet.shape
    size = max(1, width // _SHRINKING), max(1, height // _SHRINKING)

    def small(pixels: Pixels) -> Pixels:
        return cv2.resize(pixels.astype(np.float32), size, interpolation=cv2.INTER_AREA)

    colors, is_plain = levels(blurred(small(surface.photo), 0.6)), small(surface.plain & sheet) > _WHOLLY
    if not (known := small(paper) > 0.5).any():
        return np.zeros_like(sheet)
    white = np.median(colors[known & (least(colors) >= np.percentile(least(colors)[known], 80))], 0)
    unseen = _UNSEEN_TINT + surface.noise / 2
    change = white - colors
    has_color = (most(change) - least(change) > unseen) & (small(sheet) > _WHOLLY)
    shores = _beside_paper(colors, is_plain & ~has_color, unseen) & has_color
    washes = shores & ~is_plain
    for patch in patches(has_color & is_plain, _SMALLEST):
        shore = outline_of(patch) & grown(is_plain & ~has_color, _DISTANCES[0])
        is_no_shadow = (has_own_color(change, unseen) & (least(change) < _PALE))[patch].mean() > _MOSTLY
        if is_no_shadow and shore.any() and grown(shores, _DISTANCES[1])[shore].mean() > _MOSTLY:
            washes |= patch
    in_other_light, white_paper = (has_color & is_plain & ~washes).sum(), (is_plain & ~has_color).sum()
    is_mixed = in_other_light > white_paper / 2 or white_paper < _LITTLE * is_plain.sum()
    if is_mixed and not surface.is_a_scan:
        return np.zeros_like(sheet)  # a lamp and a window give the paper as many colours as a wash would
    solid = grown(shrunk(washes, 1), 2)
    return cv2.resize(solid.astype(np.float32), (width, height)) > 0.5


def _beside_paper(colors: Pixels, is_paper: Mask, unseen: float) -> Mask:
    found = np.zeros_like(is_paper)
    reach, (height, width) = max(_DISTANCES), is_paper.shape
    wider, papers = np.pad(colors, ((reach,) * 2, (reach,) * 2, (0, 0))), np.pad(is_paper, reach)
    for distance in _DISTANCES:
        for turn in np.arange(8) * np.pi / 4:
            down, across = (reach + round(distance * way) for way in (np.sin(turn), np.cos(turn)))
            there = slice(down, down + height), slice(across, across + width)
            change = wider[there] - colors
            found |= papers[there] & (least(change) > -_LIGHTER) & has_own_color(change, unseen)
    return found
