"""Looking one move ahead: what a move brings its player, weighed against what it brings the receiver.

Worth is counted in treasure cards. A step is one lap's share of a treasure, and a robber is one gang's share.
"""

from ..cards import Card, held_copy
from ..moves import Move
from ..view import View
from .memory import idle_turns, recalled_hands
from .odds import odds_for

WIN = 10.0  # a win outweighs all else that one move can bring
PATIENT_ROUNDS = 2


class Outlook:
    """The table as one player knows it.

    `caution` is what a rival's gain weighs against the player's own. By default the rivals together weigh as much.
    """

    def __init__(self, view: View, span: int | None = None, caution: float | None = None) -> None:
        self.view = view
        self._caution = 1 / (view.players - 1) if caution is None else caution
        self.hands = recalled_hands(view, span)
        self._odds = odds_for(view.rules)

    def chance_of_lacking(self, seat: int, card: Card) -> float:
        """Exactly 0 or 1 when the player knows; otherwise the forgotten cards could be any robbers."""
        known = self.hands[seat]
        if held_copy(known, card.robber):
            return 0.0
        cast = len(self.view.rules.cast)
        return (cast - self.view.hand_sizes[seat]) / (cast - len(known))

    def reaches_castle(self, seat: int, steps: int) -> bool:
        return self.view.dogs[seat] + steps >= self.view.rules.lap

    def one_short_of_a_gang(self, seat: int) -> bool:
        return self.view.hand_sizes[seat] + 1 == self.view.rules.gang_size

    def rivals(self) -> list[int]:
        """The other seats, clockwise."""
        view = self.view
        return [(view.seat + step) % view.players for step in range(1, view.players)]

    def is_stuck(self) -> bool:
        """Whether nothing has happened for so long that cautious players might go on like this for ever."""
        return idle_turns(self.view) >= PATIENT_ROUNDS * self.view.players

    def advancing_moves(self) -> list[Move]:
        """The moves that are sure to add a card to a hand, or to move a dog."""
        return [move for move in self.view.legal_moves() if self._advances(move)]

    def _advances(self, move: Move) -> bool:
        if move.card is None or move.to is None:
            return move.action in ("keep", "claim")
        return self.view.rules.duplicate_moves or self.chance_of_lacking(move.to, move.card) == 1

    def best(self, moves: list[Move]) -> list[Move]:
        """Those of the moves that are worth most. Among equals, the card that others could use best goes."""
        ranks = [(self.worth(move), self._use_if_left(move)) for move in moves]
        highest = max(ranks)
        return [move for move, rank in zip(moves, ranks, strict=True) if rank == highest]

    def _use_if_left(self, move: Move) -> float:
        """In how many ways the next player could use the move's card: by keeping it, and by giving it to us."""
        if move.card is None:
            return 0.0
        keeps = 0.0 if move.card.crest else self.chance_of_lacking(self.rivals()[0], move.card)
        gives = 0.0 if move.action == "keep" else self.chance_of_lacking(self.view.seat, move.card)
        return keeps + gives

    def worth(self, move: Move) -> float:
        if move.action in ("keep", "claim"):
            return self._robber_worth(self.view.seat)
        if move.card is None:
            return 0.0
        if move.to is None:
            return self._refusal_worth(move.card)
        return self._gift_worth(move.card, move.to)

    def _gift_worth(self, card: Card, receiver: int) -> float:
        giver, held = self.view.seat, self.view.hand_sizes[receiver]
        new = self.chance_of_lacking(receiver, card)
        # The giver draws first, so a win of theirs leaves the receiver with nothing.
        goes_on = 1 - self._next_treasure_wins(giver) if self.reaches_castle(giver, held + 1) else 1.0
        if_new = self._steps_worth(giver, held + 1) - goes_on * self._harm(self._robber_worth(receiver))
        if_held = -self._harm(self._steps_worth(receiver, held)) if self.view.rules.duplicate_moves else 0.0
        return new * if_new + (1 - new) * if_held

    def _refusal_worth(self, card: Card) -> float:
        worth, unclaimed = 0.0, 0.0 if card.crest else 1.0
        for seat in self.rivals():
            claimed = unclaimed * self.chance_of_lacking(seat, card)
            worth -= claimed * self._harm(self._robber_worth(seat))
            unclaimed -= claimed
        return worth

    def _harm(self, rivals_gain: float) -> float:
        return self._caution * rivals_gain

    def _robber_worth(self, seat: int) -> float:
        prize = WIN * self._next_treasure_wins(seat) if self.one_short_of_a_gang(seat) else 0.0
        return 1 / self.view.rules.gang_size + prize

    def _steps_worth(self, seat: int, steps: int) -> float:
        prize = WIN * self._next_treasure_wins(seat) if self.reaches_castle(seat, steps) else 0.0
        return steps / self.view.rules.lap + prize

    def _next_treasure_wins(self, seat: int) -> float:
        cards = self.view.treasure_counts[seat]
        if seat == self.view.seat:
            return self._odds.next_wins(cards, self.view.gold)
        return self._odds.next_wins_unseen(cards)
