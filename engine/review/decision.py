"""One choice that a player had, and how its moves do in games imagined from what the player knew."""

import random
from collections.abc import Collection, Iterable, Mapping
from math import fsum, sqrt
from typing import NamedTuple

from ..bots.lookahead import Outlook
from ..bots.search import Guesser
from ..bots.sketch import Guess, Sketch
from ..game import Game
from ..moves import Move
from ..view import View
from .effects import Reason, effect_of, reason_for

TURNS_AHEAD = 10
_STANDARD_ERRORS = 2
_SACRIFICE = 0.25  # of a treasure, given up at once


class Sighting(NamedTuple):
    """The move by which a card came into a hand, and who made it."""

    index_of_move: int
    mover: int


class Decision:
    """It is given only a view, so neither a hidden card nor what came next can sway it."""

    def __init__(self, index: int, view: View, played: Move, sightings: Mapping[tuple[int, str], Sighting]) -> None:
        """`sightings` are by holder and robber."""
        self.index = index
        self.played = played
        self.sightings = sightings
        self.outlook = Outlook(view)
        self.effects = {move: effect_of(self.outlook, move) for move in view.legal_moves()}
        self.moves = list(self.effects)
        self._guesser = Guesser(self.outlook, random.Random(index).random)
        self._sketch = Sketch(view)
        self._guesses: list[Guess] = []
        self._chances: dict[Move, list[float]] = {move: [] for move in self.moves}

    @property
    def can_be_judged(self) -> bool:
        """There was a choice, and every card in the hands had been seen. Only a set-up position hides some."""
        return len(self.moves) > 1 and tuple(map(len, self.outlook.hands)) == self.outlook.view.hand_sizes

    def rests_on(self, moves: Collection[int]) -> bool:
        """Whether one of the moves with these indexes brought a rival a card that they still hold."""
        held = {(rival, card.robber) for rival in self.outlook.rivals() for card in self.outlook.hands[rival]}
        return any(seen.index_of_move in moves for which, seen in self.sightings.items() if which in held)

    def reason(self, move: Move) -> Reason | None:
        """What speaks for it against the move played. Nothing does for a sacrifice, which bets on the answers."""
        if self.outlook.worth(move) < self.outlook.worth(self.played) - _SACRIFICE:
            return None
        return reason_for(self.effects[move], self.effects[self.played])

    def imagine(self, moves: Iterable[Move], games: int) -> None:
        """Until these and the move played have been tried in so many. All meet the same luck, which cancels out."""
        while len(self._guesses) < games:
            self._guesses.append(self._guesser.guess(TURNS_AHEAD + 1))
        for move in (self.played, *moves):
            chances = self._chances[move]
            chances += [self._chance(move, guess) for guess in self._guesses[len(chances) : games]]

    def gain(self, move: Move) -> float:
        """How much likelier a win is than after the move played."""
        leads = self._leads(move)
        return fsum(leads) / len(leads)

    def sure_gain(self, move: Move) -> float:
        """The gain, less what the luck of the imagined games may have added to it."""
        leads, gain = self._leads(move), self.gain(move)
        standard_error = sqrt(fsum((lead - gain) * (lead - gain) for lead in leads)) / len(leads)
        return gain - _STANDARD_ERRORS * standard_error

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
        return sketch.chance_of_winning(self.outlook.view.seat)


def decisions_of(game: Game, moves: Iterable[Move | str], seat: int, stood_in: Collection[int] = ()) -> list[Decision]:
    """Those of the seat that can be judged: the player made them, and had seen each rival get each card."""
    decisions = []
    sightings: dict[tuple[int, str], Sighting] = {}
    away: set[int] = set()  # the moves that the player has not watched
    last_turn = -1
    for index, given in enumerate(moves):
        move = given if isinstance(given, Move) else Move.parse(given)
        before, game = game, game.play(move)
        if before.to_move == seat:
            if index in stood_in:
                away.update(range(last_turn + 1, index + 1))
            else:
                decisions.append(Decision(index, before.view(seat), move, dict(sightings)))
            last_turn = index
        for event in game.events:
            if event.kind in ("keep", "claim", "gift") and event.card:  # which everybody sees
                holder = event.seat if event.to is None else event.to
                sightings[holder, event.card.robber] = Sighting(index, event.seat)
    return [decision for decision in decisions if decision.can_be_judged and not decision.rests_on(away)]
