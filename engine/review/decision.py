"""One choice that a player had, and how its moves do in games imagined from what the player knew."""

import random
from collections.abc import Iterable
from math import sqrt

from ..bots.lookahead import Outlook
from ..bots.search import Guesser
from ..bots.sketch import Guess, Sketch
from ..moves import Move
from ..view import View
from .effects import Reason, effect_of, reason_for

TURNS_AHEAD = 10


class Decision:
    """It is given only a view, so neither a hidden card nor what came next can sway it."""

    def __init__(self, index: int, view: View, played: Move) -> None:
        self.index = index
        self.view = view
        self.played = played
        self.outlook = Outlook(view)
        self.effects = {move: effect_of(self.outlook, move) for move in view.legal_moves()}
        self._guesser = Guesser(self.outlook, random.Random(index).random)
        self._sketch = Sketch(view)
        self._guesses: list[Guess] = []
        self._chances: dict[Move, list[float]] = {move: [] for move in self.effects}

    @property
    def is_clear(self) -> bool:
        """Whether the player has seen every card in the hands. Only a position without its history hides some."""
        return tuple(map(len, self.outlook.hands)) == self.view.hand_sizes

    def reason(self, better: Move, worse: Move) -> Reason | None:
        return reason_for(self.effects[better], self.effects[worse])

    @property
    def alternatives(self) -> list[Move]:
        """The moves for which there is something to be said against the one played."""
        return [move for move in self.effects if self.reason(move, self.played)]

    def imagine(self, moves: Iterable[Move], games: int) -> None:
        """Until each has been tried in that many games. All meet the same guesses, so that luck cancels out."""
        while len(self._guesses) < games:
            self._guesses.append(self._guesser.guess(TURNS_AHEAD + 1))
        for move in moves:
            chances = self._chances[move]
            chances += [self._chance(move, guess) for guess in self._guesses[len(chances) : games]]

    def gain(self, move: Move) -> float:
        """How much likelier a win is than after the move played."""
        leads = self._leads(move)
        return sum(leads) / len(leads)

    def doubt(self, move: Move) -> float:
        """The standard error of the gain."""
        leads, gain = self._leads(move), self.gain(move)
        return sqrt(sum((lead - gain) * (lead - gain) for lead in leads)) / len(leads)

    def _leads(self, move: Move) -> list[float]:
        return [own - other for own, other in zip(self._chances[move], self._chances[self.played], strict=False)]

    def _chance(self, move: Move, guess: Guess) -> float:
        sketch = self._sketch
        sketch.start(guess)
        sketch.play_first(move)
        for _ in range(TURNS_AHEAD):
            if sketch.winner is not None:
                break
            sketch.play(*sketch.likely_move())
        return sketch.chance_of_winning(self.view.seat)
