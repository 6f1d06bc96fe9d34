"""What lies on the table, and how a move changes it beat by beat."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from ....engine import Card, Event, Game

T = TypeVar("T")
PILE, DISCARDS, TREASURE_PILE = "pile", "discards", "treasure-pile"


class Flight(NamedTuple):
    """A card that has just come from the spot `origin` to `target`. It shows its face even in a hidden hand."""

    card: Card | None  # None for a treasure card
    origin: str
    target: str


def face_up_spot(card: Card) -> str:
    return f"card-{card}"


def hand_spot(seat: int) -> str:
    return f"hand-{seat}"


def treasure_spot(seat: int) -> str:
    return f"treasures-{seat}"


def dog_spot(seat: int) -> str:
    return f"dog-{seat}"


def tile_spot(tile: int) -> str:
    return f"tile-{tile}"


def held_spot(seat: int, robber: str) -> str:
    return f"held-{seat}-{robber}"


def gap_spot(seat: int) -> str:
    """Where a hand's next card goes."""
    return f"gap-{seat}"


@dataclass(frozen=True)
class Table:
    """One moment, as seat `you` sees it. With nobody in that role, all gold stays secret."""

    you: int | None
    open_hands: bool
    gang_size: int
    lap: int
    to_move: int
    winner: int | None
    face_up: tuple[Card | None, ...]  # None where a card has been taken
    offer: Card | None
    hands: tuple[tuple[Card, ...], ...]
    dogs: tuple[int, ...]
    treasures: tuple[tuple[int, ...], ...]
    discard: Card | None
    flights: tuple[Flight, ...] = ()
    walker: int | None = None
    trail: tuple[int, ...] = ()  # the tiles that the walker has just stepped on
    counted: int | None = None  # the seat whose cards the walker's steps are counted on
    nearest: int | None = None  # the seat drawn in front, if not `you`

    @classmethod
    def of(cls, game: Game, you: int | None, open_hands: bool) -> "Table":
        """The table at rest, with the trail of the last move still on it."""
        lap, trail, walker = game.rules.lap, tuple[int, ...](), None
        for event in game.events:
            if event.steps and event.tile is not None:
                walker, trail = event.seat, tuple((event.tile - back) % lap for back in reversed(range(event.steps)))
        return cls(
            you=you,
            open_hands=open_hands,
            gang_size=game.rules.gang_size,
            lap=lap,
            to_move=game.to_move,
            winner=game.winner,
            face_up=game.face_up,
            offer=game.offer.card if game.offer else None,
            hands=game.hands,
            dogs=game.dogs,
            treasures=game.treasures,
            discard=next(iter(game.discards), None),
            walker=walker,
            trail=trail,
            counted=next((event.to for event in game.events if event.to is not None), None),
        )

    def shows(self, seat: int, card: Card) -> bool:
        arriving = any(flight.card == card and flight.target == hand_spot(seat) for flight in self.flights)
        return self.open_hands or seat == self.you or arriving

    def swept(self) -> "Table":
        return replace(self, flights=(), walker=None, trail=(), counted=None)


class Beat(NamedTuple):
    """A table to look at for a moment, and the event being shown. One event may take several."""

    table: Table
    event: Event


def beats(table: Table, events: Iterable[Event]) -> Iterator[Beat]:
    """One move's events, starting from the table before it. Each beat starts from the last."""
    table = table.swept()
    for event in events:
        counted = table.counted if event.to is None else event.to
        for table in _shown(replace(table, flights=(), counted=counted), event):  # noqa: B020
            yield Beat(table, event)


def _shown(table: Table, event: Event) -> Iterator[Table]:
    seat, card = event.seat, event.card
    match event.kind:
        case "keep" | "gift" | "claim":
            assert card is not None
            yield _into_hand(table, card, seat if event.to is None else event.to)
        case "duplicate":
            assert card is not None and event.to is not None
            discarded, kept = event.cards
            held, hand = kept if card == discarded else discarded, hand_spot(event.to)
            arrived = _into_hand(table, card, event.to)
            yield replace(arrived, flights=(*arrived.flights, Flight(held, hand, hand)))
            hands = _with(table.hands, event.to, tuple(kept if own == held else own for own in table.hands[event.to]))
            yield replace(arrived, hands=hands, discard=discarded, flights=(Flight(discarded, hand, DISCARDS),))
        case "move":
            for _ in range(event.steps or 0):
                tile = (table.dogs[seat] + 1) % table.lap
                table = replace(table, dogs=_with(table.dogs, seat, tile), walker=seat, trail=(*table.trail, tile))
                yield table
        case "gang":
            hand = hand_spot(seat)
            yield replace(table, flights=tuple(Flight(own, hand, hand) for own in event.cards))
            flight = Flight(event.cards[0], hand, DISCARDS)
            yield replace(table, hands=_with(table.hands, seat, ()), discard=event.cards[0], flights=(flight,))
        case "treasure":
            treasures = _with(table.treasures, seat, (*table.treasures[seat], event.gold or 0))
            yield replace(table, treasures=treasures, flights=(Flight(None, TREASURE_PILE, treasure_spot(seat)),))
        case "refuse":
            assert card is not None
            flight = Flight(card, face_up_spot(card), DISCARDS)
            yield replace(table, face_up=_taken(table, card), offer=card, discard=card, flights=(flight,))
        case "reshuffle":
            yield replace(table, discard=None, offer=None)
        case "reveal":
            assert card is not None
            face_up = (*filter(None, table.face_up), card)
            yield replace(table, face_up=face_up, offer=None, flights=(Flight(card, PILE, face_up_spot(card)),))
        case "win":
            yield replace(table, winner=seat)
        case _:
            yield table


def _into_hand(table: Table, card: Card, seat: int) -> Table:
    hands = _with(table.hands, seat, (*table.hands[seat], card))
    if table.offer:
        return replace(table, hands=hands, offer=None, discard=None, flights=(Flight(card, DISCARDS, hand_spot(seat)),))
    flight = Flight(card, face_up_spot(card), hand_spot(seat))
    return replace(table, hands=hands, face_up=_taken(table, card), flights=(flight,))


def _taken(table: Table, card: Card) -> tuple[Card | None, ...]:
    return _with(table.face_up, table.face_up.index(card), None)


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
