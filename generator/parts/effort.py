"""How long the handiwork takes. These rates are our estimates: nobody has timed them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ..layout.page import Document

_SECONDS_A_CUT = 15
_SECONDS_A_FOLD = 15
_SECONDS_A_GLUED_STRIP = 120


class Effort(NamedTuple):
    cuts: int
    minutes: int


def effort(documents: Sequence[Document], times: int = 1) -> Effort:
    """In round numbers."""
    cuts = times * sum(document.cuts for document in documents)
    strips = times * sum(document.glued_strips for document in documents)
    folds = times * sum(document.folds for document in documents)
    seconds = cuts * _SECONDS_A_CUT + folds * _SECONDS_A_FOLD + strips * _SECONDS_A_GLUED_STRIP
    return Effort(round(cuts, -1) if cuts > 20 else cuts, 5 * math.ceil(seconds / 300))
