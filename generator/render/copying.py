"""Helping PDF readers to copy out a line that runs both ways.

They expect its glyphs from the left, and guess the order of reading. None follows Unicode's rules in doing so.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from ..layout.text import Run, Text

_LEFT_TO_RIGHT_MARK, _RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"


class Passage(NamedTuple):
    runs: list[Run]  # from the left
    spelled_out: str = ""  # the text as it is read, where the glyphs would not tell it


def passages(text: Text) -> Iterator[Passage]:
    if not any(run.level for run in text.runs):
        yield Passage(list(text.runs))
        return
    for _, runs in groupby(text.runs, attrgetter("baseline")):
        line = _with_marks(list(runs))
        spelled_out = "".join(run.text for run in line) if _has_name_in_parts(line) else ""
        yield Passage(sorted(line, key=attrgetter("x")), spelled_out)


def _with_marks(line: Sequence[Run]) -> list[Run]:
    """Where a line takes up its own direction again, an invisible mark keeps what follows from joining the name."""
    return [line[0], *(_marked(run) if run.level < before.level else run for before, run in pairwise(line))]


def _marked(run: Run) -> Run:
    first, *others = run.shaped.clusters
    mark = _RIGHT_TO_LEFT_MARK if run.is_right_to_left else _LEFT_TO_RIGHT_MARK
    return run._replace(shaped=run.shaped._replace(clusters=(first._replace(text=mark + first.text), *others)))


def _has_name_in_parts(line: Sequence[Run]) -> bool:
    """PDFium would swap the parts round a space, a joiner or a vowel mark.

    If the line begins with the name, nothing helps: it would turn spelled-out text round too.
    """
    return line[0].level == 0 and any(run.is_right_to_left and not run.text.isalpha() for run in line)
