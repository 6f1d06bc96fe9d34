"""How a move changes the table, beat by beat."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from ...engine import Card, Event
from ...engine.view import MoveView
from .spots import DISCARDS, PILE, TREASURE_PILE, face_up_spot, hand_spot, treasure_spot
from .table import Flight, Table

T = TypeVar("T")


class Beat(NamedTuple):
    """A table to look at for a moment, and the event being shown. One event may take several."""

    table: Table
    event: Event


def beats(move: MoveView) -> Iterator[Beat]:
    """Each starts from the one before."""
    table = Table.of(move.before).swept()
    for event in move.events:
        counted = table.counted if event.to is None else event.to
        at_rest = replace(table, flights=(), counted=counted)
        for table in _shown(at_rest, event, move.twin_place):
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
