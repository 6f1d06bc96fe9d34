"""Breaking text into lines, for paper, charts and the terminal. Widths are in ems."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from .break_rules import break_places
from .letters import BREAK_HINTS, SOFT_HYPHEN, WORD_JOINER, is_wide, letters_of

LINE_ENDS = "\n\u2028\u2029"
_BLANK = f" \u3000\u200b{LINE_ENDS}"  # takes no room at the end of a line
_NEVER_STARTS_A_LINE = "—·～"  # in Chinese typesetting, though Unicode would let them
_LINKS = "-\u2010–/|"
_SHORTEST_PART = 3  # letters before a link
_LONGEST_TIE = 6.0
_COLUMN = 0.5


class Paragraph:
    """Letters as `letters_of` gives them, and their widths. A soft hyphen's is that of the hyphen it may become."""

    def __init__(self, letters: Sequence[str], widths: Sequence[float]) -> None:
        self._letters, self._widths = letters, widths
        taken = (0 if letter in BREAK_HINTS else width for letter, width in zip(letters, widths, strict=True))
        self._edges = list(accumulate(taken, initial=0.0))
        self._word_ends = [*_word_starts(letters), len(letters)]

    @property
    def longest_word(self) -> float:
        return max(self._width(start, end) for start, end in pairwise([0, *self._word_ends]))

    def lines(self, room: float) -> list[list[int]]:
        """The indices of the letters that show on each line. A soft hyphen is among them only where it breaks one."""
        starts = [0]
        for start, end in pairwise([0, *self._without_widow(room)]):
            if start and (self._letters[start - 1] in LINE_ENDS or self._width(starts[-1], end) > room):
                starts.append(start)
            if start == starts[-1]:
                starts += self._forced_breaks(start, end, room)
        return [self._shown(start, end) for start, end in pairwise([*starts, len(self._letters)])]

    def _without_widow(self, room: float) -> list[int]:
        """The words' ends, with the last two words tied so that no last line holds one short word alone."""
        ends = self._word_ends
        if (
            len(ends) < 4
            or self._letters[ends[-2] - 1] in LINE_ENDS + SOFT_HYPHEN
            or self._width(ends[-3], ends[-1]) > min(_LONGEST_TIE, room * 0.6)
        ):
            return ends
        return [*ends[:-2], ends[-1]]

    def _forced_breaks(self, start: int, end: int, room: float) -> Iterator[int]:
        """Inside a word that is longer than a whole line."""
        for index in range(start + 1, end):
            if self._width(start, index + 1) > room and self._letters[index] not in _BLANK + BREAK_HINTS:
                yield index
                start = index

    def _width(self, start: int, end: int) -> float:
        end = self._trimmed(start, end)
        hyphen = self._widths[end - 1] if self._ends_in_hyphen(start, end) else 0
        return self._edges[end] - self._edges[start] + hyphen

    def _shown(self, start: int, end: int) -> list[int]:
        end = self._trimmed(start, end)
        shown = [index for index in range(start, end) if self._letters[index] not in BREAK_HINTS]
        return [*shown, end - 1] if self._ends_in_hyphen(start, end) else shown

    def _trimmed(self, start: int, end: int) -> int:
        while end > start and self._letters[end - 1] in _BLANK:
            end -= 1
        return end

    def _ends_in_hyphen(self, start: int, end: int) -> bool:
        is_inside_word = start < end < len(self._letters) and self._letters[end] not in _BLANK
        return is_inside_word and self._letters[end - 1] == SOFT_HYPHEN


def wrapped(text: str, columns: int) -> list[str]:
    """Lines for where letters cannot be measured. A wide letter takes two columns.

    They do not break at a hyphen or slash, as what has one may have to be typed.
    """
    letters = letters_of(re.sub("[-/]", f"\\g<0>{WORD_JOINER}", text))
    widths = [2 * _COLUMN if is_wide(letter[0]) else _COLUMN for letter in letters]
    lines = Paragraph(letters, widths).lines(columns * _COLUMN)
    return ["".join(letters[index] for index in line).replace(SOFT_HYPHEN, "-") for line in lines]


def _word_starts(letters: Sequence[str]) -> Iterator[int]:
    """Unicode's places, but for those that would make a child stumble or a command be mistyped."""
    start = 0
    for place in break_places(letters):
        if _reads_well(letters[start:place], letters[place]):
            yield place
            start = place


def _reads_well(word: Sequence[str], following: str) -> bool:
    last = word[-1]
    if last in LINE_ENDS:
        return True
    if following in _NEVER_STARTS_A_LINE:
        return False
    if last == " ":
        # A number stays with what it counts.
        return not (len(word) > 1 and word[-2].isdigit() and following != "-")
    if last in _LINKS:
        # Not inside --offset-x, rh-print, 2–5 or g/m².
        part = "".join(word).split()[-1]
        return part[0] not in "-(" and len(part) > _SHORTEST_PART and following[0].isalpha()
    return not last.isdigit()
