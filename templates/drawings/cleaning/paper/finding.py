"""Step 3: where the sheet shows bare paper.

Paint has a colour of its own, or is the darker side of a crisp edge. A shadow is grey and soft, and comes from outside.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..masks import (
    Mask,
    Pixels,
    blurred,
    depth_in,
    distance_to,
    grown,
    joined_to,
    least,
    most,
    outline_of,
    patches,
    shrunk,
    thick_parts,
    without_specks,
)
from ..surface import FAINT, NO_STEP, Surface, levels
from .leaks import find_leaks
from .light import even_light_on, light_on
from .washes import find_washes, has_own_color

_UNSEEN_TINT, _UNSEEN_STEP = 0.07, 0.008
_UNEVEN, _SHADED, _DEEPEST_SHADOW = 0.1, 0.2, 1.3  # the first is a crease or a mottle
_A_FOLD = 0.022  # what is left of its step, as in `Surface.steps`
_LIGHTER = 1.15
_SMALLEST_PATCH = 40
_REACH = 7  # from a plain patch, across its edge
_GAP = 12  # half of one in a painted edge
_LITTLE, _SOME, _MUCH = 0.12, 0.3, 0.45  # of a patch's outline


@dataclass(frozen=True)
class Paper:
    bare: Mask
    light: Pixels  # what the photo would show if it were all bare paper
    even_light: Pixels  # the same without any detail, which therefore cannot take any away
    is_unsure: Mask  # where a shadow ends, so that the light under paint is a guess
    washes: Mask
    is_lighter: Mask  # than the paper

    @cached_property
    def color(self) -> Pixels:
        color: Pixels = np.median(self.light[self.bare][::6], 0)
        return color


def find_paper(surface: Surface, sheet: Mask) -> Paper:
    walls, seed = _painted_sides(surface, sheet), surface.lightest_part(sheet)
    seed = next(patches(seed & ~walls), seed)
    washes = find_washes(surface, sheet, seed)
    if surface.is_a_scan:  # its light must not follow soft paint down
        seed = seed & (least(surface.ground) >= (1 - _UNEVEN) * np.percentile(least(surface.ground)[seed], 80))
    even_light = even_light_on(surface.ground, seed & ~washes if (seed & ~washes).any() else seed)
    depth, is_tinted = _against(surface, even_light)
    is_tinted &= _against(surface, np.percentile(surface.ground[seed][::6], [[80]], 0).astype(np.float32))[1]
    free = thick_parts(~surface.edges, 5) & sheet & ~washes
    bare = _open_paper(surface, sheet, free & ~walls & ~is_tinted, seed, depth, walls | (free & is_tinted))
    bare |= _with_paper_behind(free & walls & ~is_tinted, bare, depth)
    bare &= surface.plain
    if bare.any():
        bare &= ~find_leaks(surface, bare, depth_in(sheet) <= _REACH)
    if not bare.any():
        return Paper(seed, even_light, even_light, np.zeros_like(seed), washes, np.zeros_like(seed))
    between = grown(bare & (depth < _UNEVEN), _REACH + 2) & grown(bare & (depth > _SHADED), _REACH + 2)
    bare |= between & sheet & surface.edges & ~(walls | is_tinted | (blurred(surface.drawn, 2) > 0.5))  # a shadow's rim
    light, is_unsure = light_on(surface, bare, sheet, even_light)
    is_lighter = least(surface.photo / np.maximum(light, even_light)) > _LIGHTER
    return Paper(bare, np.maximum(light, surface.ground), even_light, is_unsure, washes, is_lighter)


def _against(surface: Surface, light: Pixels) -> tuple[Pixels, Mask]:
    """How much darker the ground is than this light, and where no shadow could give it its colour."""
    change = levels(light) - levels(surface.ground)
    depth = (most(change) + least(change)) / 2
    is_another_lamp = (least(change) < -FAINT) & (most(change) < _UNEVEN)  # pale paint adds no light
    return depth, (has_own_color(change, _UNSEEN_TINT + surface.noise) & ~is_another_lamp) | (depth > _DEEPEST_SHADOW)


def _painted_sides(surface: Surface, sheet: Mask) -> Mask:
    """Walls that are wide enough to close a gap, through which pale paint would pass for the paper beside it."""
    sides = surface.darker_sides & shrunk(sheet, 4)
    length = blurred(sides, 4) + 1e-6
    step = blurred(surface.steps * sides[..., None], 4) / length[..., None]
    is_crisp = blurred(sides & surface.crisp_ground, 4) > length / 2
    is_no_fold = (most(step) > _A_FOLD) | grown(surface.strokes > _SHADED, 4)
    is_no_shadow = (is_no_fold & (is_crisp | has_own_color(step, _UNSEEN_STEP))) | surface.is_a_scan
    painted = without_specks(sides & is_no_shadow & (least(step) > -NO_STEP), _GAP)
    return np.asarray(distance_to(painted) < np.minimum(_GAP, distance_to(surface.lighter_sides)))


def _open_paper(surface: Surface, sheet: Mask, free: Mask, seed: Mask, depth: Pixels, paint: Mask) -> Mask:
    """The lightest paper, with its mottles and the shadows that come in over the sheet's edge."""
    edge, is_lit = depth_in(sheet) <= _REACH, depth < _UNEVEN
    paper = joined_to(free & is_lit, seed)
    borders = grown(paint, 3) & ~edge, grown(surface.darker_sides, 3) & ~edge, edge
    is_an_island = not (grown(paper, 3 * _REACH) & edge).any()  # light does not fall so, but a white cat lies so
    deepest_mottle = min(_SHADED, _UNEVEN + 8 * np.median(np.abs(depth[seed])))
    for patch in (*patches(free & is_lit & ~paper, _SMALLEST_PATCH), *patches(free & ~is_lit, _SMALLEST_PATCH)):
        outline, level = outline_of(patch), np.median(depth[patch])
        on_paint, on_a_step, on_the_edge = (border[outline].mean() for border in borders)
        on_paper = grown(paper, 1)[outline].any()
        comes_in = on_the_edge > max(on_a_step / 2, 0 if on_paper else _LITTLE)  # widely, and not as a head or an arm
        has_no_shadows = (surface.is_a_scan and level > _UNEVEN) or (is_an_island and on_a_step > _LITTLE)
        is_a_mottle = on_paper and level < deepest_mottle
        is_painted = on_paint > _MUCH * (1 - on_the_edge)
        if abs(level) < FAINT / 2 or (not is_painted and (is_a_mottle or (comes_in and not has_no_shadows))):
            paper |= patch
    return paper


def _with_paper_behind(walls: Mask, paper: Mask, depth: Pixels) -> Mask:
    """A fold is as crisp as paint, but encloses nothing."""
    folds = np.zeros_like(walls)
    for wall in patches(joined_to(walls, grown(paper, 1))):
        behind = grown(wall, 1) & paper
        if behind.sum() > _SOME * outline_of(wall).sum() and np.median(depth[wall]) < np.median(depth[behind]) + FAINT:
            folds |= wall
    return folds
