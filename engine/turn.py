"""One move: whether it is allowed, and all that follows from it."""

from typing import TypeVar

from .cards import Card, held_copy
from .events import Event
from .moves import Move
from .state import Offer, State
from .view import rule_against_keeping

S = TypeVar("S", bound=State)


def broken_rule(state: State, move: Move) -> str | None:
    """The id of the rule that forbids the move, or None if it is legal."""
    if (winner := state.winner) is not None:
        return state.rules.winning_rule(state.treasures[winner])
    hand = state.hands[state.to_move]
    if state.offer is not None:
        if move.action == "claim":
            return rule_against_keeping(state.offer.card, hand)
        return None if move.action == "decline" else "pro-refuse"
    if move.action in ("claim", "decline") or (move.action == "refuse" and not state.rules.may_refuse):
        return "pro-refuse"
    if move.card is None or move.card not in state.face_up:
        return "take"
    if move.action == "keep":
        return rule_against_keeping(move.card, hand)
    if move.action == "give":
        return None if move.to in range(state.players) and move.to != state.turn else "take"
    return None if move.action == "refuse" else "take"


def after(state: S, move: Move) -> S:
    """The state that a legal move leads to."""
    table = _Tabletop(state)
    table.play(move)
    events = tuple(table.events)
    return type(state)(
        rules=state.rules,
        turn=table.turn,
        face_up=tuple(table.face_up),
        hands=tuple(table.hands),
        dogs=tuple(table.dogs),
        treasures=tuple(table.treasures),
        robber_pile=table.robber_pile,
        treasure_pile=table.treasure_pile,
        discards=table.discards,
        shuffler=table.shuffler,
        offer=table.offer,
        history=state.history + events,
        events=events,
    )


class _Tabletop:
    """A changeable copy of a state, alive for the length of one move."""

    def __init__(self, state: State) -> None:
        self.rules = state.rules
        self.turn = state.turn
        self.face_up = list(state.face_up)
        self.hands = list(state.hands)
        self.dogs = list(state.dogs)
        self.treasures = list(state.treasures)
        self.robber_pile = state.robber_pile
        self.treasure_pile = state.treasure_pile
        self.discards = state.discards
        self.shuffler = state.shuffler
        self.offer = state.offer
        self.events: list[Event] = []
        self.won = False

    def play(self, move: Move) -> None:
        if self.offer is not None:
            self.answer(self.offer, claims=move.action == "claim")
        else:
            assert move.card is not None
            self.face_up.remove(move.card)
            if move.action == "keep":
                self.events.append(Event("keep", "keep", self.turn, move.card))
                self.collect(self.turn, move.card)
            elif move.action == "refuse":
                self.refuse(move.card)
            else:
                assert move.to is not None
                self.give(move.card, move.to)
        if not self.won and self.offer is None:
            self.refill()
            self.turn = self.left_of(self.turn)

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.hands)

    def collect(self, seat: int, card: Card) -> None:
        self.hands[seat] += (card,)
        self.cash_gang(seat, "gang")

    def give(self, card: Card, receiver: int) -> None:
        held = held_copy(self.hands[receiver], card.robber)
        if held is not None:
            self.give_duplicate(card, held, receiver)
            return
        self.hands[receiver] += (card,)
        self.events.append(Event("gift", "give-new", self.turn, card, receiver))
        self.move_dog(self.turn, len(self.hands[receiver]), "give-new")
        if not self.won:
            self.cash_gang(receiver, "gift-gang")

    def give_duplicate(self, card: Card, held: Card, receiver: int) -> None:
        # The plain copy goes: if all plain cards end up in hands, cautious play locks up.
        discarded, kept = (held, card) if card.crest else (card, held)
        self.hands[receiver] = tuple(kept if own == held else own for own in self.hands[receiver])
        self.discards = (discarded, *self.discards)
        self.events.append(Event("duplicate", "give-duplicate", self.turn, card, receiver, (discarded, kept)))
        if self.rules.duplicate_moves:
            self.move_dog(receiver, len(self.hands[receiver]), "pro-move")

    def refuse(self, card: Card) -> None:
        self.discards = (card, *self.discards)
        self.events.append(Event("refuse", "pro-refuse", self.turn, card))
        self.offer = Offer(card, self.left_of(self.turn))

    def answer(self, offer: Offer, claims: bool) -> None:
        self.events.append(Event("claim" if claims else "decline", "pro-refuse", offer.seat, offer.card))
        self.offer = None
        if claims:
            self.discards = self.discards[1:]
            self.collect(offer.seat, offer.card)
        elif self.left_of(offer.seat) != self.turn:
            self.offer = Offer(offer.card, self.left_of(offer.seat))

    def move_dog(self, seat: int, steps: int, rule: str) -> None:
        laps, self.dogs[seat] = divmod(self.dogs[seat] + steps, self.rules.lap)
        self.events.append(Event("move", rule, seat, steps=steps, tile=self.dogs[seat]))
        if laps:
            self.draw_treasure(seat, "castle")

    def cash_gang(self, seat: int, rule: str) -> None:
        hand = self.hands[seat]
        if len(hand) == self.rules.gang_size:
            self.hands[seat] = ()
            self.discards = hand + self.discards
            self.events.append(Event("gang", rule, seat, cards=hand))
            self.draw_treasure(seat, rule)

    def draw_treasure(self, seat: int, rule: str) -> None:
        gold, self.treasure_pile = self.treasure_pile[0], self.treasure_pile[1:]
        self.treasures[seat] += (gold,)
        self.events.append(Event("treasure", rule, seat, gold=gold))
        if winning_rule := self.rules.winning_rule(self.treasures[seat]):
            self.won = True
            self.events.append(Event("win", winning_rule, seat))

    def refill(self) -> None:
        while len(self.face_up) < self.rules.face_up_cards:
            if not self.robber_pile:
                self.robber_pile, self.shuffler = self.shuffler.shuffled(self.discards)
                self.discards = ()
                self.events.append(Event("reshuffle", "refill", self.turn))
            card, self.robber_pile = self.robber_pile[0], self.robber_pile[1:]
            self.face_up.append(card)
            self.events.append(Event("reveal", "refill", self.turn, card))
