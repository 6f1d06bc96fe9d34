"""Which treatment a photo gets. Losing a part of the figure is far worse than keeping some paper."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PIL import Image

from ..pixels import PRINT_PIXELS, window_pixels
from ..treatment import Treatment
from .check import has_lost_something
from .cutout import Cutout, cleaned, on_its_paper, whole
from .masks import most
from .strokes import is_blurred
from .study import Study

_DARK = 0.33
_MUCH = 0.3
_SHARP = min(window_pixels(300))


@dataclass(frozen=True)
class Outcome:
    cutout: Cutout | None  # None for a photo that is left as it is
    remarks: list[str]  # the keys of messages


def treat(photo: Image.Image, treatment: Treatment, closer_look: Callable[[], Image.Image]) -> Outcome:
    """`closer_look` gives the same photo with more pixels."""
    study = Study.of(np.asarray(photo))
    has_paper = study.has_white_paper or study.has_colored_paper
    if not ((has_paper and not study.may_be_a_photo) or study.sheet.is_whole or treatment.clean):
        return Outcome(None, _doubt(study, "picture.left"))
    if treatment.crop:
        study = study.within(treatment.crop.in_pixels(*study.area.shape[::-1]))
    if _is_dark(study) or not has_paper:
        return Outcome(whole(photo, study, PRINT_PIXELS), _doubt(study, "picture.kept_whole"))
    if not study.figure.ink.any():
        return Outcome(None, ["picture.no_figure"])
    side = np.ptp(np.argwhere(study.figure.ink), axis=0).max() / max(study.area.shape)
    cutout = cleaned(closer_look() if side * max(photo.size) < _SHARP else photo, study, PRINT_PIXELS)
    if has_lost_something(cutout, study):
        return Outcome(whole(photo, study, PRINT_PIXELS), ["picture.kept_whole"])
    remarks = {
        "picture.blurred": max(cutout.view.size) >= _SHARP / 2 and is_blurred(cutout.colors),
        "picture.table": study.may_show_the_table,
        "picture.ruled": study.figure.lines.is_ruling,
    }
    if study.has_colored_paper:
        cutout = on_its_paper(cutout, study)
    return Outcome(cutout, [remark for remark, holds in remarks.items() if holds])


def _doubt(study: Study, remark: str) -> list[str]:
    """Not to clean what has much paper may be a wrong guess, which a grown-up should see."""
    if _is_dark(study):
        return ["picture.dark"]
    return [remark] if study.shows_paper and study.paper.bare[study.area].mean() > _MUCH else []


def _is_dark(study: Study) -> bool:
    lightest = study.paper.color.max() if study.shows_paper else np.percentile(most(study.surface.photo), 99)
    return bool(lightest < _DARK)
