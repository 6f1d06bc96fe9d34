"""What happens in a game, one step at a time."""

from typing import Literal, NamedTuple

from .cards import Card

EventKind = Literal[
    "seen",  # `seat` holds `cards`: stands in for the past of a position set up without one
    "keep",  # `seat` keeps `card`
    "gift",  # `seat` gives `card` to `to`, who takes it into their hand
    "duplicate",  # `seat` gives `card` to `to`, who has that robber; `cards` is (discarded, kept)
    "move",  # the dog of `seat` goes `steps` tiles and ends on `tile`
    "gang",  # `seat` shows and discards `cards`
    "treasure",  # `seat` draws a treasure card with `gold` bags
    "refuse",  # `seat` puts `card` on the discards
    "claim",  # `seat` takes the refused `card`
    "decline",  # `seat` leaves the refused `card`
    "reshuffle",  # the discards become the robber pile
    "reveal",  # `card` is turned face up
    "win",  # `seat` wins
]


class Event(NamedTuple):
    """One thing that happened, the id of the rule that caused it, and whom it concerns."""

    kind: EventKind
    rule: str
    seat: int
    card: Card | None = None
    to: int | None = None
    cards: tuple[Card, ...] = ()
    steps: int | None = None
    tile: int | None = None
    gold: int | None = None
