"""Step 5: the picture for the card, taken from the photo at its full size."""

from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

from ..pixels import PRINT_PIXELS
from .figure import CREASE, grain_of
from .guesses import is_dark, may_be_dim
from .masks import Mask, Pixels, blurred, darkness, grown, most, outline_of, shrunk
from .ruling import without_ruling
from .strokes import strengthened
from .study import Study

_MARGIN = 0.02  # of the figure
_USUAL_GRAIN = (0.0, 0.02)
_MOST_BRIGHTENING = 2.5
_BRIGHT = 0.94


@dataclass(frozen=True)
class View:
    """A part of the study copy, seen from above and at the size of the card's picture."""

    matrix: Pixels
    size: tuple[int, int]

    @classmethod
    def round(cls, part: Mask, study: Study, margin: float, zoom: float) -> "View":
        """No larger than it prints, nor than the photo has pixels for."""
        spots = np.argwhere(outline_of(part))[None, :, ::-1].astype(np.float32)
        points = cv2.perspectiveTransform(spots, study.straightening)[0]
        room = 0.5 + margin * np.ptp(points, axis=0).max()
        corner, extent = points.min(0) - room, np.ptp(points, axis=0) + 2 * room
        scale = min(zoom, *(np.array(PRINT_PIXELS) / extent))
        framing = np.array([[scale, 0, -corner[0] * scale - 0.5], [0, scale, -corner[1] * scale - 0.5], [0, 0, 1]])
        width, height = (max(1, round(side * scale)) for side in extent)
        return cls(framing @ study.straightening, (width, height))

    def of(self, pixels: Pixels) -> Pixels:
        return cv2.warpPerspective(pixels, self.matrix, self.size, borderMode=cv2.BORDER_REPLICATE)

    def of_mask(self, mask: Mask) -> Pixels:
        """With soft edges, and empty beyond the photo."""
        return cv2.warpPerspective(blurred(mask, 0.7), self.matrix, self.size)

    def of_photo(self, photo: Image.Image, zoom: float) -> Pixels:
        """Only the part that is needed is copied: a whole photo would take 70 MiB."""
        corners = np.array([[(0, 0), (self.size[0], 0), self.size, (0, self.size[1])]], np.float32)
        seen = cv2.perspectiveTransform(corners, np.linalg.inv(self.matrix))[0]
        left, top = ((seen.min(0) - 2) * zoom).clip(0, np.array(photo.size) - 1).astype(int)
        right, bottom = ((seen.max(0) + 2) * zoom).clip((left + 1, top + 1), photo.size).astype(int)
        shift = (1 - zoom) / 2  # between the centres of their first pixels
        to_study = np.array([[1, 0, left + shift], [0, 1, top + shift], [0, 0, zoom]])
        part, matrix = np.asarray(photo.crop((left, top, right, bottom))), self.matrix @ to_study
        straight = cv2.warpPerspective(part, matrix, self.size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
        return (cv2.bilateralFilter(straight, 5, 16, 2).astype(np.float32) + 1) / 256


@dataclass(frozen=True)
class Cutout:
    colors: Pixels
    view: View

    @property
    def image(self) -> Image.Image:
        return Image.fromarray((self.colors.clip(0, 1) * 255 + 0.5).astype(np.uint8))


def cleaned(photo: Image.Image, study: Study) -> Cutout:
    """The figure alone, on white."""
    zoom, figure = max(photo.size) / max(study.area.shape), study.figure
    shown, margin = (figure.ink, _MARGIN) if study.frame is None else (study.frame & study.area, 0)
    view = View.round(shown, study, margin, zoom)
    whitened = view.of_photo(photo, zoom) / view.of(study.paper.light)
    near = grown(figure.ink, 2)
    if figure.lines.is_ruling:
        near |= grown(near, 2) & figure.lines.where  # a stroke that crosses a line stays whole
        whitened = without_ruling(whitened, view.of_mask(grown(figure.lines.where, 1)))
    blank = view.of_mask(study.paper.bare & ~near)[::3, ::3] > 0.5
    level, grain = grain_of(darkness(whitened[::3, ::3]), blank) if blank.any() else _USUAL_GRAIN
    whitened = (whitened / (1 - level)).clip(0, 1)
    dark, is_figure = darkness(whitened), view.of_mask(near)
    is_sheet = view.of_mask(study.area & ~figure.clutter)
    drawn = (dark / grain - 0.6).clip(0, 1) * is_figure * is_sheet
    # Away from the figure, what is darker than a crease stays as it is.
    other = (2 * dark / max(CREASE, 2 * grain) - 1.5).clip(0, 1) * (1 - is_figure) * is_sheet
    strong = strengthened(1 - (1 - whitened) * drawn[..., None], figure.has_pale_hatching)
    return Cutout(strong * (1 - (1 - whitened) * other[..., None]), view)


def on_its_paper(cutout: Cutout, study: Study) -> Cutout:
    color = study.paper.color
    return Cutout(cutout.colors * color * max(1, _BRIGHT / color.max()), cutout.view)


def whole(photo: Image.Image, study: Study, has_white_paper: bool) -> Cutout:
    """The gentle treatment: all of the sheet, straight and brighter."""
    zoom = max(photo.size) / max(study.area.shape)
    shown = shrunk(study.area, 1) if study.sheet.is_whole else np.ones_like(study.area)
    view = View.round(shown if study.frame is None else study.frame & study.area, study, 0, zoom)
    if has_white_paper:
        flat = study.flat_light
        light = view.of(flat * np.percentile((blurred(study.surface.photo, 3) / flat)[study.paper.bare], 90, 0))
    else:
        light = np.maximum(np.percentile(most(study.surface.photo), 99), 1 / _MOST_BRIGHTENING)
        if may_be_dim(study) and not is_dark(study):  # its lightest may be grey paint, which must not turn white
            light = np.sqrt(light)
    return Cutout(view.of_photo(photo, zoom) / light, view)
