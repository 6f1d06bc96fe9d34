"""Setting text in lines. It is never read as markup.

1. Cut the text into letters, and choose a font for each (`font_choice.py`).
2. Find the direction of each (`direction.py`).
3. Shape each run of one font and direction (`shaping.py`), to learn how wide its letters are.
4. Break the lines, in the order of reading.
5. Shape each line's runs, since a break may have parted a ligature or a kerned pair.
6. Put the runs in order from the left.
"""

import math
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import filterfalse, groupby
from typing import NamedTuple

from ...templates.files.faults import Fault, InputError, quoted
from ...templates.graphics.fonts import JOINING_FAMILY
from ...templates.graphics.geometry import MM_PER_POINT
from ...templates.graphics.layers import Align, Label
from ...templates.graphics.pictures import DARK
from ...templates.wording.letters import BREAK_HINTS, is_right_to_left, phrases, visible
from ...templates.wording.line_breaks import Paragraph
from ...templates.wording.messages import Span
from .direction import from_the_left, levels_of
from .font_choice import STAND_INS, letters_with_fonts
from .shaping import Font, Shaped, letter_widths, shaped

_LABEL_LEADING = 1.14
_SHRINK = 0.96
_SMALLEST_WHOLE_WORD = 6.0  # points; rather than shrink a label further, break its word
_BASELINE_BELOW_MIDDLE = 0.355  # half the height of capitals, in ems
_RIGHT_TO_LEFT_ROOM = (1.05, 0.5)  # above and below: Arabic reaches far down, and its lines should still be even
_ROUNDING = 1e-9
_MOST_KERNING = 0.2  # that a line loses where it is broken inside a word


class Run(NamedTuple):
    """Text in one font and direction. `x` is its left end."""

    shaped: Shaped
    font: Font
    level: int  # as in direction.py
    x: float
    baseline: float

    @property
    def is_right_to_left(self) -> bool:
        return self.level % 2 == 1

    @property
    def text(self) -> str:
        return "".join(cluster.text for cluster in self.shaped.clusters)


@dataclass(frozen=True)
class Text:
    """Text that is set: runs in the order of reading, each placed in millimetres from the block's top left."""

    runs: tuple[Run, ...]
    size: float
    color: str
    width: float  # of the longest line
    height: float


class Style(NamedTuple):
    size: float
    bold: bool = False
    align: Align = "left"
    color: str = DARK
    leading: float = 1.3


class _Piece(NamedTuple):
    """A run that has no place yet."""

    shaped: Shaped
    font: Font
    level: int


class _Letters(NamedTuple):
    shown: list[str]
    settings: list[tuple[Font, int]]  # each one's font and level
    lang: str

    def runs(self, indices: Iterable[int]) -> Iterator[tuple[list[int], _Piece]]:
        for (font, level), group in groupby(indices, self.settings.__getitem__):
            own = list(group)
            text = "".join(map(self.shown.__getitem__, own))
            beside = self._beside(own) if font.family == JOINING_FAMILY else ()
            yield own, _Piece(shaped(text, font, level % 2 == 1, self.lang, *beside), font, level)

    def _beside(self, run: Sequence[int]) -> tuple[str, str]:
        """A word stays joined where a part of it is bold."""
        return self.shown[run[0] - 1] if run[0] else "", "".join(self.shown[run[-1] + 1 : run[-1] + 2])


class _Measured(NamedTuple):
    letters: _Letters
    paragraph: Paragraph

    def lines(self, room: float) -> list[list[_Piece]]:
        return [[piece for _, piece in self.letters.runs(line)] for line in self.paragraph.lines(room)]


def unsettable(text: str, lang: str) -> Iterator[Fault]:
    """A fault for each letter or mark that no font of ours can set."""
    lacking = (letter for letter, font in _with_fonts(text, lang) if not font)
    for culprit in dict.fromkeys(_culprit(letter, lang) for letter in lacking):
        code = f"U+{ord(culprit):04X} {unicodedata.name(culprit, '')}".strip()
        yield Fault("fault.glyph", {"letter": quoted(culprit), "code": code, "text": quoted(visible(text))})


def _with_fonts(text: str, lang: str) -> Iterator[tuple[str, Font | None]]:
    for phrase in phrases(text):
        yield from zip(*letters_with_fonts(phrase, False, lang), strict=True)


def _culprit(letter: str, lang: str) -> str:
    """The base, or else the first mark that cannot go on it."""
    beginnings = (letter[:length] for length in range(1, len(letter) + 1))
    return next(each[-1] for each in beginnings if None in letters_with_fonts(each, False, lang)[1])


def set_text(spans: Iterable[Span], width: float, style: Style, lang: str) -> Text:
    parts = tuple(Span(phrase, span.bold or style.bold) for span in spans for phrase in phrases(span.text))
    return _set(_measured(parts, lang), width, style)


@lru_cache(maxsize=512)
def set_label(label: Label, lang: str) -> Text:
    """A label at the largest size, up to its own, at which it fits its box. Like a name, it keeps to one font."""
    measured = _measured((Span(label.text, label.bold),), lang)
    longest_word, size = measured.paragraph.longest_word, label.size
    while True:
        text = _set(measured, label.box.width, Style(size, label.bold, label.align, label.color, _LABEL_LEADING))
        whole = longest_word * size * MM_PER_POINT <= label.box.width or size <= _SMALLEST_WHOLE_WORD
        if whole and text.height <= label.box.height and text.width <= label.box.width:
            return text
        size *= _SHRINK


@lru_cache(maxsize=512)
def _measured(parts: tuple[Span, ...], lang: str) -> _Measured:
    text = "".join(part.text for part in parts)
    typed: list[str] = []
    fonts: list[Font] = []
    for part in parts:
        own_letters, own_fonts = letters_with_fonts(part.text, part.bold, lang)
        if None in own_fonts:
            raise InputError(list(unsettable(text, lang)) or unsettable(part.text, lang))
        typed += own_letters
        fonts += filter(None, own_fonts)
    shown = list(map(STAND_INS.get, typed, typed))
    letters = _Letters(shown, list(zip(fonts, levels_of(text, typed, lang), strict=True)), lang)
    return _Measured(letters, Paragraph(typed, _widths(typed, letters)))


def _widths(typed: Sequence[str], letters: _Letters) -> list[float]:
    """A break hint is measured alone, so that the letters on its two sides still meet."""
    hints = [index for index, letter in enumerate(typed) if letter in BREAK_HINTS]
    widths: list[float] = []
    for own, piece in letters.runs(filterfalse(set(hints).__contains__, range(len(typed)))):
        widths += letter_widths(list(map(letters.shown.__getitem__, own)), piece.shaped)
    for index in hints:
        [(_, piece)] = letters.runs([index])
        widths.insert(index, piece.shaped.width)
    return widths


def _set(measured: _Measured, width: float, style: Style) -> Text:
    em = style.size * MM_PER_POINT
    lines = measured.lines(width / em)
    if max(map(_width, lines)) > width / em + _ROUNDING:
        lines = measured.lines(width / em - _MOST_KERNING)
    runs: list[Run] = []
    top = 0.0
    for line in lines:
        above, below = _room_for(line, style.leading, measured.letters.lang)
        left = (width - _width(line) * em) * {"left": 0, "centre": 0.5, "right": 1}[style.align]
        runs += _placed(line, left, (top + above) * em, em)
        top += above + below
    return Text(tuple(runs), style.size, style.color, max(map(_width, lines)) * em, top * em)


def _placed(line: Sequence[_Piece], x: float, baseline: float, em: float) -> list[Run]:
    runs = {}
    for place in from_the_left([piece.level for piece in line]):
        piece = line[place]
        runs[place] = Run(piece.shaped, piece.font, piece.level, x, baseline)
        x += piece.shaped.width * em
    return [runs[place] for place in range(len(line))]


def _room_for(line: Iterable[_Piece], leading: float, lang: str) -> tuple[float, float]:
    """Ems above and below the baseline. Tall letters get more, or they would run into the next line."""
    needs = [(leading / 2 + _BASELINE_BELOW_MIDDLE, leading / 2 - _BASELINE_BELOW_MIDDLE)]
    needs += [(piece.shaped.above, piece.shaped.below) for piece in line]
    if is_right_to_left(lang):
        needs.append(_RIGHT_TO_LEFT_ROOM)
    above, below = zip(*needs, strict=True)
    return max(above), max(below)


def _width(line: Iterable[_Piece]) -> float:
    return math.fsum([piece.shaped.width for piece in line])
