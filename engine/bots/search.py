"""The expert's search: guess the hidden cards many times, and try each move for a few turns in every guess."""

from collections import Counter
from collections.abc import Callable
from itertools import cycle, islice
from typing import TypeVar

from ..cards import Card
from ..moves import Move
from .lookahead import Outlook
from .sketch import Guess, Sketch, quick_card

T = TypeVar("T")
Draw = Callable[[], float]

# The effort is counted, never timed, so that every machine comes to the same choice.
GUESSES_BY_STAGE = (24, 40, 64)  # after each stage the worse half of the moves is dropped
HEAD_START = 0.8  # in imagined wins, for the move that looks best: a lead smaller than this is mostly luck
_GOLD_ATTEMPTS = 20


def searched_move(outlook: Outlook, moves: list[Move], draw: Draw) -> Move:
    """The move with the best chance of winning. All are tried in the same guesses, so that luck cancels out."""
    if len(moves) == 1:
        return moves[0]
    seat, turns = outlook.view.seat, _turns_ahead(outlook.view.players)
    guesser, sketch = Guesser(outlook, draw), Sketch(outlook.view)
    totals = dict.fromkeys(moves, 0.0)
    totals[outlook.best(moves)[0]] = HEAD_START
    for guess_count in GUESSES_BY_STAGE:
        guesses = [guesser.guess(turns + 1) for _ in range(guess_count)]
        for move in moves:
            total = 0.0
            for guess in guesses:
                sketch.start(guess)
                sketch.play_first(move)
                for _ in range(turns):
                    if sketch.winner is not None:
                        break
                    sketch.play(*sketch.likely_move())
                total += sketch.chance_of_winning(seat)
            totals[move] += total
        moves = sorted(moves, key=totals.__getitem__, reverse=True)[: max(2, (len(moves) + 1) // 2)]
    return moves[0]


def _turns_ahead(players: int) -> int:
    """At a larger table, a longer look adds more luck than insight."""
    return max(4, 12 - 2 * players)


class Guesser:
    """Deals the cards that a player cannot see, in ways that fit all they have seen."""

    def __init__(self, outlook: Outlook, draw: Draw) -> None:
        self._view = view = outlook.view
        self._draw = draw
        rules = view.rules
        seen = Counter[Card]((*view.face_up, *view.discards, *(card for hand in outlook.hands for card in hand)))
        self._unseen = [quick_card(rules, card) for card in (Counter(rules.robber_deck()) - seen).elements()]
        self._discards = [quick_card(rules, card) for card in view.discards]
        self._face_up = [quick_card(rules, card) for card in view.face_up]
        self._hands = [sum(quick_card(rules, card)[0] for card in hand) for hand in outlook.hands]
        self._treasures = list((Counter(rules.treasure_deck()) - Counter(view.treasures)).elements())

    def guess(self, turns: int) -> Guess:
        """A guess with enough cards on its piles for that many turns."""
        pile = self._some(self._unseen, turns)
        if len(pile) < turns:
            # Which cards the next turns add to the discards is not known yet; the face-up ones stand in for them.
            reshuffled = self._some(self._discards or self._face_up or self._unseen, turns - len(pile))
            pile += islice(cycle(reshuffled), turns - len(pile))
        gold, treasure_pile = self._gold_and_pile(2 * turns)  # a turn can earn a treasure for giver and receiver
        return Guess([self._whole_hand(seat) for seat in range(self._view.players)], gold, pile, treasure_pile)

    def _whole_hand(self, seat: int) -> int:
        """A hand has gaps only where a position came with an incomplete history."""
        hand = self._hands[seat]
        if gaps := self._view.hand_sizes[seat] - hand.bit_count():
            robbers = [1 << index for index in range(len(self._view.rules.cast))]
            hand += sum(self._some([robber for robber in robbers if not hand & robber], gaps))
        return hand

    def _gold_and_pile(self, pile_size: int) -> tuple[list[int], list[int]]:
        """The others' gold, which cannot have won yet, and the top of the treasure pile."""
        view = self._view
        most = view.rules.winning_gold - 1
        hidden = sum(view.treasure_counts) - len(view.treasures)
        for _ in range(_GOLD_ATTEMPTS):
            cards = iter(self._some(self._treasures, hidden + pile_size))
            gold = [
                view.gold if seat == view.seat else sum(islice(cards, count))
                for seat, count in enumerate(view.treasure_counts)
            ]
            if max(gold) <= most:
                break
        # A pile of rich cards can run out in a guess that had to be cut down to `most`, so it is laid out in a loop.
        return [min(bags, most) for bags in gold], list(islice(cycle(list(cards)), pile_size))

    def _some(self, cards: list[T], count: int) -> list[T]:
        """That many of the cards, or all there are, in random order."""
        rest, draw = list(cards), self._draw
        return [rest.pop(int(draw() * len(rest))) for _ in range(min(count, len(rest)))]
