"""Measuring text and breaking it into lines. It is never read as markup."""

import math
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ...templates.files.faults import Fault, InputError, quoted
from ...templates.graphics.geometry import MM_PER_POINT
from ...templates.graphics.layers import Align, Label
from ...templates.graphics.pictures import DARK
from ...templates.wording.messages import Span
from .letters import Font, glyph

SOFT_HYPHEN = "\u00ad"
_NEVER_STARTS_A_LINE = "，。、；：？！）》」』】〕〉”’…—·％～,.;:?!)]}%"
_NEVER_ENDS_A_LINE = "（《「『【〔〈“‘„([{"
_STAND_INS = str.maketrans({"\t": " ", "\u202f": "\u00a0", "\u2011": "-", "\u200b": None, "\ufeff": None})
_LABEL_LEADING = 1.14
_LONGEST_TIE = 6.0  # ems
_SHRINK = 0.96
_SMALLEST_WHOLE_WORD = 6.0  # points; rather than shrink a label further, break its word
_BASELINE_BELOW_MIDDLE = 0.355  # half the height of capitals, in ems


class _Letter(NamedTuple):
    text: str
    font: Font
    width: float  # in ems


class Run(NamedTuple):
    text: str
    font: Font
    x: float
    baseline: float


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


def unsettable(text: str, lang: str) -> Iterator[Fault]:
    """A fault for each letter that no font of ours has."""
    for letter in dict.fromkeys(text.translate(_STAND_INS)):
        if letter not in ("\n", SOFT_HYPHEN) and glyph(letter, False, lang) is None:
            code = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
            yield Fault("fault.glyph", {"letter": quoted(letter), "code": code, "text": quoted(text)})


def set_text(spans: Iterable[Span], width: float, style: Style, lang: str) -> Text:
    em = style.size * MM_PER_POINT
    lines = _lines(_without_widow(_words(tuple(spans), style.bold, lang), width / em), width / em)
    runs = []
    for number, line in enumerate(lines):
        x = (width - _width(line) * em) * {"left": 0, "centre": 0.5, "right": 1}[style.align]
        baseline = ((number + 0.5) * style.leading + _BASELINE_BELOW_MIDDLE) * em
        for font, same_font in groupby(line, key=lambda letter: letter.font):
            letters = list(same_font)
            runs.append(Run("".join(letter.text for letter in letters), font, x, baseline))
            x += _width(letters) * em
    longest = max(map(_width, lines), default=0) * em
    return Text(tuple(runs), style.size, style.color, longest, len(lines) * style.leading * em)


@lru_cache(maxsize=512)
def set_label(label: Label, lang: str) -> Text:
    """A label at the largest size, up to its own, at which it fits its box."""
    spans = (Span(label.text),)
    longest_word = max((_width(_trimmed(list(word))) for word in _words(spans, label.bold, lang)), default=0)
    size = label.size
    while True:
        text = set_text(spans, label.box.width, Style(size, label.bold, label.align, label.color, _LABEL_LEADING), lang)
        whole = longest_word * size * MM_PER_POINT <= label.box.width or size <= _SMALLEST_WHOLE_WORD
        if whole and text.height <= label.box.height and text.width <= label.box.width:
            return text
        size *= _SHRINK


@lru_cache(maxsize=512)
def _words(spans: tuple[Span, ...], bold: bool, lang: str) -> tuple[tuple[_Letter, ...], ...]:
    """The stretches between the places where a line may break, each with the space that follows it."""
    words: list[list[_Letter]] = []
    for span in spans:
        for letter in span.text.translate(_STAND_INS):
            found = glyph({"\n": " ", SOFT_HYPHEN: "-"}.get(letter, letter), bold or span.bold, lang)
            if found is None:
                raise InputError(unsettable(span.text, lang))
            if not words or _may_break(words[-1], letter):
                words.append([])
            words[-1].append(_Letter(letter, *found))
    return tuple(map(tuple, words))


def _may_break(word: list[_Letter], following: str) -> bool:
    last = word[-1].text
    if last == "\n":
        return True
    if following in " \n" or following in _NEVER_STARTS_A_LINE:
        return False
    if last == " ":
        # A number stays with what it counts.
        return not (len(word) > 1 and word[-2].text.isdigit() and following != "-")
    if last == SOFT_HYPHEN:
        return True
    if last == "-":
        # Not inside an option or command such as --offset-x or rh-print.
        return word[0].text not in "-(" and len(word) > 3 and following.isalpha()
    if last in _NEVER_ENDS_A_LINE or last.isdigit() or "\u00a0" in (last, following):
        return False
    return _is_wide(last) or _is_wide(following)


def _is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in "WF"


def _without_widow(words: tuple[tuple[_Letter, ...], ...], room: float) -> tuple[tuple[_Letter, ...], ...]:
    """Tie the last two words together, so that no last line holds one short word alone."""
    if (
        len(words) < 4
        or words[-2][-1].text in ("\n", SOFT_HYPHEN)
        or _width(words[-2] + words[-1]) > min(_LONGEST_TIE, room * 0.6)
    ):
        return words
    return (*words[:-2], words[-2] + words[-1])


def _lines(words: Iterable[tuple[_Letter, ...]], room: float) -> list[list[_Letter]]:
    lines: list[list[_Letter]] = [[]]
    for word in words:
        for part in _parts_that_fit(list(word), room):
            line = lines[-1]
            joined = [*(line[:-1] if line and line[-1].text == SOFT_HYPHEN else line), *part]
            if line and (line[-1].text == "\n" or _width(_trimmed(joined)) > room):
                lines.append(part)
            else:
                lines[-1] = joined
    return [_trimmed(line) for line in lines]


def _parts_that_fit(word: list[_Letter], room: float) -> Iterator[list[_Letter]]:
    """The word itself, unless it is longer than a whole line."""
    part: list[_Letter] = []
    used = 0.0
    for letter in word:
        if part and used + letter.width > room and letter.text not in " \n":
            yield part
            part, used = [], 0.0
        part.append(letter)
        used += letter.width
    yield part


def _trimmed(line: list[_Letter]) -> list[_Letter]:
    end = len(line)
    while end and line[end - 1].text in " \n":
        end -= 1
    if end and line[end - 1].text == SOFT_HYPHEN:
        return [*line[: end - 1], line[end - 1]._replace(text="-")]
    return line[:end]


def _width(letters: Iterable[_Letter]) -> float:
    # Plain `sum` rounds differently from Python 3.12 on, which would change the PDF's bytes.
    return math.fsum(letter.width for letter in letters)
