"""What a child has drawn in a drawing sheet's window: all of it, upright, and on white."""

from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np
from PIL import Image

from ...graphics.geometry import Box
from ...wording.messages import Notice
from ..cleaning.masks import Mask, blurred, darkness
from ..pixels import PRINT_PIXELS, on_white, window_pixels
from ..refusals import DrawingError
from ..treatment import Crop
from .finding import Numbers, marks_in, sheets_of
from .flattening import FlatSheet
from .light import Light, light_on
from .measures import MARKS, WINDOW

_SHARP = window_pixels(300)[0]
_DARK = 0.25
_BLURRED = 1.9  # mm of the sheet, from black to white at a mark's edge
_MARK_DETAIL = 5  # pixels to the millimetre
_MARGINS = [Box(x, y, 5, 15) for x in (-13, WINDOW.right + 8) for y in (10, 70, 130)]
_GRAINS = (0.02, 0.07)  # the least and the most by which bare paper is taken to differ from its own colour
_PALEST_MARK, _CLEAR_MARK = 0.04, 0.15
_LINE_BLUR, _AREA_BLUR = 0.25, 0.8  # mm. The first keeps a thin line, and the second a pale area in a grainy photo
_SPECK, _LEAST_DRAWING = 4, 12  # square millimetres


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
    light = light_on(sheet, read_marks)
    detail = min(sheet.detail, max(PRINT_PIXELS) / max(part.width, part.height))
    colors = _whitened(sheet, light, part, detail)
    if sheet.unseen(part, 1).any():
        colors[sheet.unseen(part, detail)] = 1
        remarks.append(Notice("picture.cut_sheet"))
    dark = _darkness(colors, _LINE_BLUR * detail)
    if _is_blank(dark > _PALEST_MARK, detail):
        raise DrawingError("picture.empty_crop" if crop else "picture.blank")
    if np.median(light.on(WINDOW).max(axis=2)) < _DARK:
        remarks.append(Notice("picture.dark"))
    elif is_blurred:
        remarks.append(Notice("picture.blurred"))
    elif light.is_doubtful:
        remarks.append(Notice("picture.shadow"))
    elif _is_blank(dark > _CLEAR_MARK, detail):
        remarks.append(Notice("picture.faint_sheet"))
    return Image.fromarray(cv2.convertScaleAbs(colors, alpha=255))


def _opaque(photo: Image.Image) -> Image.Image:
    return photo if photo.mode == "RGB" else on_white(photo)


def _part_of_window(crop: Crop) -> Box:
    left, top, right, bottom = (edge * side / 100 for edge, side in zip(crop, WINDOW[2:] * 2, strict=True))
    return Box(left, top, right - left, bottom - top)


def _edge_width(sheet: FlatSheet, mark: Box) -> float:
    grey = sheet.part(mark.inset(-1), _MARK_DETAIL).mean(axis=2)
    black, white = np.percentile(grey, (10, 90))
    steepest = min(np.percentile(np.abs(slope), 99) for slope in np.gradient(grey))
    return float((white - black) / max(steepest, 1e-6) / _MARK_DETAIL)


def _whitened(sheet: FlatSheet, light: Light, part: Box, detail: float) -> Numbers:
    """What differs no more from paper than the margins do is made white. What is twice as dark stays as it is."""

    def in_white_light(box: Box) -> Numbers:
        colors = sheet.part(box, detail)
        colors /= cv2.resize(light.on(box), colors.shape[1::-1])
        return colors

    # Paint, a thumb or the photo's edge may have taken some of them, or all.
    margins = [margin for margin in map(in_white_light, _MARGINS) if _is_bare(margin, detail)]
    margins = margins or [np.ones((1, 1, 3), np.float32)]
    # The light is judged by the lightest specks of a grainy photo, so the paper as a whole comes out a little grey.
    paper = np.median([margin.mean(axis=(0, 1)) for margin in margins], axis=0).clip(None, 1)
    colors = in_white_light(part) / paper
    is_drawn = np.zeros(colors.shape[:2], np.float32)
    for blur in (_LINE_BLUR * detail, _AREA_BLUR * detail):
        grain = np.median([_darkness(margin / paper, blur).max() for margin in margins])
        is_drawn = np.maximum(is_drawn, (_darkness(colors, blur) / float(np.clip(grain, *_GRAINS)) - 1).clip(0, 1))
    white: Numbers = 1 - (1 - colors).clip(0, 1) * is_drawn[..., np.newaxis]
    return white


def _is_bare(margin: Numbers, detail: float) -> bool:
    return bool(_darkness(margin, _AREA_BLUR * detail).max() < max(_GRAINS))


def _darkness(colors: Numbers, blur: float) -> Numbers:
    return darkness(blurred(colors, blur))


def _is_blank(is_marked: Mask, detail: float) -> bool:
    """A copier leaves specks."""
    areas = cv2.connectedComponentsWithStats(is_marked.view(np.uint8))[2][1:, cv2.CC_STAT_AREA] / detail**2
    return bool(areas[areas > _SPECK].sum() < _LEAST_DRAWING)
