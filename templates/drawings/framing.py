"""A picture as it is shown to somebody who crops it by hand."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from ..files.reading import file_error, read_bytes
from ..graphics.pictures import Drawing
from .bitmaps import Bitmap
from .pixels import JPEG_TYPE, encoded, inked_box, on_white
from .reader import LARGEST_PICTURE, bitmap_of, sheet_window
from .refusals import DrawingError
from .treatment import Crop, Treatment

_SIDE = 900  # pixels
_ROOM = 1.04  # round a figure


class Framing(NamedTuple):
    """`usual` is about the part that the card shows without a crop. Both are turned as the card's picture is."""

    photo: Drawing
    usual: Crop
    is_a_window: bool  # of a drawing sheet, which then stands in for the photo


def framing_of(path: Path, treatment: Treatment, is_cleaned: bool) -> Framing:
    """Raises `FileError`."""
    try:
        data, whole = read_bytes(path, LARGEST_PICTURE), replace(treatment, crop=Crop())
        bitmap = bitmap_of(data, whole, _SIDE)
        window = sheet_window(data, whole) if is_cleaned else None
    except DrawingError as error:
        raise file_error(path, error.message, error.values) from None
    photo = ImageOps.contain(on_white(window or bitmap.image), (_SIDE, _SIDE)).rotate(-treatment.turn, expand=True)
    usual = _round_the_figure(bitmap) if is_cleaned and not window else Crop()
    return Framing(encoded(photo, JPEG_TYPE), usual.turned(treatment.turn), window is not None)


def _round_the_figure(bitmap: Bitmap) -> Crop:
    image = bitmap.image
    if bitmap.is_cut_out:
        box = inked_box(image)
    else:
        import numpy as np

        from .cleaning.study import Study

        image = Image.fromarray(Study.of(np.asarray(image)).figure.ink)
        box = image.getbbox()
    if box is None:
        return Crop()
    return Crop(*(100 * edge / side for edge, side in zip(box, image.size * 2, strict=True))).scaled(_ROOM)
