"""The figure, taken from the photo at its full size: straight, on white, and with strokes that hold on a small card."""

from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

from .figure import FAINTEST, PRINTED_LINE, darkness, grain_of
from .masks import Pixels, blurred, disc, grown
from .study import Study

_MARGIN = 0.02  # of the figure
_FULL_STROKE = 0.85
_MOST_GAIN = 7.0
_THINNEST_LINE = 0.3 / 50  # of the figure: 0.3 mm on the card
_BLUR = 0.25 / 50
_USUAL_GRAIN = (0.0, 0.02)


@dataclass(frozen=True)
class Cutout:
    pixels: Pixels
    is_blurred: bool


def figure_side(study: Study) -> float:
    """The figure's long side, as a share of the photo's."""
    return float(np.ptp(np.argwhere(study.shown), axis=0).max() / max(study.area.shape))


def cut_out(photo: Image.Image, study: Study, window: tuple[int, int]) -> Cutout:
    """No larger than the window, nor than the photo has pixels for."""
    zoom = max(photo.size) / max(study.area.shape)
    view, size = _view_of_the_figure(study, window, zoom)

    def seen(pixels: Pixels, matrix: Pixels = view, way: int = cv2.INTER_LINEAR) -> Pixels:
        return cv2.warpPerspective(pixels, matrix, size, flags=way, borderMode=cv2.BORDER_REPLICATE)

    # Only the part that is needed: a copy of a whole photo would take 70 MiB.
    left, top, right, bottom = (round(edge * zoom) for edge in _in_the_study(view, size, study.area.shape))
    part = np.asarray(photo.crop((left, top, min(right, photo.width), min(bottom, photo.height))))
    to_study = np.array([[1, 0, left + (1 - zoom) / 2], [0, 1, top + (1 - zoom) / 2], [0, 0, zoom]])  # pixels' centres
    straight = cv2.bilateralFilter(seen(part, view @ to_study, cv2.INTER_CUBIC), 5, 16, 2)
    whitened: Pixels = (straight.astype(np.float32) + 1) / 256 / seen(study.light)
    near = grown(study.figure.ink, 2)
    if (lines := study.figure.printed_lines).any():
        near |= grown(near, 2) & lines  # a stroke that crosses one stays whole
        whitened = _without_ruling(whitened, seen(blurred(grown(lines, 1), 0.5)))
    wanted = seen(np.pad(blurred(near & study.area, 0.7)[1:-1, 1:-1], 1))
    blank = seen((study.bare & study.area & ~near).astype(np.float32)) > 0.5
    level, grain = grain_of(darkness(whitened[::3, ::3]), blank[::3, ::3]) if blank[::3, ::3].any() else _USUAL_GRAIN
    whitened = (whitened / (1 - level)).clip(0, 1)
    is_ink = (darkness(whitened) / grain - 0.6).clip(0, 1) * wanted
    figure: Pixels = 1 - (1 - whitened) * is_ink[..., None]
    return Cutout((_strengthened(figure) * 255 + 0.5).astype(np.uint8), _is_blurred(darkness(figure)))


def _view_of_the_figure(study: Study, window: tuple[int, int], zoom: float) -> tuple[Pixels, tuple[int, int]]:
    inked = np.argwhere(study.shown)[:, None, ::-1].astype(np.float32)
    points = cv2.perspectiveTransform(inked, study.straightening).reshape(-1, 2)
    margin = 1 + _MARGIN * np.ptp(points, axis=0).max() if study.frame is None else 0.5
    corner, extent = points.min(0) - margin, np.ptp(points, axis=0) + 2 * margin
    scale = min(zoom, *(np.array(window) / extent))
    framing = np.array([[scale, 0, -corner[0] * scale], [0, scale, -corner[1] * scale], [0, 0, 1]])
    width, height = (max(1, round(side * scale)) for side in extent)
    return framing @ study.straightening, (width, height)


def _in_the_study(view: Pixels, size: tuple[int, int], shape: tuple[int, ...]) -> list[float]:
    """The left, top, right and bottom of what the view shows."""
    corners = np.array([[(0, 0), (size[0], 0), size, (0, size[1])]], np.float32)
    seen = cv2.perspectiveTransform(corners, np.linalg.inv(view))[0]
    return [*(seen.min(0) - 2).clip(0), *(seen.max(0) + 2).clip(1, shape[::-1])]


def _without_ruling(whitened: Pixels, where: Pixels) -> Pixels:
    """What is pale and runs level or upright for a long way is divided out, as the paper's own colour was."""
    length = max(whitened.shape) // 6 | 1
    soft = cv2.erode(whitened, disc(3))
    runs = (cv2.morphologyEx(soft, cv2.MORPH_CLOSE, np.ones(shape, np.uint8)) for shape in ((1, length), (length, 1)))
    ruling = np.minimum(*runs).clip(0, 1)
    is_pale = cv2.erode((darkness(ruling) < PRINTED_LINE).astype(np.uint8), disc(5))
    plain: Pixels = whitened / (1 - (1 - ruling) * (where * is_pale)[..., None])
    return plain


def _strengthened(whitened: Pixels) -> Pixels:
    """Faint strokes darker and fine ones wider. Coloured areas keep their tone."""
    side = max(whitened.shape[:2])
    dark = darkness(whitened)
    reach = max(3, side // 120)
    peaks = blurred(cv2.dilate(blurred(dark, reach / 8), np.ones((reach, reach), np.uint8)), reach / 3) + 1e-3
    areas = cv2.morphologyEx(blurred(dark, reach / 4), cv2.MORPH_OPEN, np.ones((4 * reach,) * 2, np.uint8))
    is_a_stroke = (1 - 2 * areas / peaks).clip(0, 1) * (peaks / (2 * FAINTEST)).clip(0, 1)
    gain = 1 + ((_FULL_STROKE / peaks).clip(1, _MOST_GAIN) - 1) * is_a_stroke
    stronger = cv2.exp(cv2.log(whitened.clip(0.004, 1)) * gain[..., None])  # as if drawn over several times
    missing = _THINNEST_LINE * side - _line_width(dark > np.maximum(peaks / 2, FAINTEST))
    return cv2.erode(stronger, disc(round(missing) + 1)) if missing >= 1 else stronger


def _line_width(ink: Pixels) -> float:
    depth = cv2.distanceTransform(ink.astype(np.uint8), cv2.DIST_L2, 3)
    ridges = depth[ink & (depth >= cv2.dilate(depth, disc(3)))]
    return 2 * float(np.median(ridges)) - 1 if ridges.size else np.inf


def _is_blurred(dark: Pixels) -> bool:
    """More blur takes little from edges that are blurred already."""
    radius = _BLUR * max(dark.shape)
    edges = [cv2.morphologyEx(blurred(dark, each), cv2.MORPH_GRADIENT, disc(3)) for each in (radius / 4, radius)]
    before, after = (np.percentile(each[::2, ::2], 99.5) for each in edges)
    return bool(after > 0.75 * before)
