"""Pale paint that has passed for paper, through a gap in its edge. The paper round the figure gives it away."""

import numpy as np

from ..masks import Mask, Pixels, blurred, distance_to, grown, joined_to, patches, without_specks
from ..surface import FAINT, Surface, levels
from .light import SAMPLE, curves_on

_SCATTER = 5  # times the usual error in the paper's colour
_SPECK = 20
_SECOND_LAMP = 0.02  # of the paper
_MOSTLY = 0.5  # of an outline
_BESIDE = 12  # an edge, with its outline
_FRINGE = 3  # where the paint fades


def find_leaks(surface: Surface, bare: Mask, rim: Mask) -> Mask:
    """Light comes in from outside, so whatever reaches the sheet's rim may be light."""
    tinted = without_specks(bare & _has_another_hue(surface.ground, bare), _SPECK)
    is_light = joined_to(tinted, rim)
    has_two_lamps = is_light.sum() > _SECOND_LAMP * bare.sum()
    leaks = np.zeros_like(bare) if has_two_lamps else grown(tinted & ~is_light, _FRINGE)
    # Paper that lies among paint is the lighter side of an edge, or has an outline.
    is_paint = surface.plain | (distance_to(surface.darker_sides) < distance_to(surface.lighter_sides).clip(0, _BESIDE))
    for island in patches(bare & ~joined_to(bare, rim)):
        if is_paint[grown(island, 2) & ~island].mean() > _MOSTLY:
            leaks |= island
    return leaks


def _has_another_hue(ground: Pixels, bare: Mask) -> Mask:
    """The paper's own changes only gently across the sheet, and with the depth of a shadow."""
    red, green, blue = np.moveaxis(levels(ground), -1, 0)
    hue, depth = np.dstack([red - blue, 2 * green - red - blue]), (red + green + blue) / 3
    terms = np.dstack([curves_on(bare.shape), depth, depth**2])
    known, hues = terms[bare][::SAMPLE], hue[bare][::SAMPLE]
    weights = np.ones((len(known), 1))
    for _ in range(4):
        shape = np.linalg.lstsq(known * weights, hues * weights, rcond=None)[0]
        weights = 1 / (1 + (np.linalg.norm(known @ shape - hues, axis=1, keepdims=True) / FAINT) ** 2)
    error = np.linalg.norm(blurred(hue - terms @ shape.astype(np.float32), 1.5), axis=2)
    return np.asarray(error > max(FAINT, _SCATTER * np.median(error[bare])))
