"""Setting text in lines. It is never read as markup."""

import math
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from ...templates.files.faults import Fault, InputError, quoted
from ...templates.graphics.geometry import MM_PER_POINT
from ...templates.graphics.layers import Align, Label
from ...templates.graphics.pictures import DARK
from ...templates.wording.letters import phrases, visible
from ...templates.wording.line_breaks import Paragraph
from ...templates.wording.messages import Span
from .shaping import Font, Letter, shaped

_LABEL_LEADING = 1.14
_SHRINK = 0.96
_SMALLEST_WHOLE_WORD = 6.0  # points; rather than shrink a label further, break its word
_BASELINE_BELOW_MIDDLE = 0.355  # half the height of capitals, in ems


class Run(NamedTuple):
    letters: tuple[Letter, ...]
    font: Font
    x: float
    baseline: float

    @property
    def text(self) -> str:
        return "".join(letter.text for letter in self.letters)


@dataclass(frozen=True)
class Text:
    """Text that is set: each run has its place, in millimetres from the block's top left."""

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


class _Measured(NamedTuple):
    letters: list[Letter]
    paragraph: Paragraph


def unsettable(text: str, lang: str) -> Iterator[Fault]:
    """A fault for each letter or mark that no font of ours can set."""
    lacking = (letter for phrase in phrases(text) for letter, found in shaped(phrase, False, lang) if not found)
    for culprit in dict.fromkeys(_culprit(letter, lang) for letter in lacking):
        code = f"U+{ord(culprit):04X} {unicodedata.name(culprit, '')}".strip()
        yield Fault("fault.glyph", {"letter": quoted(culprit), "code": code, "text": quoted(visible(text))})


def _culprit(letter: str, lang: str) -> str:
    """The base, or else the first mark that cannot go on it."""
    return next(letter[index] for index in range(len(letter)) if not shaped(letter[: index + 1], False, lang)[0][1])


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
    typed, letters = [], []
    for part in parts:
        for text, letter in shaped(part.text, part.bold, lang):
            if letter is None:
                raise InputError(unsettable("".join(each.text for each in parts), lang))
            typed.append(text)
            letters.append(letter)
    return _Measured(letters, Paragraph(typed, [letter.width for letter in letters]))


def _set(measured: _Measured, width: float, style: Style) -> Text:
    em = style.size * MM_PER_POINT
    runs, longest, top = [], 0.0, 0.0
    for indices in measured.paragraph.lines(width / em):
        line = [measured.letters[index] for index in indices]
        length, (above, below) = _width(line) * em, _room_for(line, style.leading)
        x = (width - length) * {"left": 0, "centre": 0.5, "right": 1}[style.align]
        for font, same_font in groupby(line, key=attrgetter("font")):
            letters = tuple(same_font)
            runs.append(Run(letters, font, x, (top + above) * em))
            x += _width(letters) * em
        longest, top = max(longest, length), top + above + below
    return Text(tuple(runs), style.size, style.color, longest, top * em)


def _room_for(line: Iterable[Letter], leading: float) -> tuple[float, float]:
    """Ems above and below the baseline. Stacked marks get more, or they would run into the next line."""
    usual = (leading / 2 + _BASELINE_BELOW_MIDDLE, leading / 2 - _BASELINE_BELOW_MIDDLE)
    above, below = zip(usual, *(letter.reach for letter in line if letter.reach), strict=True)
    return max(above), max(below)


def _width(letters: Iterable[Letter]) -> float:
    # Plain `sum` rounds differently from Python 3.12 on, which would change the PDF's bytes.
    return math.fsum(map(attrgetter("width"), letters))
