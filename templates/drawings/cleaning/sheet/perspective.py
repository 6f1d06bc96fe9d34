"""How to look straight at a sheet."""

import cv2
import numpy as np

from ..masks import Pixels

_FOCAL_LENGTH = 0.8  # of a phone's camera, in long sides of its photo
_USUAL_RATIOS = (2**-0.5, 1, 2**0.5)
_STEEP = 0.2  # a view that changes the proportions by more depends too much on the lens


def from_above(corners: Pixels, shape: tuple[int, ...]) -> Pixels:
    """The sheet's true proportions come from where its edges point, as seen through an ordinary lens."""
    square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
    lens = (corners - np.array(shape[1::-1]) / 2) / (_FOCAL_LENGTH * max(shape))
    across, down, _ = np.linalg.norm(cv2.getPerspectiveTransform(square, lens.astype(np.float32)), axis=0)
    sides = np.linalg.norm(np.roll(corners, -1, 0) - corners, axis=1)
    ratio = across / down
    if abs(np.log(ratio * sides[1::2].sum() / sides[::2].sum())) > _STEEP:
        ratio = min(_USUAL_RATIOS, key=lambda usual: abs(np.log(usual / ratio)))
    size = np.array([ratio, 1]) * np.sqrt(cv2.contourArea(corners) / ratio)
    return cv2.getPerspectiveTransform(corners, (square * size).astype(np.float32))


def turning(tilt: float) -> Pixels:
    return np.vstack([cv2.getRotationMatrix2D((0, 0), tilt, 1), (0, 0, 1)])
