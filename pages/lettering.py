"""Words that must never be small or cut. The browser chooses the fonts, so their widths can only be guessed here."""

import unicodedata
from functools import cache, lru_cache

from ..templates.graphics.fonts import script_families
from ..templates.wording.letters import has_tall_letter, is_wide, letters_of, visible
from .markup import Html, in_one_font, tag

SMALLEST_TYPE = 14  # pixels
_BROAD = "MWmw@ÆæŒœΜΦΨΩφψωЖМФШЩЫЮЉЊжмфшщыюљњ"


def ems(line: str) -> float:
    """A generous guess at a line's width."""
    return sum(_guessed_width(letter[0]) for letter in letters_of(visible(line).strip() or " "))


@cache
def _guessed_width(letter: str) -> float:
    if is_wide(letter) or unicodedata.normalize("NFD", letter)[0] in _BROAD:
        return 1.05
    return 0.78 if letter.isupper() else 0.58


@lru_cache(maxsize=1024)
def if_it_fits(words: str, classes: str, fellows: tuple[str, ...] = ()) -> Html:
    """A name beside a picture, as large as its box allows, or left out where even the smallest type is too large.

    It comes and goes with its `fellows`. The style sheet learns how much room that takes from the font size of `room`.
    """
    width = max(map(ems, (words, *fellows))) + 0.7
    room = {"style": f"font-size:{width * SMALLEST_TYPE:.0f}px;--ems:{width:.1f}"}
    return tag(f"span.fitted.{classes}", tag("span.room", _lettered(words), attributes=room))


@lru_cache(maxsize=1024)
def name_plate(name: str) -> Html:
    """A name that is never left out. Where even the smallest type is too large, the browser shows how it begins."""
    return tag("span.name-plate", _lettered(name), attributes={"style": f"--ems:{ems(name):.1f}"})


def _lettered(words: str) -> Html:
    """Some scripts also reach far below the line, where two dots may be all that tells one name from another."""
    selector = "span.tall.deep" if script_families(words) else "span.tall" if has_tall_letter(words) else "span"
    return tag(selector, in_one_font(words))
