"""Finding the corner marks in a photo, and which of them belong to one sheet."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .measures import MARKS, WINDOW

Numbers = NDArray[np.float32]

_ENOUGH_MARKS = 3
_MOST_MARKS = 16  # the largest, where a whole class's sheets lie on one table
_QUICK_LOOK, _THOROUGH_LOOK = 900, 1800  # pixels on the long side
_WRONG_CELLS = 2  # of a mark's 25
_LARGEST_MISFIT = 1.6  # mm. Curled paper stays below it, and marks of different sheets do not


class SeenMark(NamedTuple):
    number: int  # its place in `MARKS`
    is_mirrored: bool
    corners: Numbers  # in the photo, in the order of its box's

    @property
    def printed_corners(self) -> Numbers:
        return np.array(MARKS[self.number].box.corners, np.float32)


class Sheet(NamedTuple):
    """`view` takes its millimetres to the photo, where the long side measures 1."""

    marks: tuple[SeenMark, ...]
    view: Numbers
    misfit: float

    @property
    def side(self) -> float:
        """How large the window is in the photo."""
        return float(cv2.contourArea(through(self.view, np.array(WINDOW.corners, np.float32))) ** 0.5)


def through(view: Numbers, points: Numbers) -> Numbers:
    return np.asarray(cv2.perspectiveTransform(points.reshape(-1, 1, 2), view), np.float32).reshape(points.shape)


def marks_in(photo: Image.Image) -> list[SeenMark]:
    """An ordinary photo gets one quick look. One mark is enough to look harder for the others."""
    marks = _detected(photo, _QUICK_LOOK, is_thorough=False)
    if not marks:
        return []
    closer = _detected(photo, _THOROUGH_LOOK, is_thorough=True)
    missed = [mark for mark in marks if not any(_is_the_same(mark, other) for other in closer)]
    return sorted(closer + missed, key=lambda mark: -cv2.contourArea(mark.corners))[:_MOST_MARKS]


def sheets_of(marks: Sequence[SeenMark]) -> list[Sheet]:
    """Those with all their marks first, and of them the largest. No mark serves two sheets."""
    sheets: list[Sheet] = []
    for sheet in sorted(_possible_sheets(marks), key=lambda sheet: (-len(sheet.marks), sheet.misfit)):
        taken = {id(mark) for other in sheets for mark in other.marks}
        if not taken & set(map(id, sheet.marks)):
            sheets.append(sheet)
    return sorted(sheets, key=lambda sheet: (-len(sheet.marks), -sheet.side))


def _possible_sheets(marks: Sequence[SeenMark]) -> Iterator[Sheet]:
    for count in range(_ENOUGH_MARKS, len(MARKS) + 1):
        for group in combinations(marks, count):
            are_different = len({mark.number for mark in group}) == count
            are_seen_alike = len({mark.is_mirrored for mark in group}) == 1
            if are_different and are_seen_alike and (sheet := _sheet_with(group)):
                yield sheet


def _sheet_with(marks: tuple[SeenMark, ...]) -> Sheet | None:
    printed = np.concatenate([mark.printed_corners for mark in marks])
    seen = np.concatenate([mark.corners for mark in marks])
    back, _ = cv2.findHomography(seen, printed)
    if back is None:
        return None
    misfit = float(np.linalg.norm(through(back.astype(np.float32), seen) - printed, axis=1).max())
    return Sheet(marks, np.linalg.inv(back).astype(np.float32), misfit) if misfit < _LARGEST_MISFIT else None


def _is_the_same(mark: SeenMark, other: SeenMark) -> bool:
    x, y = mark.corners.mean(axis=0)
    return cv2.pointPolygonTest(other.corners, (float(x), float(y)), False) >= 0


def _detected(photo: Image.Image, side: int, is_thorough: bool) -> list[SeenMark]:
    # In its brightest colour, crayon over a mark is faint and the mark is still black.
    red, green, blue = cv2.split(np.asarray(photo))
    grey = cv2.max(cv2.max(red, green), blue)
    if (scale := side / max(photo.size)) < 1:
        grey = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    grey = cv2.normalize(grey, grey, 0, 255, cv2.NORM_MINMAX)
    quads, ids, _ = cv2.aruco.ArucoDetector(_dictionary(), _parameters(is_thorough)).detectMarkers(grey)
    marks = []
    for quad, code in zip(quads, [] if ids is None else ids.flatten().tolist(), strict=True):
        is_mirrored, number = divmod(int(code), len(MARKS))
        corners = (quad.reshape(4, 2).astype(np.float32) + 0.5) / np.float32(max(grey.shape))
        marks.append(SeenMark(number, bool(is_mirrored), corners[[1, 0, 3, 2]] if is_mirrored else corners))
    return marks


def _parameters(is_thorough: bool) -> cv2.aruco.DetectorParameters:
    parameters = cv2.aruco.DetectorParameters()
    parameters.errorCorrectionRate = 1
    parameters.minDistanceToBorder = 1
    parameters.perspectiveRemovePixelPerCell = 6
    parameters.perspectiveRemoveIgnoredMarginPerCell = 0.25
    parameters.minMarkerPerimeterRate = 0.05
    parameters.polygonalApproxAccuracyRate = 0.05
    parameters.adaptiveThreshWinSizeMin = 13 if is_thorough else 23
    parameters.adaptiveThreshWinSizeMax = 73 if is_thorough else 23
    parameters.adaptiveThreshWinSizeStep = 30
    parameters.adaptiveThreshConstant = 12
    parameters.cornerRefinementMethod = cv2.aruco.CORNER_REFINE_SUBPIX
    return parameters


@cache
def _dictionary() -> cv2.aruco.Dictionary:
    """The marks, and then their mirror images, which a phone's front camera gives."""
    patterns = [np.array([[cell != "#" for cell in row] for row in mark.pattern], np.uint8) for mark in MARKS]
    patterns += [pattern[:, ::-1].copy() for pattern in patterns]
    codes = np.concatenate([cv2.aruco.Dictionary.getByteListFromBits(pattern) for pattern in patterns])
    return cv2.aruco.Dictionary(codes, len(patterns[0]), _WRONG_CELLS)
