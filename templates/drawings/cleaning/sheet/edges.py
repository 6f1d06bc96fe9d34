"""The straight edges in a photo."""

from dataclasses import dataclass

import cv2
import numpy as np

from ..masks import Mask, Pixels, blurred, most
from ..surface import Surface, levels

SEEN = 0.7  # of an edge; a thumb may hide the rest
_FAINT_STEP, _CLEAR_STEP = 0.005, 0.3  # for one pixel's way
_GRAIN = 5
_TURNS, _UNSURE_TURNS = 360, 12  # directions in half a circle, and how many a step's own may be off
_FEWEST_VOTES = 11
_MOST_EDGES = 96  # a checked cloth has dozens
_CURL = 2  # how far an edge may stray from its line
_ACROSS = 0.96  # the cosine between a step's direction and straight across its edge
_GAP = 27  # that a cloth's white square makes in an edge
_ASIDE, _STRETCH = 5, 41  # where its two sides are compared, and along how much of it
_DARKER, _CLEAR = 0.08, 0.55


@dataclass(frozen=True)
class Edges:
    """Each is the line on which `point @ normal == distance`."""

    normals: Pixels
    distances: Pixels
    # These have a row for each edge, that runs along it.
    crests: Mask  # where a step lies on it
    seen: Pixels  # how clearly it shows, from 0 to 1
    rise: Pixels  # how much lighter it is on the side that the normal points to
    in_view: Mask  # where it is inside the photo
    shape: tuple[int, ...]

    @classmethod
    def of(cls, surface: Surface, blur: float = 1) -> "Edges":
        steps, shape = _steps(surface, blur), surface.plain.shape
        normals, distances = _lines(steps)
        reach = round(np.hypot(*shape))
        line = np.arange(-reach, reach)[:, None] * turned(normals)[:, None] + (normals * distances[:, None])[:, None]

        def beside(pixels: Pixels, aside: int) -> Pixels:
            points = (line + aside * normals[:, None]).astype(np.float32)
            return cv2.remap(pixels, points, None, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)

        has_a_crest = np.zeros(line.shape[:2], bool)
        for aside in range(-_CURL, _CURL + 1):
            across, down = cv2.split(beside(steps, aside))
            has_a_crest |= np.abs(across * normals[:, :1] + down * normals[:, 1:]) > _ACROSS * cv2.magnitude(
                across, down
            )
        bridged = cv2.morphologyEx(has_a_crest.astype(np.uint8), cv2.MORPH_CLOSE, np.ones((1, _GAP), np.uint8)) > 0
        calm = levels(blurred(surface.photo, _CURL))
        change = beside(calm, _ASIDE) - beside(calm, -_ASIDE)  # a stroke has the same on both sides
        change = cv2.blur(change, (_STRETCH, 1))  # and a crayon's grain evens out
        in_view = ((line >= 0) & (line < shape[::-1])).all(2)
        seen = np.sqrt(most(np.abs(change)).clip(0, 1)) * bridged * in_view
        return cls(normals, distances, has_a_crest, seen, change.mean(2), in_view, shape)

    def pattern(self) -> Mask:
        """Where clear, straight edges cross, as on a checked cloth."""
        which, along = np.nonzero(self.crests & (self.seen > _CLEAR))
        normals = self.normals[which]
        spots = (along - self.seen.shape[1] // 2)[:, None] * turned(normals) + normals * self.distances[which, None]
        lines = np.zeros((2, *self.shape), np.float32)
        across, down = spots.astype(int).T
        lines[(np.abs(normals[:, 0]) > np.abs(normals[:, 1])).astype(int), down, across] = 1
        level, upright = (cv2.blur(each, (_GAP, _GAP)) for each in lines)
        return np.asarray(np.minimum(level, upright) * _GAP > 0.3)

    def across_the_photo(self) -> list[tuple[Pixels, float]]:
        """Those that part light from dark for most of their way. Each normal points to the dark side."""
        found: list[tuple[Pixels, float]] = []
        half = self.in_view.sum(1) / 2
        for sign in (1, -1):
            is_one = ((self.seen > 0) & self.crests & (sign * self.rise < -_DARKER)).sum(1) > half
            found += zip(sign * self.normals[is_one], sign * self.distances[is_one], strict=True)
        return found


def _steps(surface: Surface, blur: float) -> Pixels:
    """On the crest of each step in colour, an arrow across it that is 1 long if it is clear. Elsewhere zero."""
    without_grain = cv2.medianBlur((surface.photo * 255).astype(np.uint8), _GRAIN)
    calm = levels(blurred(without_grain / np.float32(255), blur))
    scale = 1000  # Canny takes whole numbers
    across, down = (cv2.Sobel(calm, -1, *way, scale=scale / 8) for way in ((1, 0), (0, 1)))
    faint = scale * _FAINT_STEP
    crests = cv2.Canny(across.astype(np.int16), down.astype(np.int16), faint * 0.7, faint, L2gradient=True) > 0
    slopes = np.stack([across[crests], down[crests]], -1) / (scale * _CLEAR_STEP)
    steepest = slopes[np.arange(len(slopes)), np.linalg.norm(slopes, axis=2).argmax(1)]
    length = np.linalg.norm(steepest, axis=1, keepdims=True)
    steps = np.zeros((*crests.shape, 2), np.float32)
    steps[crests] = steepest / length * np.sqrt(length.clip(0, 1))
    return steps


def _lines(steps: Pixels) -> tuple[Pixels, Pixels]:
    """Hough's method: each step votes for the lines that run across its direction."""
    down, across = np.nonzero(steps.any(2))
    reach = round(np.hypot(*steps.shape[:2])) + 1
    own = (np.arctan2(steps[down, across, 1], steps[down, across, 0]) / np.pi * _TURNS).round().astype(int)
    turns = (own[:, None] + np.arange(-_UNSURE_TURNS, _UNSURE_TURNS + 1)) % _TURNS
    angles = np.arange(_TURNS) * np.pi / _TURNS
    distances = (across[:, None] * np.cos(angles)[turns] + down[:, None] * np.sin(angles)[turns]).round().astype(int)
    weights = np.linalg.norm(steps[down, across], axis=1).repeat(turns.shape[1])
    counted = np.bincount((turns * 2 * reach + distances + reach).ravel(), weights, _TURNS * 2 * reach)
    votes = cv2.filter2D(counted.reshape(_TURNS, -1).astype(np.float32), -1, np.array([[0.5, 1, 1, 1, 0.5]]))
    peaks = np.argwhere((votes >= cv2.dilate(votes, np.ones((9, 9), np.uint8))) & (votes > _FEWEST_VOTES))
    peaks = peaks[np.argsort(-votes[peaks[:, 0], peaks[:, 1]])[:_MOST_EDGES]]
    peaks = peaks if len(peaks) else np.zeros((1, 2), int)  # one far outside, so that no array is empty
    return np.stack([np.cos(angles), np.sin(angles)], 1)[peaks[:, 0]], peaks[:, 1] - reach


def turned(normals: Pixels) -> Pixels:
    return np.stack([-normals[:, 1], normals[:, 0]], 1)
