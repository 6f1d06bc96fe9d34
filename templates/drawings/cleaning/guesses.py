"""What kind of picture a study shows. A wrong guess here costs a good cleaning, and never a part of the drawing."""

import numpy as np

from .colors import is_dull, is_grey, is_scenery, saturation
from .figure import CREASE
from .masks import Mask, Pixels, darkness, depth_in, grown, joined_to, least, most, outline_of, thick_parts
from .ruling import PALE
from .strokes import is_blurred
from .study import RIM, Study
from .surface import FAINT, NO_STEP

_DARK = 0.27  # the paper's lightness
_DIM = 0.48  # a painting's, which cannot be whitened, or that of a photo full of noise
_WHITE = 0.93
_SHADE = 1.1  # paper that has so much more blue than red may be a painted sky
_A_PATCH = 0.005  # of the sheet
_RUNNING_OUT, _PAINTED_EDGE = 0.15, 0.25  # of its edge
_FEW, _MANY, _NEARLY_ALL = 0.2, 0.4, 0.75
_PAINTED = 1.2  # of 2, for a mass that is all even and has only crisp edges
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


def may_be_dim(study: Study) -> bool:
    """With no white to go by, dark paint cannot be told from little light."""
    return not study.shows_paper and bool(np.percentile(most(study.surface.photo), 99) < _NEARLY_ALL)


def is_a_dull_painting(study: Study) -> bool:
    """Strong colours fill the photo, and its white has come out grey. A computer's picture has no noise."""
    colors = study.surface.ground
    has_grey_white = _NEARLY_ALL < np.percentile(least(colors), 99.5) < _WHITE
    is_colorful = (saturation(colors) > _MANY).mean() > _NEARLY_ALL
    return bool(has_grey_white and is_colorful and study.surface.noise > NO_STEP)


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


def is_out_of_focus(study: Study, result: Pixels) -> bool:
    """Only strokes can tell, since paint may be soft."""
    strokes = study.figure.ink & (study.surface.strokes > 2 * FAINT)
    crisp = study.surface.crisp[strokes].mean() if strokes.any() else 1
    return bool(crisp < _FEW or (crisp < _NEARLY_ALL and is_blurred(result)))


def may_show_the_table(study: Study) -> bool:
    """Something solid lies along the edge, apart from the figure, and is no sky, grass or sun."""
    ink, depth = study.figure.ink, depth_in(study.area)

    def at_the_edge(marks: Mask) -> Mask:
        return joined_to(marks, depth <= RIM) & ~joined_to(marks, depth > depth.max() / 2)

    solid = thick_parts(ink & (darkness(study.whitened) > PALE), _SOLID)
    is_all_round = solid[outline_of(study.area)].mean() > _NEARLY_ALL
    apart = solid & at_the_edge(ink)
    is_no_scenery = (apart & ~is_scenery(study.whitened)).sum() > max(_SOLID**2, apart.sum() / 2)
    dull = at_the_edge(thick_parts(solid & is_dull(study.whitened), _SOLID))  # such as a thumb on the grass
    is_a_thumb = not study.surface.is_a_scan and dull.sum() > _A_THUMB
    return study.frame is None and bool(is_all_round or is_no_scenery or is_a_thumb)


def may_lean(study: Study) -> bool:
    is_straight = study.surface.is_a_scan or study.figure.lines.tilt != 0
    return study.frame is None and study.sheet.may_be_missed and not is_straight


def may_show_a_shadow(study: Study) -> bool:
    """One ends under paint, where the light can only be guessed. Or something grey comes in as one does, and stays."""
    paint = thick_parts(study.figure.ink & ~study.paper.bare & ~study.surface.drawn, _SOLID)
    grey = thick_parts(paint & is_grey(study.whitened) & (darkness(study.whitened) > CREASE), _MASS // 2)
    has_stayed = not study.surface.is_a_scan and (grey & outline_of(study.area)).sum() > _MASS
    rim = study.paper.bare & study.surface.edges & grown(study.figure.ink, _SOLID)
    return bool(has_stayed or ((paint | rim) & study.paper.is_unsure).sum() > _A_LIMB)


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
    if (mass & dull).sum() <= _NEARLY_ALL * ink.sum() or limbs.sum() >= _A_LIMB:
        return False
    evenness, crispness = study.surface.plain[mass].mean(), study.surface.crisp_ground[outline_of(mass)].mean()
    return bool(evenness + crispness < _PAINTED)
