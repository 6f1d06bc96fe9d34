"""Soft grey that comes in over the sheet's edge and was taken for a shadow, although it may be a painted cloud or sky.

A shadow also falls on the table beside it. Paint stops where the sheet does.
"""

from dataclasses import dataclass

import numpy as np

from .masks import Mask, depth_in, distance_to, grown, patches, thick_parts
from .study import Study
from .surface import FAINT, levels

_LIT = 15  # the percentile of the paper's depth that counts as lit
_GREY, _PLAIN_GREY = 0.09, 0.15  # darker than that; most close-ups have a corner that lies between the two
_NARROWEST = 7
_SMALLEST = 0.02  # of the sheet
_OWN_SHADOW, _STRIP = 5, 20  # from the sheet's edge: where its own shadow ends, and how far we look
_FADED, _NEAR = 12, 70  # from the grey: where it has ended, and how far the light stays the same
_PATTERN = 0.7  # how far a checked cloth's level may be off, for the height of its steps
_ENOUGH = 200  # pixels, to compare


@dataclass(frozen=True)
class Greys:
    has_paint: bool
    has_doubt: bool  # the table does not tell, or does not show

    @classmethod
    def of(cls, study: Study) -> "Greys":
        bare = study.paper.bare
        depth = (levels(study.flat_light) - levels(study.surface.ground)).mean(2)
        depth -= np.percentile(depth[bare], _LIT)
        rim = bare & (depth_in(study.area) < _STRIP)
        wanted = study.area if study.frame is None else study.frame
        smallest = _SMALLEST * study.area.sum()
        has_paint = has_doubt = False
        for grey in patches(thick_parts(bare & (depth > _GREY), _NARROWEST), smallest):
            if not (grey & rim).any() or (grey & wanted).sum() < smallest:
                continue
            is_paint = _stops_with_the_sheet(grey, rim, study) if study.sheet.is_whole else None
            has_paint |= bool(is_paint)
            has_doubt |= is_paint is None and bool((grey & (depth > _PLAIN_GREY)).sum() > smallest)
        return cls(has_paint, has_doubt)


def _stops_with_the_sheet(grey: Mask, rim: Mask, study: Study) -> bool | None:
    """Whether the paper gets darker along its rim while the table beside it does not. None if that is unclear."""
    away = distance_to(grey)
    grey_paper, lit_paper = rim & grey, rim & (away > _FADED) & (away < _NEAR)
    to_grey, to_lit = distance_to(grey_paper), distance_to(lit_paper)
    table = grown(study.sheet.area, _STRIP) & ~grown(study.sheet.area, _OWN_SHADOW)
    table &= np.minimum(to_grey, to_lit) < _STRIP + 2 * _OWN_SHADOW
    grey_table, lit_table = table & (to_lit - to_grey > _FADED / 2), table & (to_grey - to_lit > _FADED / 2)
    if any(part.sum() < _ENOUGH for part in (grey_paper, lit_paper, grey_table, lit_table)):
        return None
    level = levels(study.surface.photo).mean(2)

    def fall(lit: Mask, shaded: Mask) -> float:
        """By the lightest of each, which on a checked cloth are squares of one colour."""
        return float(np.percentile(level[lit], 90) - np.percentile(level[shaded], 90))

    on_paper = fall(lit_paper, grey_paper)
    if on_paper < FAINT:  # whatever the table does, nothing has darkened the paper
        return False
    excess, leeway = on_paper - fall(lit_table, grey_table), _PATTERN * study.surface.steps[table].std()
    if excess - leeway > max(_GREY, on_paper / 2):
        return True
    is_its_pattern = leeway > FAINT / 2 and excess < -_GREY  # the table darkens more than a shadow would make it
    return None if is_its_pattern or excess + leeway > _GREY else False
