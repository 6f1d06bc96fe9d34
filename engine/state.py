"""Everything that makes up a game at one moment."""

from dataclasses import dataclass, field
from typing import NamedTuple

from .cards import Card
from .events import Event
from .rules import Rules
from .shuffle import Shuffler


class Offer(NamedTuple):
    """A refused card, which lies on top of the discards, and the seat being asked about it."""

    card: Card
    seat: int


@dataclass(frozen=True)
class State:
    """The whole table, secrets included. Piles and discards list their top card first."""

    rules: Rules = field(repr=False)
    turn: int
    face_up: tuple[Card, ...]
    hands: tuple[tuple[Card, ...], ...]
    dogs: tuple[int, ...]
    treasures: tuple[tuple[int, ...], ...]
    robber_pile: tuple[Card, ...] = field(repr=False)
    treasure_pile: tuple[int, ...] = field(repr=False)
    discards: tuple[Card, ...] = field(repr=False)
    shuffler: Shuffler = field(repr=False)
    offer: Offer | None = None
    history: tuple[Event, ...] = field(default=(), repr=False)
    events: tuple[Event, ...] = field(default=(), repr=False)  # the end of `history` that the last move caused

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def to_move(self) -> int:
        """The seat that must choose now. After the end, the seat whose turn was the last."""
        return self.turn if self.offer is None else self.offer.seat

    @property
    def winner(self) -> int | None:
        for seat, treasures in enumerate(self.treasures):
            if self.rules.winning_rule(treasures):
                return seat
        return None
