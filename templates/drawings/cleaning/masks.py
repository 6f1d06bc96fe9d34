"""The few OpenCV steps that finding, whitening and cropping all take. Colours are RGB from 0 to 1."""

from collections.abc import Iterator
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]
Mask = NDArray[np.bool_]

STUDY_SIDE = 480  # pixels: a photo is studied on a copy of this size, and the widths in this folder count in it


def study_copy(photo: Pixels) -> Pixels:
    scale = STUDY_SIDE / max(photo.shape[:2])
    way = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    size = [max(1, round(side * scale)) for side in photo.shape[1::-1]]
    return (cv2.resize(photo, size, interpolation=way).astype(np.float32) + 1) / 256


def disc(width: int) -> Pixels:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width | 1, width | 1))


def square(width: int) -> Pixels:
    return np.ones((width | 1, width | 1), np.uint8)


def without_marks(colors: Pixels, widest: int) -> Pixels:
    """What is dark and no wider than this gives way to what lies beside it."""
    return cv2.morphologyEx(colors, cv2.MORPH_CLOSE, square(widest))


def distance_to(mask: Mask) -> Pixels:
    return cv2.distanceTransform((~mask).astype(np.uint8), cv2.DIST_L2, 5)


def depth_in(mask: Mask) -> Pixels:
    """How far it is to the mask's edge, or to the picture's."""
    return distance_to(~np.pad(mask, 1))[1:-1, 1:-1]


def grown(mask: Mask, by: int) -> Mask:
    return distance_to(mask) <= by + 0.45 if by > 4 else cv2.dilate(mask.astype(np.uint8), disc(2 * by)) > 0


def shrunk(mask: Mask, by: int) -> Mask:
    """The picture's own edge takes nothing away."""
    return ~grown(~mask, by)


def thick_parts(mask: Mask, width: int) -> Mask:
    return grown(shrunk(mask, width // 2), width // 2)


def patches(mask: Mask, least: float = 1) -> Iterator[Mask]:
    """Each connected part of at least so many pixels, the largest first."""
    count, labels, statistics, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8), connectivity=4)
    areas = statistics[:, cv2.CC_STAT_AREA]
    for label in sorted(range(1, count), key=lambda label: -areas[label]):
        if areas[label] >= least:
            yield labels == label


def joined_to(mask: Mask, seeds: Mask, neighbors: int = 8) -> Mask:
    """The connected parts of the mask that hold a seed."""
    count, labels = cv2.connectedComponents(mask.astype(np.uint8), connectivity=neighbors)
    return np.take(np.bincount(np.extract(seeds & mask, labels), minlength=count) > 0, np.asarray(labels, np.intp))


def without_specks(mask: Mask, largest: int) -> Mask:
    _, labels, statistics, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    return mask & np.take(statistics[:, cv2.CC_STAT_AREA] > largest, np.asarray(labels, np.intp))


def rim(shape: tuple[int, ...], width: int) -> Mask:
    mask = np.ones(shape[:2], bool)
    mask[width:-width, width:-width] = False
    return mask


def outline_of(mask: Mask) -> Mask:
    """Its outermost pixels, those along the picture's own edge too."""
    return mask & (~shrunk(mask, 1) | rim(mask.shape, 1))


def hull_of(mask: Mask) -> Pixels:
    return cv2.convexHull(cv2.findNonZero(mask.astype(np.uint8))).reshape(-1, 2)


def inside(outline: Pixels, shape: tuple[int, ...]) -> Mask:
    return cv2.fillConvexPoly(np.zeros(shape[:2], np.uint8), outline.round().astype(np.int32), 1) > 0


def tilt_of(ways: Pixels) -> Pixels:
    """How many degrees each direction is off the nearer of level and upright."""
    tilts: Pixels = (np.degrees(np.arctan2(ways[..., 1], ways[..., 0])) + 45) % 90 - 45
    return tilts


def most(pixels: Pixels) -> Pixels:
    """Of the three channels. NumPy's own `max` along so short an axis takes ten times as long."""
    result: Pixels = np.maximum(np.maximum(pixels[..., 0], pixels[..., 1]), pixels[..., 2])
    return result


def least(pixels: Pixels) -> Pixels:
    result: Pixels = np.minimum(np.minimum(pixels[..., 0], pixels[..., 1]), pixels[..., 2])
    return result


def darkness(whitened: Pixels) -> Pixels:
    """By the darkest channel, so that yellow counts as much as black."""
    return 1 - least(whitened)


def blurred(pixels: Pixels, radius: float) -> Pixels:
    return cv2.GaussianBlur(pixels.astype(np.float32), (0, 0), radius)


def continued(colors: Pixels, known: Mask) -> Pixels:
    """The colours where they are known, and a smooth continuation of them everywhere else."""
    weights = known.astype(np.float32)[..., None].repeat(3, 2)
    return _filled(colors * weights, weights)


def _filled(weighted: Pixels, weights: Pixels) -> Pixels:
    own: Pixels = weighted / np.maximum(weights, 1e-9)
    if max(weights.shape[:2]) <= 2:
        return np.where(weights > 0, own, weighted.sum((0, 1)) / np.maximum(weights.sum((0, 1)), 1e-9))
    wider = cv2.pyrUp(_filled(cv2.pyrDown(weighted), cv2.pyrDown(weights)), dstsize=weights.shape[1::-1])
    trust = np.minimum(1, weights * 4)
    filled: Pixels = own * trust + wider * (1 - trust)
    return filled
