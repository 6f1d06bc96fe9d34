"""Which font sets a letter, and where HarfBuzz puts its marks. Lengths are in ems, with y upwards."""

from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from typing import Any, NamedTuple

import uharfbuzz

from ...templates.graphics.font_cutting import typeface
from ...templates.graphics.fonts import MAIN_FAMILY, alphabetic_families, east_asian_families, regional_family
from ...templates.wording.letters import BREAK_HINTS, SOFT_HYPHEN, is_mark, is_tall, is_wide, letters_of
from ...templates.wording.line_breaks import LINE_ENDS

_MAIN_WEIGHTS, _OTHER_WEIGHTS = (500, 800), (400, 700)  # regular and bold
_STAND_INS = {**dict.fromkeys(f"\t{LINE_ENDS}{BREAK_HINTS}", " "), SOFT_HYPHEN: "-"}
# Nunito has these too, but Chinese and Japanese want them full-width.
_SHARED_PUNCTUATION = "“”‘’…—"
# Noto Sans has these too. Devanagari cannot be set letter by letter, and the last two stand for what was lost.
_REFUSED = frozenset(map(chr, (*range(0x900, 0x980), 0xA8FF, 0xFFFC, 0xFFFD)))
_MISSING = 0
_CLEARANCE = 0.04  # round a stack of marks


class Font(NamedTuple):
    family: str
    bold: bool

    @property
    def weight(self) -> int:
        regular, bold = _MAIN_WEIGHTS if self.family == MAIN_FAMILY else _OTHER_WEIGHTS
        return bold if self.bold else regular


PLAIN_FONT = Font(MAIN_FAMILY, bold=False)


class Accent(NamedTuple):
    """A combining mark for which the font has no ready-made letter, placed from its letter's origin."""

    glyph: int
    x: float
    y: float


class Letter(NamedTuple):
    """A character with its combining marks, all from one font."""

    text: str
    font: Font
    glyph: int
    width: float
    accents: tuple[Accent, ...] = ()
    reach: tuple[float, float] | None = None  # above and below the baseline, where marks may need room of their own


@cache
def shaper(font: Font) -> Any:
    made = uharfbuzz.Font(typeface(font.family))
    made.set_variations({"wght": font.weight})
    return made


@lru_cache(maxsize=4096)
def shaped(phrase: str, bold: bool, lang: str) -> tuple[tuple[str, Letter | None], ...]:
    """Each of its letters, and how it is set if it can be. They share one font as far as one has them all."""
    letters = letters_of(phrase)
    wide = {letter for letter in letters if is_wide(letter[0])}
    alphabetic, east_asian = alphabetic_families("".join(letters)), _east_asian_families(phrase, wide, bold, lang)
    if regional_family(lang) and not lang.startswith("ko") and not _has_apostrophe(phrase):
        wide.update(_SHARED_PUNCTUATION)
    for_wide, for_narrow = east_asian + alphabetic, alphabetic + east_asian
    return tuple((each, _from_first(for_wide if each in wide else for_narrow, each, bold, lang)) for each in letters)


def _east_asian_families(phrase: str, wide: Collection[str], bold: bool, lang: str) -> tuple[str, ...]:
    """With the first that has every wide letter moved to the front."""
    families = east_asian_families(phrase, lang)
    for family in families:
        font = Font(family, bold)
        if all(_letter(letter, font, lang) for letter in wide):
            return (family, *(other for other in families if other != family))
    return families


def _has_apostrophe(phrase: str) -> bool:
    """As in O’Brien. Only between narrow letters is it no closing quote."""
    before, _, after = phrase.partition("’")
    return all(letter.isalpha() and not is_wide(letter) for letter in (before[-1:], after[:1]))


@cache
def _from_first(families: tuple[str, ...], text: str, bold: bool, lang: str) -> Letter | None:
    for family in families:
        if letter := _letter(_STAND_INS.get(text, text), Font(family, bold), lang):
            return letter
    return None


@cache
def _letter(text: str, font: Font, lang: str) -> Letter | None:
    if is_mark(text[0]) or not _REFUSED.isdisjoint(text):
        return None
    if len(text) == 1 and is_wide(text) and (glyph := shaper(font).get_nominal_glyph(ord(text))):
        # A Chinese kit has hundreds of these, and they have nothing to shape.
        return Letter(text, font, glyph, shaper(font).get_glyph_h_advance(glyph) / typeface(font.family).upem)
    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.language = lang  # Serbian, for one, has its own forms of some letters
    buffer.guess_segment_properties()
    uharfbuzz.shape(shaper(font), buffer)
    em, pen, glyphs = typeface(font.family).upem, 0, []
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        if info.codepoint == _MISSING:
            return None
        glyphs.append(Accent(info.codepoint, (pen + position.x_offset) / em, position.y_offset / em))
        pen += position.x_advance
    base, *accents = glyphs
    return Letter(text, font, base.glyph, pen / em, tuple(accents), _reach(font, glyphs) if is_tall(text) else None)


def _reach(font: Font, glyphs: Iterable[Accent]) -> tuple[float, float]:
    em, edges = typeface(font.family).upem, []
    for glyph, _, y in glyphs:
        ink = shaper(font).get_glyph_extents(glyph)
        edges += [y + ink.y_bearing / em, y + (ink.y_bearing + ink.height) / em]
    return max(edges) + _CLEARANCE, -min(edges) + _CLEARANCE
