"""The fonts that a page gets. All but the first are fetched only when it shows a word that needs them."""

import base64
from collections.abc import Callable, Collection, Iterable
from functools import cache
from importlib.util import find_spec
from typing import NamedTuple

from ..templates.graphics.fonts import (
    MAIN_FAMILY,
    SCRIPT_BLOCKS,
    SECOND_FAMILY,
    font_file,
    script_families,
    script_family,
)

MAIN_FONT, SECOND_FONT = "font", "second-font"
# A browser tries the last one first. So a Persian name's joiner fetches no other script's font.
FONT_NAMES = (MAIN_FONT, SECOND_FONT, *reversed(SCRIPT_BLOCKS))
_ON_THE_PAGE = "Robin Hound"
_SECOND_WEIGHT = 700  # a screen's type is all bold, and one weight is half the size of a range
_SCRIPT_WEIGHT = 600
_JOINERS = (0x200C, 0x200D)


class _Face(NamedTuple):
    family: str  # in style sheets
    codes: str  # as a CSS unicode-range
    needed_for: str  # a pattern that finds, in markup, what needs it


def _face(name: str) -> _Face:
    """A script's font is a part of the main family, so that it also serves fields, lists and drawn text."""
    if name == MAIN_FONT:
        return _Face(_ON_THE_PAGE, "U+0-10FFFF", "")
    if name == SECOND_FONT:
        return _Face(f"{_ON_THE_PAGE} Second", "U+0-10FFFF", "rh-second-font")
    blocks = SCRIPT_BLOCKS[name]
    codes = ",".join(f"U+{first:X}-{last:X}" for first, last in (*blocks, _JOINERS))
    letters = "".join(f"\\u{first:04x}-\\u{last:04x}" for first, last in blocks)
    return _Face(_ON_THE_PAGE, codes, f"[{letters}]")


@cache
def font_data(name: str) -> bytes:
    if name == MAIN_FONT:
        return font_file(MAIN_FAMILY).read_bytes()
    from ..templates.graphics.font_cutting import cut_font, typeface  # a browser has no HarfBuzz, and never asks

    if name == SECOND_FONT:
        codes = (code for code in typeface(SECOND_FAMILY).unicodes if not script_family(chr(code)))
        return cut_font(SECOND_FAMILY, _SECOND_WEIGHT, codes)
    own = (code for code in typeface(name).unicodes if script_family(chr(code)) == name)
    return cut_font(name, _SCRIPT_WEIGHT, (*own, *_JOINERS))


def font_uri(font: bytes) -> str:
    return f"data:font/ttf;base64,{base64.b64encode(font).decode()}"


def font_faces(names: Iterable[str], address: Callable[[str], str]) -> str:
    """Style for a page that fetches or holds its fonts."""
    return "".join(_font_face(name, address(name)) for name in names)


def _font_face(name: str, address: str) -> str:
    family, codes, _ = _face(name)
    look = "font-weight: 200 1000; font-display: swap;"
    return f'@font-face {{ font-family: "{family}"; {look} unicode-range: {codes}; src: url("{address}"); }}'


def sent_fonts() -> dict[str, dict[str, str]]:
    """Settings for a page that asks for its fonts as it does for pictures."""
    return {name: _face(name)._asdict() for name in FONT_NAMES}


def fonts_for_names(names: Collection[str]) -> str:
    """Style for a page that is kept as a file: just these names' letters, where their scripts have a font of ours.

    Without HarfBuzz there is none. The names were then typed on that very device, which so has fonts for them.
    """
    letters = "".join(names)
    families = script_families(letters)
    if not families or not find_spec("uharfbuzz"):
        return ""
    from ..templates.graphics.font_cutting import cut_font

    codes = {*_JOINERS, *(ord(letter) for letter in letters if script_family(letter))}
    return font_faces(families, lambda family: font_uri(cut_font(family, _SCRIPT_WEIGHT, codes)))
