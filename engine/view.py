"""What one seat may know, which is also all that it takes to tell which moves are legal."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from .cards import Card, held_copy
from .events import Event
from .moves import Move
from .rules import Rules
from .state import Offer, State


@dataclass(frozen=True)
class View:
    """The table, one seat's own hand and gold, and the events that it has witnessed."""

    rules: Rules = field(repr=False)
    seat: int
    turn: int
    to_move: int
    winner: int | None
    offer: Offer | None
    face_up: tuple[Card, ...]
    discards: tuple[Card, ...]
    dogs: tuple[int, ...]
    hand: tuple[Card, ...]
    treasures: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    treasure_counts: tuple[int, ...]
    robber_pile_size: int
    treasure_pile_size: int
    history: tuple[Event, ...] = field(repr=False)

    @property
    def players(self) -> int:
        return len(self.dogs)

    @property
    def gold(self) -> int:
        return sum(self.treasures)

    def legal_moves(self) -> list[Move]:
        """This seat's moves: none unless it is to move."""
        if self.winner is not None or self.seat != self.to_move:
            return []
        return list(choices(self.rules, self.seat, self.players, self.hand, self.face_up, self.offer))


def view_of(state: State, seat: int) -> View:
    return View(
        rules=state.rules,
        seat=seat,
        turn=state.turn,
        to_move=state.to_move,
        winner=state.winner,
        offer=state.offer,
        face_up=state.face_up,
        discards=state.discards,
        dogs=state.dogs,
        hand=state.hands[seat],
        treasures=state.treasures[seat],
        hand_sizes=tuple(map(len, state.hands)),
        treasure_counts=tuple(map(len, state.treasures)),
        robber_pile_size=len(state.robber_pile),
        treasure_pile_size=len(state.treasure_pile),
        history=tuple([event.seen_by(seat) for event in state.history]),
    )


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
