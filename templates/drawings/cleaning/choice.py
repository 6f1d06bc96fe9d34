"""Which treatment a photo gets. Losing a part of the figure is far worse than keeping some paper."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PIL import Image

from ..pixels import PRINT_PIXELS, window_pixels
from ..treatment import Treatment
from .check import has_lost_something
from .cutout import Cutout, cleaned, whole
from .masks import most
from .strokes import is_blurred
from .study import Study

_DARK = 0.33
_SHARP = min(window_pixels(300))


@dataclass(frozen=True)
class Outcome:
    cutout: Cutout | None  # None for a photo that is left as it is
    remarks: list[str]  # the keys of messages


def treat(photo: Image.Image, treatment: Treatment, closer_look: Callable[[], Image.Image]) -> Outcome:
    """`closer_look` gives the same photo with more pixels."""
    study = Study.of(np.asarray(photo))
    is_dark = _is_dark(study)
    is_on_paper = study.has_white_paper and not study.may_be_a_photo
    # What looks like paper and yet is kept may be a wrong guess, which a grown-up should see.
    doubt = ["picture.dark"] if is_dark else ["picture.kept_whole"] if study.shows_paper else []
    if not (is_on_paper or study.sheet.is_whole or treatment.clean):
        return Outcome(None, ["picture.left"] if study.shows_paper and not is_dark else doubt)
    if treatment.crop:
        study = study.within(treatment.crop.in_pixels(*study.area.shape[::-1]))
    if is_dark or not study.has_white_paper:
        return Outcome(whole(photo, study, PRINT_PIXELS), doubt)
    if not study.figure.ink.any():
        return Outcome(None, ["picture.no_figure"])
    side = np.ptp(np.argwhere(study.figure.ink), axis=0).max() / max(study.area.shape)
    cutout = cleaned(closer_look() if side * max(photo.size) < _SHARP else photo, study, PRINT_PIXELS)
    if has_lost_something(cutout, study):
        return Outcome(whole(photo, study, PRINT_PIXELS), doubt)
    remarks = {
        "picture.blurred": max(cutout.view.size) >= _SHARP / 2 and is_blurred(cutout.colors),
        "picture.table": study.may_show_the_table,
        "picture.ruled": study.figure.lines.is_ruling,
    }
    return Outcome(cutout, [remark for remark, holds in remarks.items() if holds])


def _is_dark(study: Study) -> bool:
    lightest = study.paper.color.max() if study.shows_paper else np.percentile(most(study.surface.photo), 99)
    return bool(lightest < _DARK)
