"""Which font sets each letter of a phrase."""

from collections.abc import Collection
from functools import cache, lru_cache

from ...templates.graphics.fonts import alphabetic_families, east_asian_families, regional_family, script_family
from ...templates.wording.letters import BREAK_HINTS, SOFT_HYPHEN, is_mark, is_wide, letters_of
from ...templates.wording.line_breaks import LINE_ENDS
from .shaping import Font, shaped, shaper

# What is measured, or shown, for a letter that has no look of its own.
STAND_INS = {**dict.fromkeys(f"\t{LINE_ENDS}{BREAK_HINTS}", " "), SOFT_HYPHEN: "-"}
# Nunito has these too, but Chinese and Japanese want them full-width.
_SHARED_PUNCTUATION = "“”‘’…—"
_LOST = frozenset("\ufffc\ufffd")  # Noto Sans has these, but they stand for a letter that was lost on the way
_MISSING = 0


@lru_cache(maxsize=4096)
def letters_with_fonts(phrase: str, bold: bool, lang: str) -> tuple[tuple[str, ...], tuple[Font | None, ...]]:
    """They share one font as far as one has them all. A letter that no font has gets None."""
    letters = tuple(letters_of(phrase))
    alphabetic = alphabetic_families("".join(letters))
    if phrase.isascii() and phrase.isprintable():
        return letters, (Font(alphabetic[0], bold),) * len(letters)
    wide = {letter for letter in letters if is_wide(letter[0])}
    east_asian = _east_asian_families(phrase, wide, bold, lang)
    if regional_family(lang) and not lang.startswith("ko") and not _has_apostrophe(phrase):
        wide.update(_SHARED_PUNCTUATION)
    for_wide, for_narrow = east_asian + alphabetic, alphabetic + east_asian
    return letters, tuple(_first_with(each, for_wide if each in wide else for_narrow, bold) for each in letters)


def _east_asian_families(phrase: str, wide: Collection[str], bold: bool, lang: str) -> tuple[str, ...]:
    """With the first that has every wide letter moved to the front."""
    families = east_asian_families(phrase, lang)
    for family in families:
        font = Font(family, bold)
        if all(_has(font, letter) for letter in wide):
            return (family, *(other for other in families if other != family))
    return families


def _has_apostrophe(phrase: str) -> bool:
    """As in O’Brien. Only between narrow letters is it no closing quote."""
    before, _, after = phrase.partition("’")
    return all(letter.isalpha() and not is_wide(letter) for letter in (before[-1:], after[:1]))


@cache
def _first_with(letter: str, families: tuple[str, ...], bold: bool) -> Font | None:
    own = script_family(letter)
    fonts = (Font(family, bold) for family in ((own,) if own else families))
    return next((font for font in fonts if _has(font, STAND_INS.get(letter, letter))), None)


@cache
def _has(font: Font, letter: str) -> bool:
    if is_mark(letter[0]) or not _LOST.isdisjoint(letter):
        return False
    if len(letter) == 1 and shaper(font).get_nominal_glyph(ord(letter)):
        return True
    # HarfBuzz may put it together from parts.
    clusters = shaped(letter, font, False, "und").clusters
    return all(glyph.number != _MISSING for cluster in clusters for glyph in cluster.glyphs)
