"""What lies on the table, and how a move changes it beat by beat."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from ....engine import Card, Event
from ....engine.view import MoveView, TableView

T = TypeVar("T")
PILE, DISCARDS, TREASURE_PILE = "pile", "discards", "treasure-pile"


class Flight(NamedTuple):
    """A card that has just come from the spot `origin` to `target`. It flies face up, whatever lies there."""

    card: Card | None  # None for a treasure card
    origin: str
    target: str
    place: int | None = None  # in a hand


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
    return tuple(own or (None,) * count for own, count in zip(seen, counts, strict=True))


class Beat(NamedTuple):
    """A table to look at for a moment, and the event being shown. One event may take several."""

    table: Table
    event: Event


def beats(move: MoveView) -> Iterator[Beat]:
    """Each starts from the one before."""
    table = Table.of(move.before).swept()
    for event in move.events:
        counted = table.counted if event.to is None else event.to
        for table in _shown(replace(table, flights=(), counted=counted), event, move.twin_place):  # noqa: B020
            yield Beat(table, event)


def _shown(table: Table, event: Event, twin_place: int | None) -> Iterator[Table]:
    seat, card = event.seat, event.card
    match event.kind:
        case "keep" | "gift" | "claim":
            assert card is not None
            yield _into_hand(table, card, seat if event.to is None else event.to)
        case "duplicate":
            assert twin_place is not None
            yield from _twins_meet(table, event, twin_place)
        case "move":
            for _ in range(event.steps or 0):
                tile = (table.dogs[seat] + 1) % table.lap
                table = replace(table, dogs=_with(table.dogs, seat, tile), walker=seat, trail=(*table.trail, tile))
                yield table
        case "gang":
            hand = hand_spot(seat)
            yield replace(table, flights=tuple(Flight(own, hand, hand, place) for place, own in enumerate(event.cards)))
            flight = Flight(event.cards[0], hand, DISCARDS)
            yield replace(table, hands=_with(table.hands, seat, ()), discard=event.cards[0], flights=(flight,))
        case "treasure":
            treasures = _with(table.treasures, seat, (*table.treasures[seat], event.gold))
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


def _twins_meet(table: Table, event: Event, twin_place: int) -> Iterator[Table]:
    """Both are shown side by side, and then one is discarded."""
    assert event.card is not None and event.to is not None
    seat, hand = event.to, hand_spot(event.to)
    discarded, kept = event.cards
    twin = kept if event.card == discarded else discarded
    arrived = _into_hand(table, event.card, seat)
    yield replace(arrived, flights=(*arrived.flights, Flight(twin, hand, hand, twin_place)))
    cards = _with(table.hands[seat], twin_place, _laid_down(table, kept, seat))
    flight = Flight(discarded, hand, DISCARDS)
    yield replace(arrived, hands=_with(table.hands, seat, cards), discard=discarded, flights=(flight,))


def _into_hand(table: Table, card: Card, seat: int) -> Table:
    held = table.hands[seat]
    hands = _with(table.hands, seat, (*held, _laid_down(table, card, seat)))
    flight = Flight(card, DISCARDS if table.offer else face_up_spot(card), hand_spot(seat), len(held))
    if table.offer:
        return replace(table, hands=hands, offer=None, discard=None, flights=(flight,))
    return replace(table, hands=hands, face_up=_taken(table, card), flights=(flight,))


def _laid_down(table: Table, card: Card, seat: int) -> Card | None:
    return None if seat in table.covered else card


def _taken(table: Table, card: Card) -> tuple[Card | None, ...]:
    return _with(table.face_up, table.face_up.index(card), None)


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
