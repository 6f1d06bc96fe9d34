"""What can be done on the table, and what Robin points out on it. Both go by spots, which `spots.py` names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from ...engine import Card
from ...templates.graphics.pictures import Artwork

# `lit` is a plain frame, and `crest` a ring round a coat of arms.
Highlight = Literal["look", "right", "wrong", "lit", "crest"]


@dataclass(frozen=True)
class Controls:
    actions: Mapping[str, tuple[str, str]] = field(default_factory=dict)  # a tap's action, and its spoken name
    drops: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # for a card, the action by where it is put
    picked: str | None = None
    hinted: frozenset[str] = frozenset()
    badges: Mapping[str, Artwork] = field(default_factory=dict)  # what tapping a spot would do
    focus: str | None = None
    glowing: str | None = None
    marks: Mapping[str, Highlight] = field(default_factory=dict)
    ghosts: Mapping[str, Card] = field(default_factory=dict)  # cards that are only thought of, in a hand's gap


NO_CONTROLS = Controls()
