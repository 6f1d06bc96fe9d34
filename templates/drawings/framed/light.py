"""How bare paper would look at each place of the sheet. Dividing by that takes out the lamp's colour and shadows.

1. Round the frame the paper is bare, whatever is painted inside.
2. Inside, paper is what joins it smoothly and has its colour. It is never darker than a shadow that is seen outside.
3. Everywhere else, the light is carried in from the paper round about.
"""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from ...graphics.geometry import Box
from .finding import Numbers
from .flattening import FlatSheet
from .measures import SURROUNDINGS, WINDOW

Mask = NDArray[np.bool_]

_DETAIL = 1.5  # pixels to the millimetre
_STROKE = 5  # pixels: anything narrower is a line on the paper
_SPILL = 7  # mm beyond the window, which paint may reach
_DEEPEST_SHADOW = 0.25  # of the paper's brightness
# Differences are logarithms, so each is about a share of the brightness.
_STEP = 0.012  # from one pixel to the next, at the edge of the palest paint
_TINT = 0.045  # between paper's colour here and there
_SHADOW_TINT = 0.25  # and so much more in a shadow, times its depth, as other light falls there
_SURE_SHADOW = 0.06
_SMOOTHING_ROUNDS = 30


def paper_in(sheet: FlatSheet, marks: Sequence[Box]) -> Numbers:
    """The paper's colour across the window, coarsely. `marks` were read, so their white cells are clean."""
    photo = sheet.part(SURROUNDINGS, _DETAIL)
    stroke = np.ones((_STROKE, _STROKE), np.uint8)
    smooth = np.asarray(cv2.GaussianBlur(cv2.morphologyEx(photo, cv2.MORPH_CLOSE, stroke), (0, 0), 1), np.float32)
    colors = np.log(smooth + np.float32(1 / 255))
    bare = _bare_paper(colors, marks)
    light = _carried_in(colors, bare) if bare.any() else np.broadcast_to(_white_of(colors, marks), colors.shape)
    # Paint is never lighter than paper. Where it seems so, a shadow has been carried too far.
    excess = (colors - light).max(axis=2, keepdims=True).clip(0, None)
    paper: Numbers = np.exp(light + excess)[_pixels(WINDOW)]
    return paper


def _bare_paper(colors: Numbers, marks: Sequence[Box]) -> Mask:
    brightness = colors.mean(axis=2)
    outside = np.ones(brightness.shape, bool)
    outside[_pixels(WINDOW.inset(-_SPILL))] = False
    like_paper = _is_even(colors) & _has_color_of(colors, _white_of(colors, marks))
    for mark in marks:
        like_paper[_pixels(mark)] = False
    sure = like_paper & outside
    if not sure.any():
        return sure
    _, areas = cv2.connectedComponents(like_paper.astype(np.uint8), connectivity=4)
    joined = np.isin(areas, np.unique(areas[sure]))
    shade = _evenly_lit(brightness, sure) - brightness
    deepest = float(np.percentile(shade[sure], 99))
    return joined & (shade <= deepest * (1.25 if deepest > _SURE_SHADOW else 1) + _STEP)


def _white_of(colors: Numbers, marks: Sequence[Box]) -> Numbers:
    """Of the lightest of the marks' white cells."""
    cells = np.concatenate([colors[_pixels(mark.inset(mark.width / 7))].reshape(-1, 3) for mark in marks])
    brightness = cells.mean(axis=1)
    white: Numbers = np.median(cells[brightness >= np.percentile(brightness, 75)], axis=0)
    return white


def _is_even(colors: Numbers) -> Mask:
    down, across = np.gradient(colors, axis=(0, 1))
    steepness = np.hypot(down, across).max(axis=2)
    noise = 2.5 * float(np.median(steepness))  # of a photo in poor light
    is_even: Mask = steepness < min(max(_STEP, noise), 2 * _STEP)
    return is_even


def _has_color_of(colors: Numbers, white: Numbers) -> Mask:
    difference = colors - white
    depth = (-difference.mean(axis=2)).clip(0, None)
    matches: Mask = (np.ptp(difference, axis=2) < _TINT + _SHADOW_TINT * depth) & (depth < -np.log(_DEEPEST_SHADOW))
    return matches


def _evenly_lit(brightness: Numbers, known: Mask) -> Numbers:
    """The plane that fits best, as a window or a lamp at one side gives it."""
    terms = np.stack([*np.indices(brightness.shape), np.ones(brightness.shape)], axis=-1)
    plane: Numbers = (terms @ np.linalg.lstsq(terms[known], brightness[known], rcond=None)[0]).astype(np.float32)
    return plane


def _carried_in(colors: Numbers, known: Mask) -> Numbers:
    """As smooth as it can be where it is not known. A copy of half the size gives the first guess."""
    if known.all():
        return colors
    height, width = known.shape
    half = ((width + 1) // 2, (height + 1) // 2)
    weights = cv2.resize(known.astype(np.float32), half, interpolation=cv2.INTER_AREA)
    sums = cv2.resize(colors * known[..., np.newaxis], half, interpolation=cv2.INTER_AREA)
    guess = _carried_in((sums / weights.clip(1e-6, None)[..., np.newaxis]).astype(np.float32), weights > 0)
    light = np.asarray(cv2.resize(guess, (width, height)), np.float32)
    for _ in range(_SMOOTHING_ROUNDS):
        cv2.copyTo(colors, known.view(np.uint8), light)
        light = np.asarray(cv2.blur(light, (3, 3)), np.float32)
    return light


def _pixels(box: Box) -> tuple[slice, slice]:
    x, y = box.x - SURROUNDINGS.x, box.y - SURROUNDINGS.y
    rows = slice(round(y * _DETAIL), round((y + box.height) * _DETAIL))
    return rows, slice(round(x * _DETAIL), round((x + box.width) * _DETAIL))
