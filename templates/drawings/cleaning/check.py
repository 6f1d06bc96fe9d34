"""Step 6: holding the result against the photo. It goes by their pixels, not by what was taken for the figure."""

import cv2
import numpy as np

from .cutout import Cutout
from .masks import Mask, Pixels, blurred, darkness, disc, grown, least, most, shrunk, without_specks
from .study import Study

_CLEAR = 0.16  # an edge with this contrast is plain to see
_PAINT = 0.16  # and so is this much colour
_FADED = 0.3
_SPECK = 20
_BESIDE = 6
_TOLERATED, _DIRT = 0.02, 0.12  # of all the photo's edges; the second for pale ones away from the figure


def lost_in(cutout: Cutout, study: Study) -> Mask:
    """The clear edges and the paint on the sheet that the result does not show."""
    photo, result = (study.surface.photo / study.paper.even_light).clip(0, 1), _laid_back(cutout, study)
    contrast = _contrast(photo)
    has_faded = cv2.dilate(_contrast(result), disc(3)) < _FADED * contrast
    is_bleached = cv2.dilate(darkness(result), disc(3)) < _FADED * (most(photo) - least(photo))
    return without_specks((_edges(study, photo) & has_faded) | (_paint(study, photo) & is_bleached), _SPECK)


def has_lost_something(cutout: Cutout, study: Study) -> bool:
    photo = (study.surface.photo / study.paper.even_light).clip(0, 1)
    lost, edges = lost_in(cutout, study), _edges(study, photo).sum()
    matters = (_contrast(photo) > 2 * _CLEAR) | _paint(study, photo) | grown(study.figure.ink, _BESIDE)
    return bool((lost & matters).sum() > _TOLERATED * edges or lost.sum() > _DIRT * edges)


def _sheet(study: Study) -> Mask:
    sheet = shrunk(study.area & ~study.figure.clutter, 3) & ~grown(study.figure.lines.where, 2)
    return sheet if study.frame is None else sheet & shrunk(study.frame, 3)


def _edges(study: Study, photo: Pixels) -> Mask:
    return _sheet(study) & study.surface.crisp & (_contrast(photo) > _CLEAR + 2 * study.surface.noise)


def _paint(study: Study, photo: Pixels) -> Mask:
    """A shadow has a little colour, but only as much as it is dark."""
    calm = blurred(photo, 1)
    return _sheet(study) & (most(calm) - least(calm) > _PAINT + (1 - most(calm)) / 3)


def _contrast(colors: Pixels) -> Pixels:
    return most(cv2.morphologyEx(colors, cv2.MORPH_GRADIENT, disc(3)))


def _laid_back(cutout: Cutout, study: Study) -> Pixels:
    """The result in its place in the study copy, and white round it."""
    height, width = study.area.shape
    scale = np.sqrt(abs(np.linalg.det(cutout.view.matrix[:2, :2])))
    calm = cv2.blur(cutout.colors, (max(1, round(scale)),) * 2)
    way = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
    return cv2.warpPerspective(calm, cutout.view.matrix, (width, height), flags=way, borderValue=(1, 1, 1))
