"""What a review finds, as data. Front ends put it into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ..events import Event
from ..moves import Move
from .decision import Decision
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
    seen: int | None = None  # the index of the move by which `rival` got the forgotten robber
    seen_from: int | None = None  # the seat that made that move
    as_good: tuple[Move, ...] = ()  # other moves that do about as well as `better`


def point_at(decision: Decision, better: Move, as_good: Sequence[Move], caused: Sequence[Sequence[Event]]) -> Point:
    """`caused` has the events of each move in the game, as the player saw them."""
    played, reason = decision.effects[decision.played], decision.reason(better, decision.played)
    assert reason is not None
    slip: Slip = "missed" if reason in ("gang", "castle", "steps", "collect") else "helped"
    rival, seen, seen_from = played.rival, None, None
    if reason == "blocks":
        rival = decision.outlook.rivals()[0]
    elif played.is_twin:
        slip = "forgot"
        seen, seen_from = _sighting(played, caused[: decision.index])
    effects = played, decision.effects[better]
    found = decision.gain(better), seen, seen_from, tuple(as_good)
    return Point(decision.index, decision.played, better, slip, reason, rival, *effects, *found)


def _sighting(twin: Effect, caused: Sequence[Sequence[Event]]) -> tuple[int, int] | tuple[None, None]:
    """The move and the mover by which the robber came into that hand. None if it was there from the start."""
    for index in reversed(range(len(caused))):
        for event in caused[index]:
            holder = event.seat if event.to is None else event.to
            is_taken = event.kind in ("keep", "claim", "gift") and holder == twin.rival
            if is_taken and event.card and event.card.robber == twin.card.robber:
                return index, event.seat
    return None, None
