"""A stripped-down game that the expert plays in its head, many times faster than a `Game`.

It records no events and checks nothing. A hand is a set of bits, one for each robber. A test plays it beside `Game`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..cards import Card
from ..moves import Move
from ..rules import Rules
from ..view import View
from .lookahead import WIN
from .odds import odds_for

REFUSE = -1  # in place of the seat that gets a card
_TIE_BREAK = 1e-6  # for each way in which the next player could have used the card

# The robber's bit, and whether the card has a coat of arms.
QuickCard = tuple[int, bool]


class Guess(NamedTuple):
    """One way that all the hidden things might be. The piles list their top card first."""

    hands: Sequence[int]
    gold: Sequence[int]
    robber_pile: Sequence[QuickCard]
    treasure_pile: Sequence[int]


def quick_card(rules: Rules, card: Card) -> QuickCard:
    return 1 << rules.cast.index(card.robber), card.crest


class Sketch:
    """The table of a view, with a guess for what the view hides."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.rules = view.rules
        self.odds = odds_for(view.rules)
        self.players = view.players
        self.rivals = [
            [(seat + step) % self.players for step in range(1, self.players)] for seat in range(self.players)
        ]
        self.lap = view.rules.lap
        self._first_face_up = [quick_card(view.rules, card) for card in view.face_up]

    def start(self, guess: Guess) -> None:
        """Go back to the view's position."""
        view = self.view
        self.turn = view.turn
        self.face_up = list(self._first_face_up)
        self.hands = list(guess.hands)
        self.sizes = list(view.hand_sizes)
        self.dogs = list(view.dogs)
        self.cards = list(view.treasure_counts)
        self.gold = list(guess.gold)
        self.robber_pile = iter(guess.robber_pile)
        self.treasure_pile = iter(guess.treasure_pile)
        self.winner: int | None = None

    def play_first(self, move: Move) -> None:
        """The viewer's own move. Whoever is asked about a refused card afterwards claims it if they may."""
        view = self.view
        if view.offer is None:
            assert move.card is not None
            to = view.seat if move.action == "keep" else REFUSE if move.to is None else move.to
            self.play(view.face_up.index(move.card), to)
            return
        card, asked = quick_card(self.rules, view.offer.card), self.rivals[view.turn]
        claimer = view.seat if move.action == "claim" else self._claimer(card, asked[asked.index(view.seat) + 1 :])
        if claimer is not None:
            self._collect(claimer, card[0])
        self._end_turn()

    def play(self, slot: int, to: int) -> None:
        """Take a face-up card, and keep it (`to` is the own seat), give it or refuse it."""
        card = self.face_up.pop(slot)
        robber = card[0]
        if to == REFUSE:
            if (claimer := self._claimer(card, self.rivals[self.turn])) is not None:
                self._collect(claimer, robber)
        elif not self.hands[to] & robber:
            if to != self.turn:
                self._walk(self.turn, self.sizes[to] + 1)
            if self.winner is None:
                self._collect(to, robber)
        elif self.rules.duplicate_moves:
            self._walk(to, self.sizes[to])
        self._end_turn()

    def likely_move(self) -> tuple[int, int]:
        """The slot and seat that a player who looks one move ahead would choose."""
        seat, hands, sizes, lap, rules = self.turn, self.hands, self.sizes, self.lap, self.rules
        rivals = self.rivals[seat]
        robber_worth = 1 / rules.gang_size
        last = rules.gang_size - 1
        weight = 1 / len(rivals)
        to_castle = lap - self.dogs[seat]
        most, best = -2 * WIN, (0, rivals[0])
        for slot, card in enumerate(self.face_up):
            robber, crest = card
            lacking = not hands[seat] & robber
            taken_away = _TIE_BREAK if not crest and not hands[rivals[0]] & robber else 0
            if lacking and not crest:
                worth = robber_worth + taken_away + (self._prize(seat) if sizes[seat] == last else 0)
                if worth > most:
                    most, best = worth, (slot, seat)
            taken_away += _TIE_BREAK * lacking
            for rival in rivals:
                held = sizes[rival]
                if not hands[rival] & robber:
                    own_prize = self._prize(seat) if held + 1 >= to_castle else 0
                    their_prize = self._prize(rival) * (1 - own_prize / WIN) if held == last else 0
                    worth = (held + 1) / lap + own_prize - weight * (robber_worth + their_prize)
                elif rules.duplicate_moves:
                    worth = -weight * (held / lap + (self._prize(rival) if self.dogs[rival] + held >= lap else 0))
                else:
                    worth = 0
                if worth + taken_away > most:
                    most, best = worth + taken_away, (slot, rival)
            if rules.may_refuse and taken_away > most and self._claimer(card, rivals) is None:
                most, best = taken_away, (slot, REFUSE)
        return best

    def chance_of_winning(self, seat: int) -> float:
        """A rough share: the fewer treasures a player is short of, the larger, and steeply so."""
        if self.winner is not None:
            return float(self.winner == seat)
        own = everybody = 0.0
        for player in range(self.players):
            needed = self.odds.cards_needed(self.cards[player], self.gold[player])
            walked, collected = self.dogs[player] / self.lap, self.sizes[player] / self.rules.gang_size
            # Near the end only one of the two begun treasures will count.
            distance = 1 + needed - walked - collected + walked * collected / needed
            squared = distance * distance  # not **, which each machine's C library rounds its own way
            strength = 1 / (squared * squared * distance)
            everybody += strength
            if player == seat:
                own = strength
        return own / everybody

    def _prize(self, seat: int) -> float:
        return WIN * self.odds.next_wins(self.cards[seat], self.gold[seat])

    def _claimer(self, card: QuickCard, asked: list[int]) -> int | None:
        robber, crest = card
        return None if crest else next((seat for seat in asked if not self.hands[seat] & robber), None)

    def _collect(self, seat: int, robber: int) -> None:
        self.hands[seat] |= robber
        self.sizes[seat] += 1
        if self.sizes[seat] == self.rules.gang_size:
            self.hands[seat] = self.sizes[seat] = 0
            self._draw_treasure(seat)

    def _walk(self, seat: int, steps: int) -> None:
        self.dogs[seat] += steps
        if self.dogs[seat] >= self.lap:
            self.dogs[seat] -= self.lap
            self._draw_treasure(seat)

    def _draw_treasure(self, seat: int) -> None:
        self.cards[seat] += 1
        self.gold[seat] += next(self.treasure_pile)
        if self.odds.wins(self.cards[seat], self.gold[seat]):
            self.winner = seat

    def _end_turn(self) -> None:
        self.face_up.append(next(self.robber_pile))
        self.turn = self.rivals[self.turn][0]
