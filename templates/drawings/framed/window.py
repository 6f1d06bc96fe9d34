"""What a child has drawn in a drawing sheet's window: all of it, upright, and on white."""

from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np
from PIL import Image

from ...graphics.geometry import Box
from ...wording.messages import Notice
from ..pixels import PRINT_PIXELS, on_white, window_pixels
from ..refusals import DrawingError
from ..treatment import Crop
from .finding import Numbers, marks_in, sheets_of
from .flattening import FlatSheet
from .light import paper_in
from .measures import MARKS, WINDOW

_SHARP = window_pixels(300)[0]
_DARK = 0.25
_BLURRED = 1.9  # mm of the sheet, from black to white at a mark's edge
_MARK_DETAIL = 5  # pixels to the millimetre
# Paper differs this much from its own colour, and is made white. What is darker than the second stays as it is.
_PAPER_GRAIN, _PALEST_MARK = 0.025, 0.05
_GRAIN_SIZE = 0.3  # mm
_SPECK, _LEAST_DRAWING = 2, 12  # square millimetres


def window_in(
    photo: Image.Image, remarks: list[Notice], crop: Crop | None = None, closer: Callable[[], Image.Image] | None = None
) -> Image.Image | None:
    """None if the photo shows no drawing sheet. Raises `DrawingError` if nothing is drawn.

    `crop` is a part of the window. `closer` gives the same photo with more pixels.
    """
    photo = _opaque(photo)
    marks = marks_in(photo)
    sheets = sheets_of(marks)
    if not sheets:
        remarks += [Notice("picture.sheet_marks")] if marks else []
        return None
    if len(sheets) > 1:
        remarks.append(Notice("picture.sheets", {"count": len(sheets)}))
    sheet = FlatSheet(photo, sheets[0].view)
    part = _part_of_window(crop or Crop())
    if closer and sheet.detail * max(part.width, part.height) < _SHARP:
        sheet = replace(sheet, photo=_opaque(closer()))
    read_marks = [MARKS[mark.number].box for mark in sheets[0].marks]
    is_blurred = min(_edge_width(sheet, mark) for mark in read_marks) > _BLURRED
    sheet = sheet.unbent()
    paper = paper_in(sheet, read_marks)
    detail = min(sheet.detail, max(PRINT_PIXELS) / max(part.width, part.height))
    colors = _whitened(sheet.part(part, detail), _cropped(paper, crop or Crop()), detail)
    if _is_blank(colors, detail):
        raise DrawingError("picture.empty_crop" if crop else "picture.blank")
    if np.median(paper.max(axis=2)) < _DARK:
        remarks.append(Notice("picture.dark"))
    elif is_blurred:
        remarks.append(Notice("picture.blurred"))
    return Image.fromarray(cv2.convertScaleAbs(colors, alpha=255))


def _opaque(photo: Image.Image) -> Image.Image:
    return photo if photo.mode == "RGB" else on_white(photo)


def _part_of_window(crop: Crop) -> Box:
    left, top, right, bottom = (edge * side / 100 for edge, side in zip(crop, WINDOW[2:] * 2, strict=True))
    return Box(left, top, right - left, bottom - top)


def _cropped(paper: Numbers, crop: Crop) -> Numbers:
    left, top, right, bottom = crop.in_pixels(paper.shape[1], paper.shape[0])
    return paper[top:bottom, left:right]


def _edge_width(sheet: FlatSheet, mark: Box) -> float:
    grey = sheet.part(mark.inset(-1), _MARK_DETAIL).mean(axis=2)
    black, white = np.percentile(grey, (10, 90))
    steepest = min(np.percentile(np.abs(slope), 99) for slope in np.gradient(grey))
    return float((white - black) / max(steepest, 1e-6) / _MARK_DETAIL)


def _whitened(colors: Numbers, paper: Numbers, detail: float) -> Numbers:
    colors /= cv2.resize(paper, colors.shape[1::-1])
    red, green, blue = cv2.split(cv2.GaussianBlur(colors, (0, 0), _GRAIN_SIZE * detail))
    darkness = 1 - np.minimum(np.minimum(red, green), blue)
    is_drawn = ((darkness - _PAPER_GRAIN) / (_PALEST_MARK - _PAPER_GRAIN)).clip(0, 1)
    white: Numbers = 1 - (1 - colors).clip(0, 1) * is_drawn[..., np.newaxis]
    return white


def _is_blank(colors: Numbers, detail: float) -> bool:
    """A copier leaves specks."""
    red, green, blue = cv2.split(colors)
    is_marked = np.minimum(np.minimum(red, green), blue) < 1 - _PALEST_MARK
    areas = cv2.connectedComponentsWithStats(is_marked.astype(np.uint8))[2][1:, cv2.CC_STAT_AREA] / detail**2
    return bool(areas[areas > _SPECK].sum() < _LEAST_DRAWING)
