"""How long the handiwork takes, and a teacher's preparation. These rates are our estimates: nobody has timed them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ..layout.page import Document

_SECONDS_A_CUT = 15
_SECONDS_A_FOLD = 15
_SECONDS_A_GLUED_STRIP = 120
_SECONDS_A_COPY = 4
_MINUTES_TO_READ_A_PLAN = 5


class Effort(NamedTuple):
    cuts: int
    minutes: int


def effort(documents: Sequence[Document], times: int = 1) -> Effort:
    """In round numbers."""
    cuts = times * sum(document.cuts for document in documents)
    strips = times * sum(document.glued_strips for document in documents)
    folds = times * sum(document.folds for document in documents)
    seconds = cuts * _SECONDS_A_CUT + folds * _SECONDS_A_FOLD + strips * _SECONDS_A_GLUED_STRIP
    return Effort(round(cuts, -1) if cuts > 20 else cuts, _round_minutes(seconds))


def minutes_to_prepare(copies: int, cuts: int) -> int:
    """For a lesson: reading its plan, copying and cutting."""
    return _MINUTES_TO_READ_A_PLAN + _round_minutes(copies * _SECONDS_A_COPY) + _round_minutes(cuts * _SECONDS_A_CUT)


def _round_minutes(seconds: int) -> int:
    """Up to the next five."""
    return 5 * math.ceil(seconds / 300)
