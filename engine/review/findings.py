"""What a review finds, as data. Front ends put it into words."""

from dataclasses import dataclass
from typing import Literal

from ..moves import Move
from .effects import Effect, Reason

Slip = Literal[
    "forgot",  # the player gave `rival` a robber that they had seen `rival` get
    "helped",  # the move brought `rival` something, or left them the card for a treasure
    "missed",  # there was more to be had
]


@dataclass(frozen=True)
class Point:
    """A turning point: at `moves[index]`, `better` would have won clearly more often than `played`."""

    index: int
    played: Move
    better: Move
    slip: Slip
    reason: Reason  # why `better` is better
    rival: int | None  # whom `slip` and `reason` speak of
    played_effect: Effect
    better_effect: Effect
    gain: float  # in the chance of winning, from 0 to 1; an estimate
    also_better: tuple[Move, ...]  # other moves that improve on `played`
    seen: int | None = None  # the index of the move by which `rival` got the forgotten robber
    seen_from: int | None = None  # the seat that made that move


@dataclass(frozen=True)
class Praise:
    """The move at `index` brought the player a card, steps or a treasure, and none was clearly better."""

    index: int
    effect: Effect


@dataclass(frozen=True)
class Review:
    praise: Praise | None
    points: tuple[Point, ...]
    is_careful: bool  # nothing went clearly wrong, and few little things did: a loss was bad luck
