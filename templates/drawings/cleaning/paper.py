"""Step 3: where the sheet shows bare paper, and the colour that the light gives its paper everywhere.

Light changes softly and stays nearly grey. Paint has a colour of its own, or meets the paper at a crisp edge.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from .masks import Mask, Pixels, blurred, continued, depth_in, grown, least, most, outline_of, patches
from .surface import FAINT, Surface, levels

_UNSEEN_TINT = 0.07
_SHADOWS_TINT = 0.35  # how far a shadow's colour may stray, for its depth
_DEEPEST_SHADOW = 1.3
_UNEVEN = 0.1  # a crease or a mottle
_PAINTED_OUTLINE = 0.3  # of a patch's outline is crisp
_SMALLEST_PATCH = 40
_REACH = 7  # from a plain patch, across its edge
_SAMPLE = 6  # every so many pixels


@dataclass(frozen=True)
class Paper:
    bare: Mask
    light: Pixels  # what the photo would show if it were all bare paper
    even_light: Pixels  # the same without any detail, which therefore cannot take any away

    @property
    def color(self) -> Pixels:
        color: Pixels = np.median(self.light[self.bare][::_SAMPLE], 0)
        return color


def find_paper(surface: Surface, sheet: Mask) -> Paper:
    seed = surface.lightest_part(sheet)
    even_light = _even_light(surface.ground, seed)
    depth, is_tinted = _against(surface, even_light)
    plain = surface.plain & sheet & ~is_tinted
    bare = seed & plain & (depth < _UNEVEN)
    if not bare.any():
        return Paper(seed, even_light, even_light)
    for patch in patches(seed & plain & ~bare):
        if not _meets_paper_crisply(surface, patch):
            bare |= patch

    def light_of(bare: Mask) -> Pixels:
        light: Pixels = even_light * continued(surface.ground / even_light, bare)
        return light

    for _ in range(2):  # a figure may part a shadow from the light, but not from another shadow
        bare |= _shadows(surface, sheet, bare, light_of(bare))
    depth, is_tinted = _against(surface, light_of(bare))
    is_lit = (depth < 0) & (_against(surface, even_light)[0] > -_UNEVEN)  # within a figure, where a shadow crosses it
    bare |= surface.plain & sheet & ~is_tinted & ((np.abs(depth) < FAINT) | is_lit)
    return Paper(bare, cv2.erode(light_of(bare), np.ones((3, 3), np.uint8)), even_light)


def _even_light(ground: Pixels, paper: Mask) -> Pixels:
    """A gently curved surface through the paper's colour. What lies far off it counts less each time."""
    down, across = np.indices(paper.shape, np.float32) / max(paper.shape) - 0.5
    terms = np.stack([np.ones_like(down), down, across, down * down, down * across, across * across], -1)
    known, colors = terms[paper][::_SAMPLE], np.log(ground[paper][::_SAMPLE])
    stiffness = np.diag([0, 1, 1, 3, 3, 3]) * 1e-4 * len(known)  # where little paper shows, it stays level
    weights = np.ones((len(known), 1))
    for _ in range(5):
        shape = np.linalg.solve(known.T @ (known * weights) + stiffness, known.T @ (colors * weights))
        weights = 1 / (1 + (most(known @ shape - colors).clip(0)[:, None] / FAINT) ** 2)
    return cv2.exp(terms @ shape.astype(np.float32))


def _against(surface: Surface, light: Pixels) -> tuple[Pixels, Mask]:
    """How much darker the ground is than this light, and where no shadow could give it its colour."""
    change = levels(light) - levels(surface.ground)
    deepest, palest = most(change), least(change)
    depth = (deepest + palest) / 2
    allowed = _UNSEEN_TINT + surface.noise + _SHADOWS_TINT * np.abs(depth)
    return depth, (deepest - palest > allowed) | (depth > _DEEPEST_SHADOW)


def _meets_paper_crisply(surface: Surface, patch: Mask) -> bool:
    around = outline_of(patch) & grown(surface.edges, 2)
    grey = levels(surface.ground)[..., 1]
    has_lighter = cv2.dilate(grey, np.ones((2 * _REACH + 1,) * 2, np.uint8)) - grey > _UNEVEN
    return bool((around & has_lighter & grown(surface.crisp, 3)).sum() > _PAINTED_OUTLINE * outline_of(patch).sum())


def _shadows(surface: Surface, sheet: Mask, bare: Mask, light: Pixels) -> Mask:
    """A hard shadow comes in from the sheet's edge, and with it comes the soft rim that parts it from the light."""
    depth, is_tinted = _against(surface, light)
    edge = sheet & (depth_in(sheet) <= _REACH)
    shadows = np.zeros_like(bare)
    for patch in patches(surface.plain & sheet & ~bare, _SMALLEST_PATCH):
        if (patch & edge).any() and is_tinted[patch].mean() < 0.5:
            inner = outline_of(patch) & ~edge
            is_wide = (outline_of(patch) & edge).sum() > inner.sum() / 8
            if abs(np.median(depth[patch])) < _UNEVEN or (is_wide and not _is_painted(surface, inner, bare)):
                shadows |= patch & ~is_tinted
    if not shadows.any():
        return shadows
    is_paint = is_tinted | (depth > np.median(depth[shadows]) + _UNEVEN) | (blurred(surface.drawn, 2) > 0.5)
    return shadows | (grown(shadows, _REACH + 2) & grown(bare, _REACH + 2) & sheet & surface.edges & ~is_paint)


def _is_painted(surface: Surface, outline: Mask, bare: Mask) -> bool:
    beside_paper = outline & grown(bare, 2 * _REACH)
    return bool(grown(surface.crisp & surface.edges, 3)[beside_paper].sum() > 0.6 * beside_paper.sum())
