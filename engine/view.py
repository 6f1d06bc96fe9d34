"""What a viewer may know. This is the one place that takes the secrets out of a game."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from .cards import Card, held_copy
from .events import Event
from .moves import Move
from .rules import Rules
from .state import Offer, State


@dataclass(frozen=True)
class TableView:
    """The table as it looks from `seat`, or with None to an onlooker, and the events witnessed from there."""

    rules: Rules = field(repr=False)
    seat: int | None
    turn: int
    to_move: int
    winner: int | None
    offer: Offer | None
    face_up: tuple[Card, ...]
    discards: tuple[Card, ...]
    dogs: tuple[int, ...]
    seen_hands: tuple[tuple[Card, ...] | None, ...]  # by seat, and None where they lie face down
    seen_treasures: tuple[tuple[int, ...] | None, ...]
    hand_sizes: tuple[int, ...]
    treasure_counts: tuple[int, ...]
    robber_pile_size: int
    treasure_pile_size: int
    history: tuple[Event, ...] = field(repr=False)
    events: tuple[Event, ...] = field(repr=False, compare=False)  # the end of `history` that the last move caused

    @property
    def players(self) -> int:
        return len(self.dogs)


@dataclass(frozen=True)
class View(TableView):
    """A player's view, with their own hand and gold. That is all it takes to tell which moves are legal."""

    seat: int
    hand: tuple[Card, ...]
    treasures: tuple[int, ...]

    @property
    def gold(self) -> int:
        return sum(self.treasures)

    def legal_moves(self) -> list[Move]:
        """This seat's moves: none unless it is to move."""
        if self.winner is not None or self.seat != self.to_move:
            return []
        return list(choices(self.rules, self.seat, self.players, self.hand, self.face_up, self.offer))


class MoveView(NamedTuple):
    """A move as it is watched."""

    before: TableView
    events: tuple[Event, ...]
    twin_place: int | None  # who is given a duplicate shows their own copy, and so where in their hand it lies


def view_of(state: State, seat: int | None, open_hands: bool = False, open_gold: Collection[int] = ()) -> TableView:
    hands = (hand if open_hands or owner == seat else None for owner, hand in enumerate(state.hands))
    treasures = (own if owner in open_gold or owner == seat else None for owner, own in enumerate(state.treasures))
    table = TableView(
        rules=state.rules,
        seat=seat,
        turn=state.turn,
        to_move=state.to_move,
        winner=state.winner,
        offer=state.offer,
        face_up=state.face_up,
        discards=state.discards,
        dogs=state.dogs,
        seen_hands=tuple(hands),
        seen_treasures=tuple(treasures),
        hand_sizes=tuple(map(len, state.hands)),
        treasure_counts=tuple(map(len, state.treasures)),
        robber_pile_size=len(state.robber_pile),
        treasure_pile_size=len(state.treasure_pile),
        history=view_events(state.history, seat),
        events=view_events(state.events, seat),
    )
    return table if seat is None else View(**vars(table), hand=state.hands[seat], treasures=state.treasures[seat])


def view_events(events: Iterable[Event], seat: int | None) -> tuple[Event, ...]:
    """Only its owner sees a treasure card being drawn."""
    return tuple([each if each.gold is None or each.seat == seat else each._replace(gold=None) for each in events])


def view_move(before: State, events: Iterable[Event], seat: int | None, open_hands: bool = False) -> MoveView:
    """`events` are those of one move, made in the state `before`."""
    seen = view_events(events, seat)
    twin_place = None
    for event in seen:
        if event.kind == "duplicate" and event.card and event.to is not None:
            twin_place = [card.robber for card in before.hands[event.to]].index(event.card.robber)
    return MoveView(view_of(before, seat, open_hands), seen, twin_place)


def rule_against_keeping(card: Card, hand: tuple[Card, ...]) -> str | None:
    """The rule that forbids taking this card into one's own hand, if one does."""
    if card.crest:
        return "crest"
    return "keep" if held_copy(hand, card.robber) else None


def choices(
    rules: Rules, seat: int, players: int, hand: tuple[Card, ...], face_up: tuple[Card, ...], offer: Offer | None
) -> Iterator[Move]:
    """The distinct legal moves of the seat that is to move."""
    if offer is not None:
        if rule_against_keeping(offer.card, hand) is None:
            yield Move("claim")
        yield Move("decline")
        return
    for card in dict.fromkeys(face_up):
        if rule_against_keeping(card, hand) is None:
            yield Move("keep", card)
        for other in range(players):
            if other != seat:
                yield Move("give", card, other)
        if rules.may_refuse:
            yield Move("refuse", card)
