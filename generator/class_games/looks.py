"""What pictures look like before any cleaning: bare paper, the back of another, or the same as another."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ...templates.drawings.bitmaps import Bitmap
from ...templates.drawings.pixels import on_white

Levels = NDArray[Any]
Verdict = Literal["no", "maybe", "surely"]

# Pixels on the long side. Levels are of 255.
SIDE = 1000  # a thin pencil line still shows
_MAP, _THUMBNAIL = 250, 24

_LIGHTEST_MARK, _GRAIN_MARGIN, _COARSEST_GRAIN = 3, 5, 8  # a mark is so many times as deep as the paper's grain
_DARKEST_PAPER, _UNEVENNESS, _TINT = 190, 14, 40
_SHADOW, _RIM = 0.025, 0.1  # of a side: where a scanner's lid shows, and where holes and staples are
_SPECK, _MOST_SPECKS = 9, 12  # pixels across, and how many are dust and no dotted drawing

_SLIP = 10  # pixels of the map, between the two sides of a sheet
_REACH = 7  # and how far a stroke seems to spread through the paper
_SHOWS_THROUGH = 0.45  # of its strength, at most
_ALIKE, _MUCH_ALIKE, _CLEARLY_LESS = 0.6, 0.8, 0.015  # correlations
_STRAY_MARKS = 0.005

_SAME_SHAPE, _SAME_THUMBNAIL, _SAME_INK = 0.02, 14, 2
_FEWEST_PIXELS = 200  # a smaller copy does not show what sets two drawings apart
_NOISE, _COLOR_NOISE, _RINGING = 5, 10, 0.2  # what saving again does to a level; the last is of the contrast near it


@dataclass(frozen=True)
class Look:
    """Small enough to keep for a whole class."""

    size: tuple[float, float]  # the file's own
    thumbnail: Levels
    ink: Levels  # how much darker than its paper each place is
    marks: Levels  # where anything shows, however faint
    is_on_even_paper: bool
    is_blank: Verdict


def look_of(bitmap: Bitmap) -> Look:
    pixels = _pixels(bitmap.image, _fitting(bitmap.image.size, SIDE))
    height, width = pixels.shape[:2]
    small = _fitting((width, height), _MAP, may_grow=True)
    red, green, blue = cv2.split(pixels)
    darkest = cv2.GaussianBlur(cv2.min(red, cv2.min(green, blue)).astype(np.float32), (0, 0), 1)  # so yellow shows
    paper = _paper_of(darkest)
    inner = _within(_SHADOW, paper.shape)
    ink = np.zeros_like(paper)
    ink[inner] = (paper - darkest)[inner]
    sample = ink[inner][::4, ::4]
    ink[inner] -= (middle := np.median(sample))
    grain = 1.5 * float(np.median(np.abs(sample - middle)))
    marks, specks = _marks_in(ink > np.clip(_GRAIN_MARGIN * grain, _LIGHTEST_MARK, _COARSEST_GRAIN))
    thumbnail = cv2.resize(pixels, (_THUMBNAIL, _THUMBNAIL), interpolation=cv2.INTER_AREA).astype(np.int16)
    is_pale = paper[inner].min() > _DARKEST_PAPER and np.ptp(np.median(thumbnail, (0, 1))) < _TINT
    is_even = bool(is_pale and np.ptp(paper[inner]) < _UNEVENNESS)
    is_blank: Verdict = "no"
    if is_even and not marks[_within(_RIM, marks.shape)].any():
        is_blank = "maybe" if marks.any() or specks > _MOST_SPECKS else "surely"
    return Look(
        (bitmap.image.width * bitmap.shrinking, bitmap.image.height * bitmap.shrinking),
        thumbnail,
        cv2.resize(ink, small, interpolation=cv2.INTER_AREA).clip(0, 255).round().astype(np.uint8),
        cv2.resize(marks.astype(np.float32), small, interpolation=cv2.INTER_AREA) > 0,
        is_even,
        is_blank,
    )


def _fitting(size: tuple[int, int], side: int, may_grow: bool = False) -> tuple[int, int]:
    scale = side / max(size) if may_grow else min(1, side / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _pixels(image: Image.Image, size: tuple[int, int]) -> Levels:
    return np.asarray(on_white(image).resize(size, Image.Resampling.BICUBIC))


def _within(share: float, shape: tuple[int, ...]) -> tuple[slice, slice]:
    down, across = int(share * shape[0]), int(share * shape[1])
    return slice(down, shape[0] - down), slice(across, shape[1] - across)


def _paper_of(levels: Levels) -> Levels:
    """Its brightness, with all that is narrower than half the sheet filled in."""
    coarse = cv2.resize(levels, (60, 60), interpolation=cv2.INTER_AREA)
    filled = cv2.morphologyEx(coarse, cv2.MORPH_CLOSE, np.ones((31, 31), np.uint8))
    return cv2.resize(filled, levels.shape[::-1])


def _marks_in(shows: Levels) -> tuple[Levels, int]:
    """Without the specks, and how many of those there are."""
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(shows.astype(np.uint8))
    is_speck = boxes[:, cv2.CC_STAT_WIDTH : cv2.CC_STAT_HEIGHT + 1].max(1) <= _SPECK
    return shows & ~is_speck[labels], int(is_speck[1:].sum())


def shows_through(front: Look, back: Look) -> Verdict:
    """Surely, if the back is a pale mirror image of the front, and has no mark of its own."""
    if not (back.is_on_even_paper and back.marks.any()):
        return "no"
    size = back.ink.shape[::-1]
    ghost = cv2.GaussianBlur(back.ink.astype(np.float32), (0, 0), 2)
    ink = cv2.GaussianBlur(cv2.resize(front.ink, size).astype(np.float32), (0, 0), 2)
    if ghost.max() >= _SHOWS_THROUGH * ink.max():
        return "no"
    # A sheet is turned over its long edge or its short one.
    (likeness, shift), flip = max((_best_fit(cv2.flip(ink, flip), ghost), flip) for flip in (0, 1))
    if likeness < _ALIKE:
        return "no"
    strokes = cv2.flip(cv2.resize(front.marks.astype(np.uint8), size), flip)
    explained = cv2.dilate(np.roll(strokes, shift, (0, 1)), np.ones((_REACH, _REACH), np.uint8)) > 0
    has_own_marks = (back.marks & ~explained).sum() > _STRAY_MARKS * back.marks.sum()
    # A figure that is its own mirror image could as well have been traced in pencil.
    is_mirrored = likeness > _MUCH_ALIKE and 1 - _best_fit(ink, ghost)[0] > max(_CLEARLY_LESS, 2 * (1 - likeness))
    return "surely" if is_mirrored and not has_own_marks else "maybe"


def _best_fit(ink: Levels, ghost: Levels) -> tuple[float, tuple[int, int]]:
    """The correlation, and how far down and to the right `ink` must go for it."""
    _, best, _, (x, y) = cv2.minMaxLoc(cv2.matchTemplate(np.pad(ghost, _SLIP), ink, cv2.TM_CCOEFF_NORMED))
    return best, (y - _SLIP, x - _SLIP)


def near_matches(one: Look, other: Look) -> Iterator[tuple[float, int]]:
    """Where the two may be one picture: how far they differ, and the other's quarter turns to the left."""
    for turn in range(4):
        width, height = other.size[::-1] if turn % 2 else other.size
        has_its_shape = abs(width / height * one.size[1] / one.size[0] - 1) < _SAME_SHAPE
        if has_its_shape and np.abs(one.thumbnail - np.rot90(other.thumbnail, turn)).max() < _SAME_THUMBNAIL:
            ink = cv2.resize(np.rot90(other.ink, turn), one.ink.shape[::-1]).astype(np.float32)
            difference = float(np.abs(cv2.GaussianBlur(ink - one.ink, (0, 0), 3)).max())
            if difference < _SAME_INK + _RINGING * cv2.GaussianBlur(ink, (0, 0), 3).max():
                yield difference, turn


def are_the_same(one: Image.Image, other: Image.Image) -> bool:
    """No place at all differs by more than saving or shrinking can do, so one stroke more tells two apart."""
    size = _fitting(min(one.size, other.size), SIDE)
    if max(size) < _FEWEST_PIXELS:
        return one == other
    first, second = (cv2.cvtColor(_pixels(each, size), cv2.COLOR_RGB2YCrCb).astype(np.float32) for each in (one, other))
    # Colour is saved far more coarsely than brightness.
    return _agree(first[..., 0], second[..., 0], 1, _NOISE) and _agree(first[..., 1:], second[..., 1:], 3, _COLOR_NOISE)


def _agree(first: Levels, second: Levels, blur: int, noise: int) -> bool:
    first, second = (cv2.GaussianBlur(each, (0, 0), blur) for each in (first, second))
    near = np.ones((6 * blur + 1, 6 * blur + 1), np.uint8)
    contrast = np.minimum(*(cv2.morphologyEx(each, cv2.MORPH_GRADIENT, near) for each in (first, second)))
    return bool((np.abs(first - second) <= noise + _RINGING * contrast).all())
