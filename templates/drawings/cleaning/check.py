"""Step 6: holding the result against the photo. It goes by their pixels, not by what was taken for the figure."""

import cv2
import numpy as np

from .cutout import Cutout
from .masks import (
    Mask,
    Pixels,
    blurred,
    darkness,
    disc,
    grown,
    least,
    most,
    shrunk,
    square,
    without_marks,
    without_specks,
)
from .study import Study
from .surface import WIDEST_STROKE

_CLEAR, _PAINT = 0.16, 0.25  # so much contrast, and so much colour, are plain to see
_FADED = 0.3
_SPECK = 20
_BESIDE = 6
_TOLERATED, _DIRT = 0.02, 0.12  # of all the photo's edges; the second for those that may be a crease's or a shadow's


def has_lost_something(cutout: Cutout, study: Study) -> bool:
    """Whether strokes, the edges of painted areas, or colours are in the photo and not in the result."""
    photo, result = (study.surface.photo / study.paper.even_light).clip(0, 1), _laid_back(cutout, study)
    sheet, contrast = _sheet(study), _contrast(photo)
    edges = sheet & study.surface.crisp & (contrast > _CLEAR + 2 * study.surface.noise)
    paint = sheet & _has_color(photo)
    ground, its_result = (without_marks(each, WIDEST_STROKE) for each in (photo, result))
    is_bleached = cv2.dilate(darkness(result), disc(3)) < _FADED * (most(photo) - least(photo))
    gone = without_specks((edges & _has_faded(photo, result, 3)) | (paint & is_bleached), _SPECK)
    emptied = without_specks(
        edges & ~_shadows_edge(study) & _has_faded(ground, its_result, 7), _SPECK
    )  # an outline has stayed, but not what filled it
    matters = (contrast > 2 * _CLEAR) | paint | grown(study.figure.ink, _BESIDE)
    if (gone & matters).sum() > _TOLERATED * edges.sum() or (gone | emptied).sum() > _DIRT * edges.sum():
        return True
    marks = sheet & (darkness(photo / without_marks(photo, 3 * WIDEST_STROKE)) > _CLEAR)  # also those out of focus
    return bool((marks & (darkness(result) < _FADED * _CLEAR)).sum() > max(marks.sum() / 2, _TOLERATED * sheet.sum()))


def _sheet(study: Study) -> Mask:
    sheet = shrunk(study.area & ~study.figure.clutter, 3) & ~grown(study.figure.lines.where, 2)
    return sheet if study.frame is None else sheet & shrunk(study.frame, 3)


def _shadows_edge(study: Study) -> Mask:
    """It may cross the figure's strokes, but an edge that runs along them is that of paint."""
    edge = study.paper.bare & study.surface.edges
    is_outlined = (edge & grown(study.surface.drawn, _BESIDE)).sum() > edge.sum() / 2
    return np.zeros_like(edge) if is_outlined else grown(edge, _BESIDE)


def _has_color(photo: Pixels) -> Mask:
    """A shadow has a little, but only as much as it is dark."""
    calm = blurred(photo, 1)
    return np.asarray(most(calm) - least(calm) > _PAINT + (1 - most(calm)) / 3)


def _has_faded(before: Pixels, after: Pixels, width: int) -> Mask:
    contrast = _contrast(before, width)
    return np.asarray((contrast > _CLEAR * 0.7) & (_contrast(after, width + 4) < _FADED * contrast))


def _contrast(colors: Pixels, width: int = 3) -> Pixels:
    return most(cv2.morphologyEx(colors, cv2.MORPH_GRADIENT, square(width)))


def _laid_back(cutout: Cutout, study: Study) -> Pixels:
    """The result in its place in the study copy, and white round it."""
    height, width = study.area.shape
    scale = np.sqrt(abs(np.linalg.det(cutout.view.matrix[:2, :2])))
    calm = cv2.blur(cutout.colors, (max(1, round(scale)),) * 2)
    way = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
    return cv2.warpPerspective(calm, cutout.view.matrix, (width, height), flags=way, borderValue=(1, 1, 1))
