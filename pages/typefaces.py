"""The two fonts that a page gets. The second is for words that the first cannot set, and is fetched only for them."""

import base64
from functools import cache

from ..templates.graphics.fonts import MAIN_FAMILY, SECOND_FAMILY, font_file

_SECOND_WEIGHT = 700  # a screen's type is all bold, and one weight is half the size of a range
_DEVANAGARI = range(0x900, 0x980)  # left to the device, like all other scripts


@cache
def main_font() -> bytes:
    """The typeface of the printed cards."""
    return font_file(MAIN_FAMILY).read_bytes()


@cache
def second_font() -> bytes:
    from ..templates.graphics.font_cutting import cut_font, typeface  # a browser has no HarfBuzz, and never asks

    codes = (code for code in typeface(SECOND_FAMILY).unicodes if code not in _DEVANAGARI)
    return cut_font(SECOND_FAMILY, _SECOND_WEIGHT, codes)


def font_uri(font: bytes) -> str:
    return f"data:font/ttf;base64,{base64.b64encode(font).decode()}"


def font_face(address: str, family: str = "Robin Hound") -> str:
    face = f'font-family: "{family}"; font-weight: 200 1000; font-display: swap; src: url("{address}");'
    return f"@font-face {{ {face} }}"
