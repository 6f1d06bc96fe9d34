"""Step 3: where the sheet shows bare paper, and the colour that the light gives its paper everywhere.

Light changes softly and stays nearly grey. Paint has a colour of its own, or meets the paper at a crisp edge.
"""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from .masks import (
    Mask,
    Pixels,
    blurred,
    continued,
    depth_in,
    distance_to,
    grown,
    joined_to,
    least,
    most,
    outline_of,
    patches,
    shrunk,
    square,
    thick_parts,
)
from .surface import FAINT, Surface, levels
from .washes import find_washes, has_own_color

_UNSEEN_TINT = 0.07
_DEEPEST_SHADOW = 1.3
_UNEVEN = 0.1  # a crease or a mottle
_LIGHTER = 1.15
_SMALLEST_PATCH = 40
_REACH = 7  # from a plain patch, across its edge
_GAP = 10  # half of one in an outline
_UNSURE = 41  # how far off we may be about where a shadow's edge runs under paint
_SOME, _MOST, _ON_THE_EDGE = 0.3, 0.6, 0.12  # of a patch's outline
_SAMPLE = 6  # every so many pixels


@dataclass(frozen=True)
class Paper:
    bare: Mask
    light: Pixels  # what the photo would show if it were all bare paper
    even_light: Pixels  # the same without any detail, which therefore cannot take any away
    washes: Mask
    is_lighter: Mask  # than the paper

    @cached_property
    def color(self) -> Pixels:
        color: Pixels = np.median(self.light[self.bare][::_SAMPLE], 0)
        return color


def find_paper(surface: Surface, sheet: Mask) -> Paper:
    seed = surface.lightest_part(sheet)
    washes = find_washes(surface, sheet, seed)
    uncolored = sheet & ~washes
    even_light = _even_light(surface.ground, seed & uncolored if (seed & uncolored).any() else seed)
    depth, is_tinted = _against(surface.ground, even_light, surface.noise)
    plain = seed & surface.plain & uncolored & ~is_tinted
    bare = plain & (depth < _UNEVEN)
    if not bare.any():
        return Paper(seed, even_light, even_light, washes, np.zeros_like(seed))
    edge = sheet & (depth_in(sheet) <= _REACH)
    for patch in patches(plain & ~bare, _SMALLEST_PATCH):
        is_a_smudge = not (patch & edge).any() and np.median(depth[patch]) > 2 * _UNEVEN
        if not (is_a_smudge or _meets_paper_crisply(surface, outline_of(patch))):
            bare |= patch
    bare |= _shadows(surface, sheet, edge, bare, _light(surface, bare, even_light)) & uncolored
    for patch in patches(_across_strokes(surface, bare) & uncolored & ~is_tinted & ~seed & ~bare, _SMALLEST_PATCH):
        if grown(surface.edges, 2 * _REACH)[outline_of(patch)].mean() < _SOME:
            bare |= patch
    darker, is_tinted = _against(surface.ground, _light(surface, bare, even_light), surface.noise)
    is_enclosed_paper = (np.abs(darker) < FAINT) | ((darker < 0) & (np.abs(depth) < FAINT))
    bare |= surface.plain & uncolored & ~is_tinted & is_enclosed_paper
    if (unpainted := bare & ~_walled_in(surface, bare, edge)).any():
        bare = unpainted
    light = cv2.erode(_light(surface, bare, even_light), square(5))  # or a shadow's edge would leave a line
    is_lighter = least(surface.photo / np.maximum(light, even_light)) > _LIGHTER
    return Paper(bare, np.maximum(light, surface.ground), even_light, washes, is_lighter)


def _even_light(ground: Pixels, paper: Mask) -> Pixels:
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


def _light(surface: Surface, bare: Mask, even_light: Pixels) -> Pixels:
    """Under paint it is a guess, and a bright one: too dark a guess would bleach the paint."""
    shade = continued(surface.ground / even_light, bare)
    darkest, brightest = cv2.erode(shade, square(_UNSURE)), cv2.dilate(np.minimum(shade, 1), square(_UNSURE))
    may_be_lit = (3 * (shade - darkest) / np.maximum(brightest - darkest, _UNEVEN) - 0.5).clip(0, 1)
    is_a_guess = (distance_to(bare) / _REACH - 0.5).clip(0, 1)[..., None]
    light: Pixels = even_light * (shade + (brightest - shade).clip(0) * may_be_lit * is_a_guess)
    light += (continued(surface.ground, bare) - light).clip(0) * is_a_guess  # as if it fell off no further
    return light


def _against(colors: Pixels, light: Pixels, noise: float) -> tuple[Pixels, Mask]:
    """How much darker they are than this light, and where no shadow could give them their colour."""
    change = levels(light) - levels(colors)
    depth = (most(change) + least(change)) / 2
    return depth, has_own_color(change, _UNSEEN_TINT + noise) | (depth > _DEEPEST_SHADOW)


def _has_lighter_ground(surface: Surface, within: int) -> Mask:
    grey = levels(surface.ground[..., 1])
    return np.asarray(cv2.dilate(grey, square(within)) - grey > _UNEVEN)


def _meets_paper_crisply(surface: Surface, outline: Mask) -> bool:
    has_lighter = _has_lighter_ground(surface, 2 * _REACH)
    return bool((has_lighter & surface.painted_edges)[outline].sum() > _SOME * outline.sum())


def _across_strokes(surface: Surface, paper: Mask) -> Mask:
    """The plain ground that no edge parts from this paper, though a stroke may."""
    return joined_to(thick_parts(~surface.edges, _REACH), paper) & surface.plain


def _walled_in(surface: Surface, bare: Mask, edge: Mask) -> Mask:
    """Pale paint that has passed for paper through a gap in its outline. Most of that leads to something lighter."""
    paint = np.zeros_like(bare)
    walls = grown(surface.edges & _has_lighter_ground(surface, _REACH), _GAP + 4)
    near_the_edge = grown(edge, _GAP)
    for core in patches(shrunk(bare & ~surface.edges, _GAP), _SMALLEST_PATCH):
        outline = outline_of(core)
        if near_the_edge[outline].mean() < _SOME and walls[outline].mean() > 0.5:
            paint |= grown(core, _GAP + _REACH)
    return paint


def _shadows(surface: Surface, sheet: Mask, edge: Mask, bare: Mask, light: Pixels) -> Mask:
    """A hard shadow comes in from the sheet's edge. With it comes the soft rim that parts it from the light."""
    depth, is_tinted = _against(surface.ground, light, surface.noise)
    near_paper = grown(bare, 3 * _REACH)
    shadows = np.zeros_like(bare)
    is_an_island = not (near_paper & edge).any()  # light does not fall so, but a white cat lies so
    for patch in patches(surface.plain & sheet & ~bare, _SMALLEST_PATCH):
        if (patch & edge).any() and is_tinted[patch].mean() < _SOME:
            outline = outline_of(patch)
            shore = outline & near_paper & ~edge
            is_painted = (shore & surface.painted_edges).sum() > _MOST * shore.sum()
            lies_in_the_shade = shore.sum() < _SMALLEST_PATCH and _meets_paper_crisply(surface, outline & ~edge)
            is_painted |= is_an_island or lies_in_the_shade
            on_the_edge = outline & edge
            is_wide = on_the_edge.sum() > max(_ON_THE_EDGE * outline.sum(), _MOST * shore.sum())  # and no head or arm
            if np.median(depth[patch]) < _UNEVEN or (is_wide and not is_painted):
                shadows |= patch & ~is_tinted
    if not shadows.any():
        return shadows
    lighter = levels(surface.ground[..., 1]) - levels(continued(surface.ground, shadows)[..., 1])
    shadows |= _across_strokes(surface, shadows) & ~is_tinted & (np.abs(lighter) < FAINT) & sheet
    is_paint = is_tinted | (lighter < -_UNEVEN) | (blurred(surface.drawn, 2) > 0.5)
    between = grown(shadows, _REACH + 2) & grown(bare, _REACH + 2)
    return np.asarray(shadows | (between & surface.edges & ~is_paint))
