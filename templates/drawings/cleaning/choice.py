"""Which treatment a photo gets. Losing a part of the figure is far worse than keeping some paper."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PIL import Image

from ..pixels import window_pixels
from ..treatment import Treatment
from . import guesses
from .check import has_lost_something
from .cutout import Cutout, cleaned, on_its_paper, whole
from .greys import Greys
from .study import Study
from .surface import FAINT

_MUCH_PAPER = 0.3
_SHARP = min(window_pixels(300))
_KEPT_WHOLE = "picture.kept_whole"


@dataclass(frozen=True)
class Outcome:
    cutout: Cutout | None  # None for a photo that is left as it is
    remarks: list[str]  # the keys of messages


def treat(photo: Image.Image, treatment: Treatment, closer_look: Callable[[], Image.Image]) -> Outcome:
    """`closer_look` gives the same photo with more pixels."""
    study = Study.of(np.asarray(photo))
    is_white, is_colored = guesses.is_on_white_paper(study), guesses.is_on_colored_paper(study)
    is_a_drawing = (is_white or is_colored) and not guesses.may_be_a_photo(study)
    is_too_dark = guesses.is_dark(study) and (study.figure.ink.any() or study.surface.noise > FAINT)
    is_a_painting = not study.shows_paper and guesses.is_a_dull_painting(study)
    if not (is_a_drawing or is_a_painting or study.sheet.is_whole or is_too_dark or treatment.clean):
        return Outcome(None, _doubt(study, "picture.left"))
    if treatment.crop:
        study = study.within(treatment.crop.in_pixels(*study.area.shape[::-1]))
    if is_too_dark or not (is_white or is_colored):
        return Outcome(whole(photo, study, is_white), _doubt(study, _KEPT_WHOLE))
    if not study.figure.ink.any():
        return Outcome(None, ["picture.no_figure"])
    cutout = cleaned(closer_look() if _pixels_across_the_figure(photo, study) < _SHARP else photo, study)
    greys = Greys.of(study)
    if greys.has_paint or has_lost_something(cutout, study):
        return Outcome(whole(photo, study, is_white), [_KEPT_WHOLE])
    return Outcome(on_its_paper(cutout, study) if is_colored else cutout, _remarks(cutout, study, greys))


def _pixels_across_the_figure(photo: Image.Image, study: Study) -> float:
    return float(np.ptp(np.argwhere(study.figure.ink), axis=0).max() / max(study.area.shape) * max(photo.size))


def _doubt(study: Study, remark: str) -> list[str]:
    """Not to clean what has much paper may be a wrong guess, which a grown-up should see."""
    if guesses.is_dark(study):
        return ["picture.dark"]
    if study.sheet.is_whole and guesses.may_be_dim(study):
        return ["picture.dim"]
    has_much_paper = study.shows_paper and study.bare_share > _MUCH_PAPER
    return [remark] if has_much_paper or study.sheet.may_be_missed else []


def _remarks(cutout: Cutout, study: Study, greys: Greys) -> list[str]:
    remarks = {
        "picture.blurred": max(cutout.view.size) >= _SHARP / 2 and guesses.is_out_of_focus(study, cutout.colors),
        "picture.shadow": guesses.may_show_a_shadow(study),
        "picture.grey": greys.has_doubt,
        "picture.table": guesses.may_show_the_table(study),
        "picture.edges": guesses.may_lean(study),
        "picture.ruled": study.figure.lines.is_ruling,
    }
    return [remark for remark, holds in remarks.items() if holds]
