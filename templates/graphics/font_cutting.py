"""Our fonts as HarfBuzz reads them, and cut down to the letters in use."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import uharfbuzz

from .fonts import font_file


@cache
def typeface(family: str) -> Any:
    return uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(font_file(family))))


def cut_font(family: str, weight: int, codes: Iterable[int]) -> bytes:
    """A TrueType file of one weight: ReportLab and matplotlib would draw a variable font's default, which is thin."""
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(codes)
    wanted.layout_feature_tag_set.clear()  # Nunito's kerning closes the gap in "1, 7"
    wanted.pin_axis_location(typeface(family), "wght", weight)
    return bytes(uharfbuzz.subset(typeface(family), wanted).blob.data)
