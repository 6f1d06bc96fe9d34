"""How bare paper would look at each place of the sheet. Dividing by that takes out the lamp's colour and shadows.

1. Round the frame the paper is bare, whatever is painted inside.
2. Inside, paper is what joins it smoothly and has its colour. It is never darker than a shadow that is seen outside.
3. Everywhere else, the light is carried in from the paper round about.
"""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from ...graphics.geometry import Box
from ..cleaning.masks import Mask, joined_to, square
from .finding import Numbers
from .flattening import FlatSheet
from .measures import SURROUNDINGS, WINDOW

_DETAIL = 1.5  # pixels to the millimetre
_STROKE = 5  # pixels: anything narrower is a line on the paper
_THICK_LINE, _LINES_CROSSED = 18, 2
_SPILL = 7  # mm beyond the window, which paint may reach
_DEEPEST_SHADOW = 0.25  # of the paper's brightness
# Differences are logarithms, so each is about a share of the brightness.
_STEP = 0.012  # from one pixel to the next, at the edge of the palest paint
_TINT = 0.045  # between paper's colour here and there
_SHADOW_TINT = 0.25  # and so much more in a shadow, times its depth, as other light falls there
_SHADOW = 0.1  # darker than this below even light
_SHADOW_EDGE = 15  # pixels across a sharp one
_WIDE_PAINT = 25  # pixels: the light is only guessed in the middle of so much
_MOST_GUESSED = 0.03  # of the window
_ROUNDS = 30


class Light(NamedTuple):
    paper: Numbers  # its colour all over the window's surroundings, coarsely
    is_doubtful: bool  # a shadow ends somewhere under the paint

    def on(self, box: Box) -> Numbers:
        return self.paper[_pixels(box)]


def light_on(sheet: FlatSheet, marks: Sequence[Box]) -> Light:
    """`marks` have been read, so their white cells are clean."""
    without_strokes = cv2.morphologyEx(sheet.part(SURROUNDINGS, _DETAIL), cv2.MORPH_CLOSE, square(_STROKE))
    colors = np.log(np.asarray(cv2.GaussianBlur(without_strokes, (0, 0), 1), np.float32) + np.float32(1 / 255))
    brightness, white = colors.mean(axis=2), _white_of(colors, marks)
    is_colorless = _has_color_of(colors, white)
    for mark in marks:
        is_colorless[_pixels(mark)] = False
    like_paper = is_colorless & _is_even(colors)
    outside = like_paper.copy()
    outside[_pixels(WINDOW.inset(-_SPILL))] = False
    if not outside.any():
        return Light(np.exp(np.broadcast_to(white, colors.shape)), is_doubtful=False)
    even_light = _even_light(brightness, outside)
    shade = even_light - brightness
    deepest = float(np.percentile(shade[outside], 99.5))
    like_paper &= shade <= deepest + abs(deepest) / 4 + _STEP
    # Apart, or grey paint that fades into lit paper would pass for a shadow that lies somewhere else.
    is_lit = shade < _SHADOW / 2
    bare = _joined(like_paper & is_lit, outside, brightness) | _joined(like_paper & ~is_lit, outside, brightness)
    edge = is_colorless & _at_a_shadows_edge(brightness, bare)
    light = _carried_in(colors, bare | edge)
    # Paint is never lighter than paper. Where it seems so, a shadow has been carried too far.
    paper = np.exp(light + (colors - light).max(axis=2, keepdims=True).clip(0, None))
    paper[edge] = cv2.erode(paper, square(3))[edge]  # the photo's edge is sharper than ours, and would leave a line
    guessed_shade = even_light - light.mean(axis=2)
    is_half_shaded = (guessed_shade > _SHADOW / 2) & (guessed_shade < deepest - _SHADOW)
    is_wide_paint = cv2.morphologyEx((~bare).view(np.uint8), cv2.MORPH_OPEN, square(_WIDE_PAINT)) > 0
    return Light(paper, bool((is_half_shaded & is_wide_paint)[_pixels(WINDOW)].mean() > _MOST_GUESSED))


def _joined(mask: Mask, seeds: Mask, brightness: Numbers) -> Mask:
    """The areas of the mask that hold a seed, or that are just as bright as those on the other side of a thick line."""
    joined = joined_to(mask, seeds, 4)
    for _ in range(_LINES_CROSSED):
        share = cv2.blur(joined.astype(np.float32), (2 * _THICK_LINE + 1,) * 2)
        nearby = cv2.blur(joined * brightness, (2 * _THICK_LINE + 1,) * 2) / share.clip(1e-3, None)
        reached = joined_to((share > 0.1) & (brightness < nearby + _STEP), joined, 4)  # over nothing that is lighter
        joined |= joined_to(mask, reached & (brightness > nearby - _STEP), 4)
    return joined


def _at_a_shadows_edge(brightness: Numbers, bare: Mask) -> Mask:
    """Between lit and shaded paper, in place and in brightness."""
    lit = cv2.dilate(np.where(bare, brightness, np.float32(-np.inf)), square(_SHADOW_EDGE))
    shaded = cv2.erode(np.where(bare, brightness, np.float32(np.inf)), square(_SHADOW_EDGE))
    is_between: Mask = (lit > shaded + _SHADOW) & (shaded <= brightness) & (brightness <= lit)
    return is_between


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


def _even_light(brightness: Numbers, known: Mask) -> Numbers:
    """The slope from a lamp and the dome from a lens that best fit the paper outside any shadow."""
    down, across = np.indices(brightness.shape) / max(brightness.shape)
    terms = np.stack([down, across, down**2 + across**2, np.ones(brightness.shape)], axis=-1)
    places, levels = terms[known], brightness[known]
    is_lit = levels >= np.median(levels)
    for _ in range(5):
        weights = np.linalg.lstsq(places[is_lit], levels[is_lit], rcond=None)[0]
        is_lit = levels > places @ weights - _SHADOW / 2
    light: Numbers = (terms @ weights).astype(np.float32)
    return light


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
    for _ in range(_ROUNDS):
        light = np.asarray(cv2.blur(light, (3, 3)), np.float32)
        cv2.copyTo(colors, known.view(np.uint8), light)
    return light


def _pixels(box: Box) -> tuple[slice, slice]:
    x, y = box.x - SURROUNDINGS.x, box.y - SURROUNDINGS.y
    rows = slice(round(y * _DETAIL), round((y + box.height) * _DETAIL))
    return rows, slice(round(x * _DETAIL), round((x + box.width) * _DETAIL))
