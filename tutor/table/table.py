"""What lies on the table at one moment, as one viewer sees it."""

from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from ...engine import Card
from ...engine.view import TableView

T = TypeVar("T")


class Flight(NamedTuple):
    """A card that has just come from the spot `origin` to `target`. It flies face up, whatever lies there."""

    card: Card | None  # None for a treasure card
    origin: str
    target: str
    place: int | None = None  # in a hand


@dataclass(frozen=True)
class Table:
    """One moment, as seat `you` or an onlooker sees it. A card or a treasure that lies face down is None."""

    you: int | None
    gang_size: int
    lap: int
    to_move: int
    winner: int | None
    face_up: tuple[Card | None, ...]  # None where a card has been taken
    offer: Card | None
    hands: tuple[tuple[Card | None, ...], ...]
    covered: frozenset[int]  # the seats that lay their cards face down
    dogs: tuple[int, ...]
    treasures: tuple[tuple[int | None, ...], ...]
    discard: Card | None
    is_recalled: bool = False  # the others' open cards are not on view, but in your memory aid
    flights: tuple[Flight, ...] = ()
    walker: int | None = None
    trail: tuple[int, ...] = ()  # the tiles that the walker has just stepped on
    counted: int | None = None  # the seat whose cards the walker's steps are counted on

    @classmethod
    def of(cls, view: TableView) -> "Table":
        """The table at rest, with the trail of the last move still on it."""
        lap = view.rules.lap
        table = cls(
            you=view.seat,
            gang_size=view.rules.gang_size,
            lap=lap,
            to_move=view.to_move,
            winner=view.winner,
            face_up=view.face_up,
            offer=view.offer.card if view.offer else None,
            hands=_with_backs(view.seen_hands, view.hand_sizes),
            covered=frozenset(seat for seat, hand in enumerate(view.seen_hands) if hand is None),
            dogs=view.dogs,
            treasures=_with_backs(view.seen_treasures, view.treasure_counts),
            discard=next(iter(view.discards), None),
            counted=next((event.to for event in view.events if event.to is not None), None),
        )
        for event in view.events:
            if event.steps and event.tile is not None:
                trail = tuple((event.tile - back) % lap for back in reversed(range(event.steps)))
                table = replace(table, walker=event.seat, trail=trail)
        return table

    def swept(self) -> "Table":
        return replace(self, flights=(), walker=None, trail=(), counted=None)


def _with_backs(seen: tuple[tuple[T, ...] | None, ...], counts: tuple[int, ...]) -> tuple[tuple[T | None, ...], ...]:
    known = (own or () for own in seen)
    return tuple((*own, *[None] * (count - len(own))) for own, count in zip(known, counts, strict=True))
