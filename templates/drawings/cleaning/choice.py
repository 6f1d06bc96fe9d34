"""Which treatment a photo gets. Losing a part of the figure is far worse than keeping some paper."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PIL import Image

from ..pixels import PRINT_PIXELS
from ..treatment import Treatment
from .check import has_lost_something
from .cutout import Cutout, cleaned, whole
from .masks import most
from .strokes import is_blurred
from .study import Study

_DARK = 0.3
_WHITISH = 0.8
_SHARP_ENOUGH = 600  # pixels across the figure


@dataclass(frozen=True)
class Outcome:
    cutout: Cutout | None  # None for a photo that is left as it is
    remarks: list[str]  # the keys of messages


def treat(photo: Image.Image, treatment: Treatment, closer_look: Callable[[], Image.Image]) -> Outcome:
    """`closer_look` gives the same photo with more pixels."""
    study = Study.of(np.asarray(photo))
    is_dark = np.percentile(most(study.surface.photo), 95) < _DARK or study.paper.color.max() < _DARK and study.has_white_paper
    remarks = ["picture.dark"] if is_dark else []
    is_on_paper = study.has_white_paper and not study.may_be_a_photo
    if not (is_on_paper or study.sheet.is_whole or treatment.clean):
        return Outcome(None, remarks or (["picture.left"] if study.has_white_paper else []))
    if treatment.crop:
        study = study.within(treatment.crop.in_pixels(*study.area.shape[::-1]))
    if is_dark or not study.has_white_paper:
        return Outcome(whole(photo, study, PRINT_PIXELS), remarks)
    if not study.figure.ink.any():
        return Outcome(None, remarks or ["picture.no_figure"])
    side = np.ptp(np.argwhere(study.figure.ink), axis=0).max() / max(study.area.shape)
    cutout = cleaned(closer_look() if side * max(photo.size) < _SHARP_ENOUGH else photo, study, PRINT_PIXELS)
    if has_lost_something(cutout, study):
        return Outcome(whole(photo, study, PRINT_PIXELS), remarks or ["picture.kept_whole"])
    if not is_dark and max(cutout.view.size) >= _SHARP_ENOUGH / 2 and is_blurred(cutout.colors):
        remarks.append("picture.blurred")
    if study.figure.lines.is_ruling:
        remarks.append("picture.ruled")
    return Outcome(cutout, remarks)
