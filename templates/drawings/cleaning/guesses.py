"""What kind of picture a study shows. A wrong guess here costs a good cleaning, and never a part of the drawing."""

import cv2
import numpy as np

from .colors import is_dull, is_grey, is_scenery
from .figure import CREASE
from .masks import Mask, darkness, depth_in, grown, hull_of, joined_to, most, outline_of, thick_parts
from .ruling import PALE
from .study import RIM, Study
from .surface import FAINT

_DARK = 0.27  # the paper's lightness
_DIM = 0.48  # a painting's, which cannot be whitened, or that of a photo full of noise
_SHADE = 1.1  # paper that has so much more blue than red may be a painted sky
_A_PATCH = 0.005  # of the sheet
_RUNNING_OUT, _PAINTED_EDGE = 0.15, 0.25  # of its edge
_MANY, _NEARLY_ALL, _WHOLLY = 0.4, 0.75, 0.85
_SOLID, _MASS = 7, 21  # wide
_A_LIMB, _A_THUMB = 150, 400  # pixels


def is_on_white_paper(study: Study) -> bool:
    """Or else the ground may be paint or coloured paper, which belongs to the picture."""
    return study.shows_paper and not _may_be_a_sky(study) and not _has_something_lighter(study)


def is_on_colored_paper(study: Study) -> bool:
    """Strokes on an even ground of a strong colour."""
    ink = study.figure.ink
    if study.shows_paper or study.bare_share < _NEARLY_ALL or _has_something_lighter(study):
        return False
    return bool((study.surface.drawn & ink).sum() > _MANY * ink.sum())


def is_dark(study: Study) -> bool:
    if study.shows_paper:
        return bool(study.paper.color.max() < (_DIM if study.surface.noise > CREASE else _DARK))
    return bool(np.percentile(most(study.surface.photo), 99) < _DIM)


def may_be_a_photo(study: Study) -> bool:
    """Of a pet, a person or a place, whose wall, floor or sky passes for paper."""
    if study.sheet.is_whole or study.surface.is_a_scan:
        return False
    dark = darkness(study.whitened)
    is_haze = (dark > CREASE) & (1 - most(study.whitened) > dark / 2) & ~study.surface.drawn  # grey, and no pencil
    red, green, blue = np.moveaxis(study.whitened, -1, 0)
    is_paint = study.surface.plain & (np.maximum(green, blue) > _SHADE**2 * red)  # a lawn or a sea is not so even
    dull = study.figure.ink & ~is_paint & (is_haze | (is_dull(study.whitened) & (dark > PALE)))
    runs_out = thick_parts(grown(dull, 1), _SOLID)[outline_of(study.area)].mean() > _RUNNING_OUT
    shows_an_edge = not study.sheet.area.all()
    return bool(runs_out or (_is_one_dull_mass(study, dull) and not shows_an_edge))


def has_sharp_strokes(study: Study) -> bool:
    """Then what is soft was painted so."""
    strokes = study.figure.ink & (study.surface.strokes > PALE)
    return bool((strokes & study.surface.crisp).sum() > _NEARLY_ALL * strokes.sum())


def may_show_the_table(study: Study) -> bool:
    """Something solid lies along the edge, apart from the figure, and is no sky, grass or sun. Or it is the sheet."""
    ink, depth = study.figure.ink, depth_in(study.area)
    solid = thick_parts(ink & (darkness(study.whitened) > PALE), _SOLID)
    is_missed = study.sheet.may_be_missed
    is_all_round = solid[outline_of(study.area)].mean() > (_PAINTED_EDGE if is_missed else _NEARLY_ALL)
    is_the_sheet = not study.sheet.is_whole and _is_a_slab(thick_parts(grown(ink, 2), _MASS))
    dull = thick_parts(solid & is_dull(study.whitened), _SOLID) & (not study.surface.is_a_scan)
    dull &= joined_to(dull, depth <= RIM) & ~joined_to(dull, depth > depth.max() / 2)  # a thumb on the grass
    solid &= joined_to(ink, depth <= RIM) & ~joined_to(ink, depth > depth.max() / 2)
    is_no_scenery = (solid & ~is_scenery(study.whitened)).sum() > max(_A_THUMB, solid.sum() / 2)
    return study.frame is None and bool(is_all_round or is_the_sheet or is_no_scenery or dull.sum() > _A_THUMB)


def _is_a_slab(mass: Mask) -> bool:
    """Large, and with four corners."""
    return bool(mass.mean() > _PAINTED_EDGE and mass.sum() > _WHOLLY * np.prod(cv2.minAreaRect(hull_of(mass))[1]))


def may_show_a_shadow(study: Study) -> bool:
    """One ends under paint, where the light can only be guessed. Or something grey comes in as one does, and stays."""
    paint = thick_parts(study.figure.ink & ~study.paper.bare & ~study.surface.drawn, _SOLID)
    grey = thick_parts(paint & is_grey(study.whitened) & (darkness(study.whitened) > CREASE), _MASS // 2)
    has_stayed = not study.surface.is_a_scan and (grey & outline_of(study.area)).sum() > _MASS
    return bool(has_stayed or (paint & study.paper.is_unsure).sum() > _A_LIMB)


def _may_be_a_sky(study: Study) -> bool:
    """The ground is bluish, paint runs off the sheet, and none of that paint is a sky already."""
    edge = outline_of(study.area)
    red, green, blue = study.whitened[edge & study.figure.ink].T
    not_blue = ((blue < red + FAINT) | (blue < green)).sum()
    is_bluish = study.paper.color[2] > _SHADE * study.paper.color[0]
    return bool(is_bluish and not_blue > max(_PAINTED_EDGE * edge.sum(), _NEARLY_ALL * len(blue)))


def _has_something_lighter(study: Study) -> bool:
    """Such as white paint on grey paper, or a white cat on a floor."""
    is_lighter = thick_parts(study.paper.is_lighter, RIM) & study.area
    inside = is_lighter & ~joined_to(grown(is_lighter, RIM), outline_of(study.area))
    return bool(inside.sum() > _A_PATCH * study.area.sum())


def _is_one_dull_mass(study: Study, dull: Mask) -> bool:
    """A child's figure has free strokes, a crayon's colours, or even paint with a crisp edge."""
    ink = study.figure.ink
    mass = thick_parts(grown(ink, 1), _MASS) & ink
    limbs = ink & ~grown(mass, _SOLID) & (darkness(study.whitened) > PALE / 2)
    is_even = (mass & study.surface.plain).sum() > mass.sum() / 2
    is_painted = is_even and study.surface.crisp[outline_of(mass)].mean() > _NEARLY_ALL
    return bool((mass & dull).sum() > _NEARLY_ALL * ink.sum() and limbs.sum() < _A_LIMB and not is_painted)
