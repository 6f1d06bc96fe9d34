"""A user's picture file, of any format, as one clean and small bitmap."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PIL import Image

from ..files.reading import file_error, read_bytes
from ..graphics.pictures import Drawing
from ..wording.messages import Notice
from .bitmaps import Bitmap, decoded
from .formats import LOSSLESS, format_of
from .pixels import JPEG_TYPE, PNG_TYPE, PRINT_PIXELS, encoded, fitted, inked_box, window_pixels
from .refusals import PAINTER_FAILED, DrawingError
from .supervision import painted
from .treatment import USUAL_TREATMENT, Crop, Treatment

LARGEST_PICTURE = 50 * 1024 * 1024
_SHARP, _BLURRY = window_pixels(300), window_pixels(150)
# Pixels on the long side. A photo is read a second time if its figure turns out to be a small part of it.
_FIRST_LOOK, CLOSER_LOOK = 1500, 3000
GLANCE = 100
_TOO_SMALL_TO_JUDGE = 100
_EMPTY_CROP = "picture.empty_crop"
_SCANS = ("PDF", "TIFF")
_PAGES_TRIED = 3


def read_drawing(path: Path, notices: list[Notice], treatment: Treatment = USUAL_TREATMENT) -> Drawing:
    """Raises `FileError`. What will print, but less well than it could, is added to the notices."""
    data = read_bytes(path, LARGEST_PICTURE)
    try:
        drawing, remarks = _drawing(data, treatment)
    except DrawingError as error:
        raise file_error(path, error.message, error.values) from None
    page = f"page = {treatment.page}" if treatment.page else ""
    placed = [replace(remark, file=str(path), key=page) for remark in remarks]
    notices += [notice for notice in placed if notice not in notices]
    return drawing


def pages_in(data: bytes) -> int:
    """A copier makes one file of a whole stack. What is wrong with a file is told when it is read."""
    try:
        return counted_pages(data) if format_of(data) in _SCANS else 1
    except DrawingError:
        return 1


def counted_pages(data: bytes) -> int:
    """Raises `DrawingError` for a file that we cannot read. One bad page does not make a scan such a file."""
    try:
        return bitmap_of(data, USUAL_TREATMENT, GLANCE).pages
    except DrawingError as error:
        if format_of(data) in _SCANS and error.message != PAINTER_FAILED:
            for page in range(2, _PAGES_TRIED + 1):
                with suppress(DrawingError):
                    return bitmap_of(data, Treatment(page=page), GLANCE).pages
        raise


def bitmap_of(data: bytes, treatment: Treatment, side: int) -> Bitmap:
    kind, page = format_of(data), treatment.page or 1
    if kind in ("SVG", "PDF"):
        return painted(data, kind, side, page, crops=treatment.clean is not False and not treatment.crop)
    return decoded(data, kind, side, page)


def sheet_window(data: bytes, treatment: Treatment) -> Image.Image | None:
    """What is in the frame, if the picture is read as one of our drawing sheets."""
    return _in_the_frame(data, bitmap_of(data, treatment, _FIRST_LOOK), treatment, [])


def _drawing(data: bytes, treatment: Treatment) -> tuple[Drawing, list[Notice]]:
    bitmap = bitmap_of(data, treatment, _FIRST_LOOK)
    remarks = [Notice("picture.pages", {"most": bitmap.pages})] if bitmap.pages > 1 and not treatment.page else []
    image = bitmap.image
    if not (box := inked_box(image)):
        raise DrawingError("picture.blank")
    is_trimmed = bitmap.is_cut_out and treatment.clean is not False
    figure = _in_the_frame(data, bitmap, treatment, remarks)
    may_be_paper = treatment.clean or (treatment.clean is None and max(image.size) >= _TOO_SMALL_TO_JUDGE)
    if is_trimmed:
        image = image.crop(box)
    elif may_be_paper and not figure:
        figure = _figure(data, bitmap, treatment, remarks)
    if treatment.crop and not figure:
        image = _cropped(data, bitmap, treatment, treatment.crop)
    is_cleaned = figure is not None or is_trimmed
    image = fitted((figure or image).rotate(-treatment.turn, expand=True))
    if image.width < _BLURRY[0] and image.height < _BLURRY[1]:
        sizes = {"width": image.width, "height": image.height, "good": max(_SHARP)}
        remarks.append(Notice("picture.small_figure" if figure else "picture.small", sizes))
    is_exact = image.mode == "RGBA" or (format_of(data) in LOSSLESS and not figure)
    return encoded(image, PNG_TYPE if is_exact else JPEG_TYPE, is_cleaned), remarks


def _in_the_frame(data: bytes, bitmap: Bitmap, treatment: Treatment, remarks: list[Notice]) -> Image.Image | None:
    """None unless the picture is of our drawing sheet."""
    if treatment.clean is False or not bitmap.is_photo:
        return None
    from .framed.window import window_in  # OpenCV takes long to import

    closer = (lambda: bitmap_of(data, treatment, CLOSER_LOOK).image) if bitmap.shrinking > 1 else None
    return window_in(bitmap.image, remarks, treatment.crop, closer)


def _cropped(data: bytes, bitmap: Bitmap, treatment: Treatment, crop: Crop) -> Image.Image:
    image = bitmap.image.crop(crop.in_pixels(*bitmap.image.size))
    if max(image.size) < min(PRINT_PIXELS) and (bitmap.shrinking > 1 or not bitmap.is_photo):
        closer = bitmap_of(data, treatment, CLOSER_LOOK).image
        image = closer.crop(crop.in_pixels(*closer.size))
    if not inked_box(image):
        raise DrawingError(_EMPTY_CROP)
    return image


def _figure(data: bytes, bitmap: Bitmap, treatment: Treatment, remarks: list[Notice]) -> Image.Image | None:
    """None for a photo that is left as it is."""
    from .cleaning.choice import treat  # it takes long to import, and a picture that is refused has no use for it

    def closer_look() -> Image.Image:
        return bitmap_of(data, treatment, CLOSER_LOOK).image if bitmap.shrinking > 1 else bitmap.image

    outcome = treat(bitmap.image, treatment, closer_look)
    if treatment.crop and "picture.no_figure" in outcome.remarks:
        raise DrawingError(_EMPTY_CROP)
    remarks += map(Notice, outcome.remarks)
    return outcome.cutout.image if outcome.cutout else None
