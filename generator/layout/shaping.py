"""Turning a run of text in one font and direction into glyphs, with HarfBuzz. Lengths are in ems, with y upwards."""

import math
import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate, chain, pairwise, repeat
from typing import Any, NamedTuple

import uharfbuzz

from ...templates.graphics.font_cutting import typeface
from ...templates.graphics.fonts import MAIN_FAMILY
from ...templates.wording.letters import has_tall_letter

_MAIN_WEIGHTS, _OTHER_WEIGHTS = (500, 800), (400, 700)  # regular and bold
_CLEARANCE = 0.04  # round a stack of marks
_WORD_OR_SPACE = re.compile("[^ ]+| ")
_Placing = tuple[int, int, int]  # a `Glyph` in the font's own units


class Font(NamedTuple):
    family: str
    bold: bool

    @property
    def weight(self) -> int:
        regular, bold = _MAIN_WEIGHTS if self.family == MAIN_FAMILY else _OTHER_WEIGHTS
        return bold if self.bold else regular


PLAIN_FONT = Font(MAIN_FAMILY, bold=False)


class Glyph(NamedTuple):
    """Placed from its cluster's origin."""

    number: int
    x: float
    y: float


class Cluster(NamedTuple):
    """The fewest characters and glyphs that belong together: a letter with its marks, a ligature or a syllable."""

    text: str
    glyphs: tuple[Glyph, ...]
    is_right_to_left: bool


class Shaped(NamedTuple):
    """Clusters in the order of reading, and how far each moves the pen, kerning included."""

    clusters: tuple[Cluster, ...]
    advances: tuple[float, ...]
    width: float
    above: float  # the room that tall letters need, from the baseline
    below: float


@cache
def shaper(font: Font) -> Any:
    made = uharfbuzz.Font(typeface(font.family))
    made.set_variations({"wght": font.weight})
    return made


@lru_cache(maxsize=4096)
def shaped(text: str, font: Font, is_right_to_left: bool, lang: str, before: str = "", after: str = "") -> Shaped:
    """`before` and `after` are the letters beside the run, which its own may join.

    Nothing joins or is kerned across a space, so a word that comes again need not be shaped again.
    """
    words = _WORD_OR_SPACE.findall(text)
    if len(words) == 1:
        return _shaped_word(text, font, is_right_to_left, lang, before, after)
    befores, afters = chain([before], repeat("")), [*[""] * (len(words) - 1), after]
    parts = map(_shaped_word, words, repeat(font), repeat(is_right_to_left), repeat(lang), befores, afters)
    clusters, advances, widths, above, below = zip(*parts, strict=True)
    # Plain `sum` rounds differently from Python 3.12 on, which would change the PDF's bytes.
    return Shaped(tuple(chain(*clusters)), tuple(chain(*advances)), math.fsum(widths), max(above), max(below))


@lru_cache(maxsize=8192)
def _shaped_word(word: str, font: Font, is_right_to_left: bool, lang: str, before: str, after: str) -> Shaped:
    buffer = uharfbuzz.Buffer()
    buffer.add_str(before + word + after, len(before), len(word))
    buffer.language = lang  # Serbian has its own forms of some letters, and Turkish keeps the dot in "fi"
    buffer.direction = "rtl" if is_right_to_left else "ltr"
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    uharfbuzz.shape(shaper(font), buffer)

    # HarfBuzz lists glyphs from the left, and tells each one's cluster by the place of its first character.
    starts: list[int] = []
    placings: list[tuple[_Placing, ...]] = []
    pens: list[int] = []
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        start = info.cluster - len(before)
        if starts and start == starts[-1]:
            placings[-1] += ((info.codepoint, pens[-1] + position.x_offset, position.y_offset),)
            pens[-1] += position.x_advance
        else:
            starts.append(start)
            placings.append(((info.codepoint, position.x_offset, position.y_offset),))
            pens.append(position.x_advance)
    if is_right_to_left:
        starts, placings, pens = starts[::-1], placings[::-1], pens[::-1]

    em = typeface(font.family).upem
    texts = [word[start:end] for start, end in pairwise([*starts, len(word)])]
    clusters = tuple(map(_cluster, texts, placings, repeat(em), repeat(is_right_to_left)))
    above, below = _reach(font, clusters) if has_tall_letter(word) else (0, 0)
    return Shaped(clusters, tuple([pen / em for pen in pens]), sum(pens) / em, above, below)


@cache
def _cluster(text: str, placings: tuple[_Placing, ...], em: int, is_right_to_left: bool) -> Cluster:
    return Cluster(text, tuple(Glyph(number, x / em, y / em) for number, x, y in placings), is_right_to_left)


def letter_widths(letters: Sequence[str], run: Shaped) -> Sequence[float]:
    """For breaking lines. The letters of a ligature share its width."""
    if len(letters) == len(run.clusters):
        return run.advances
    shares: list[float] = []
    for cluster, advance in zip(run.clusters, run.advances, strict=True):
        shares += [advance / len(cluster.text)] * len(cluster.text)
    if len(letters) == len(shares):
        return shares
    return [math.fsum(shares[start:end]) for start, end in pairwise(accumulate(map(len, letters), initial=0))]


def _reach(font: Font, clusters: Iterable[Cluster]) -> tuple[float, float]:
    em, edges = typeface(font.family).upem, []
    for number, _, y in (glyph for cluster in clusters for glyph in cluster.glyphs):
        ink = shaper(font).get_glyph_extents(number)
        edges += [y + ink.y_bearing / em, y + (ink.y_bearing + ink.height) / em]
    return max(edges) + _CLEARANCE, -min(edges) + _CLEARANCE
