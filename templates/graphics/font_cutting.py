"""Our fonts as HarfBuzz reads them, and cut down to the letters in use."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import Any

import uharfbuzz

from .fonts import SCRIPT_BLOCKS, font_file

# They double the size of Noto Sans, and in a chart Nunito's kerning closes the gap in "1, 7".
_BETWEEN_LETTERS = (b"kern", b"liga")
_NOT_FOR_DRAWING = (b"BASE", b"GDEF", b"GPOS", b"GSUB", b"STAT", b"vhea", b"vmtx")


@cache
def typeface(family: str) -> Any:
    return uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(font_file(family))))


def cut_font(family: str, weight: int, codes: Iterable[int]) -> bytes:
    """A TrueType file with these characters, and with what it takes to shape them."""
    wanted = _of_one_weight(family, weight)
    wanted.unicode_set.update(codes)
    for feature in () if family in SCRIPT_BLOCKS else _BETWEEN_LETTERS:
        wanted.layout_feature_tag_set.discard(int.from_bytes(feature))
    return bytes(uharfbuzz.subset(typeface(family), wanted).blob.data)


def cut_glyphs(family: str, weight: int, codes: Collection[int], glyphs: Iterable[int]) -> tuple[Any, dict[int, int]]:
    """A typeface for text that is shaped already, and the numbers that its glyphs have in it."""
    wanted = _of_one_weight(family, weight)
    wanted.unicode_set.update(codes)
    # Asked for any glyph by its number, HarfBuzz goes through the whole font.
    wanted.glyph_set.update(set(glyphs) - set(map(uharfbuzz.Font(typeface(family)).get_nominal_glyph, codes)))
    wanted.drop_table_tag_set.update(map(int.from_bytes, _NOT_FOR_DRAWING))
    plan = uharfbuzz.SubsetPlan(typeface(family), wanted)
    return uharfbuzz.Face(plan.execute().blob), dict(plan.old_to_new_glyph_mapping.items())


def _of_one_weight(family: str, weight: int) -> Any:
    """ReportLab and matplotlib would draw a variable font's default, which is thin."""
    wanted = uharfbuzz.SubsetInput()
    wanted.pin_all_axes_to_default(typeface(family))
    wanted.pin_axis_location(typeface(family), "wght", weight)
    return wanted
