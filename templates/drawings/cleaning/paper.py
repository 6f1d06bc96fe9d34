"""Step 3: where the sheet shows bare paper.

Paint has a colour of its own, or is the darker side of a crisp edge. A shadow is grey and soft, and comes in from outside.
"""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from .light import even_light_on, light_on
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
    without_specks,
)
from .surface import FAINT, Surface, levels
from .washes import find_washes, has_own_color

_UNSEEN_TINT = 0.07
_DEEPEST_SHADOW = 1.3
_UNEVEN = 0.1  # a crease or a mottle
_LIGHTER = 1.15
_SMALLEST_PATCH = 40
_REACH = 7  # from a plain patch, across its edge
_GAP = 12  # half of one in a painted edge
_SOME, _MOST, _ON_THE_EDGE = 0.3, 0.6, 0.12  # of a patch's outline


@dataclass(frozen=True)
class Paper:
    bare: Mask
    light: Pixels  # what the photo would show if it were all bare paper
    even_light: Pixels  # the same without any detail, which therefore cannot take any away
    washes: Mask
    is_lighter: Mask  # than the paper

    @cached_property
    def color(self) -> Pixels:
        color: Pixels = np.median(self.light[self.bare][::6], 0)
        return color


def find_paper(surface: Surface, sheet: Mask) -> Paper:
    seed = surface.lightest_part(sheet)
    washes = find_washes(surface, sheet, seed)
    even_light = even_light_on(surface.ground, seed & ~washes if (seed & ~washes).any() else seed)
    depth, is_tinted = _against(surface, even_light)
    is_tinted &= _against(surface, np.percentile(surface.ground[seed][::6], 80, 0).astype(np.float32)[None, None])[1]
    walls = _painted_sides(surface, sheet)
    free = thick_parts(~surface.edges, 5) & sheet & ~washes & ~walls
    bare = _open_paper(surface, sheet, free & ~is_tinted, seed, depth, walls | (free & is_tinted)) & surface.plain
    if not bare.any():
        return Paper(seed, even_light, even_light, washes, np.zeros_like(seed))
    bare |= _enclosed_paper(surface, free & surface.plain & ~bare, even_light * continued(surface.ground / even_light, bare), depth, walls)
    bare |= _shadows_edges(surface, bare, depth, walls) & ~is_tinted & sheet & ~washes
    light = light_on(surface, bare, sheet, even_light)
    is_lighter = least(surface.photo / np.maximum(light, even_light)) > _LIGHTER
    return Paper(bare, np.maximum(light, surface.ground), even_light, washes, is_lighter)


def _against(surface: Surface, light: Pixels) -> tuple[Pixels, Mask]:
    """How much darker the ground is than this light, and where no shadow could give it its colour."""
    change = levels(light) - levels(surface.ground)
    depth = (most(change) + least(change)) / 2
    return depth, has_own_color(change, _UNSEEN_TINT + surface.noise) | (depth > _DEEPEST_SHADOW)


def _painted_sides(surface: Surface, sheet: Mask) -> Mask:
    """Wide enough to close a gap, through which pale paint would pass for the paper beside it."""
    sides = surface.darker_sides & shrunk(sheet, 4)
    length = blurred(sides, 4) + 1e-6  # a stroke that crosses a shadow's edge does not make it crisp
    is_crisp = cv2.blur((sides & surface.crisp).astype(np.float32), (31, 31)) > _MOST * cv2.blur(sides.astype(np.float32), (31, 31))
    has_color = has_own_color(blurred(surface.steps * sides[..., None], 4) / length[..., None], 0.005)
    painted = without_specks(sides & ((is_crisp & surface.crisp) | has_color), _GAP)
    return np.asarray(distance_to(painted) < np.minimum(_GAP, distance_to(surface.lighter_sides)))


def _open_paper(surface: Surface, sheet: Mask, free: Mask, seed: Mask, depth: Pixels, walls: Mask) -> Mask:
    """The lightest paper, and the shadows that lie on it."""
    edge, is_lit = depth_in(sheet) <= _REACH, depth < _UNEVEN
    at_a_wall, at_a_step = grown(walls, 3), grown(surface.darker_sides, 3)
    paper = joined_to(free & is_lit, seed)
    beside_paper = grown(paper, 1)
    is_an_island = not (grown(paper, 3 * _REACH) & edge).any()  # light does not fall so, but a white cat lies so
    for patch in (*patches(free & is_lit & ~paper, _SMALLEST_PATCH), *patches(free & ~is_lit, _SMALLEST_PATCH)):
        outline = outline_of(patch)
        painted, steps, outer = (each[outline].mean() for each in (at_a_wall & ~edge, at_a_step & ~edge, edge))
        comes_in = outer > max(_ON_THE_EDGE, 0.4 * steps) and not (is_an_island and steps > _ON_THE_EDGE)
        is_a_mottle = (patch & beside_paper).any() and np.median(depth[patch]) < 2 * _UNEVEN
        if __import__("os").environ.get("D") and patch.sum()>500: print(patch.sum(),np.argwhere(patch).mean(0).round(),f"{painted=:.2f} {steps=:.2f} {outer=:.2f}",comes_in,is_a_mottle) #DBG
        if painted < 0.45 * (1 - outer) and (comes_in or is_a_mottle):
            paper |= patch
    return paper


def _enclosed_paper(surface: Surface, free: Mask, light: Pixels, depth: Pixels, walls: Mask) -> Mask:
    """It is as light as the paper round about."""
    darker, is_tinted = _against(surface, light)
    is_alike = ~is_tinted & ((np.abs(darker) < FAINT) | ((darker < 0) & (depth > -FAINT)))
    at_a_wall, paper = grown(walls, 3), np.zeros_like(free)
    for patch in patches(free, _SMALLEST_PATCH):
        outline = outline_of(patch)
        if at_a_wall[outline].mean() < _SOME and is_alike[outline].mean() > _SOME:
            paper |= patch & (is_alike | (is_alike[outline].mean() > _MOST) & ~is_tinted)
    return paper


def _shadows_edges(surface: Surface, bare: Mask, depth: Pixels, walls: Mask) -> Mask:
    """The soft rim between lit and shaded paper."""
    deepest = cv2.dilate(np.where(bare, depth, -9), square(2 * _GAP + 6))
    between = grown(bare & (depth < _UNEVEN), _REACH + 2) & grown(bare & (depth > 2 * _UNEVEN), _REACH + 2)
    is_no_wall = walls & (np.abs(depth - deepest) < FAINT) & surface.plain
    return (between & surface.edges & (blurred(surface.drawn, 2) < 0.5) & (depth < deepest + FAINT)) | joined_to(is_no_wall, grown(bare, 1))
