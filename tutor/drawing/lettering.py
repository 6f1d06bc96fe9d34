"""Words that must never be small or cut. The browser chooses the fonts, so their widths can only be guessed here."""

import unicodedata
from functools import lru_cache

from .markup import Html, tag

SMALLEST_TYPE = 14  # pixels


def ems(line: str) -> float:
    """A generous guess at a line's width."""
    return sum(
        1.05
        if unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw@"
        else 0.78
        if letter.isupper()
        else 0.58
        for letter in line.strip() or " "
    )


@lru_cache(maxsize=1024)
def if_it_fits(words: str, classes: str, fellows: tuple[str, ...] = ()) -> Html:
    """A name beside a picture, as large as its box allows, or left out where even the smallest type is too large.

    It comes and goes with its `fellows`. The style sheet learns how much room that takes from the font size of `room`.
    """
    width = max(map(ems, (words, *fellows))) + 0.7
    room = {"style": f"font-size:{width * SMALLEST_TYPE:.0f}px;--ems:{width:.1f}"}
    return tag(f"span.fitted.{classes}", tag("span.room", tag("span", words), attributes=room))
