"""Shuffling that a seed fixes for ever."""

import random
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Shuffler(NamedTuple):
    """A seed, and how many of its random numbers the game has used."""

    seed: int
    draws: int = 0

    def shuffled(self, cards: Iterable[T]) -> tuple[tuple[T, ...], "Shuffler"]:
        pile = list(cards)
        if len(pile) < 2:
            return tuple(pile), self
        # Python keeps only `random()` stable between versions, so not `shuffle` or `randrange`.
        draw = random.Random(self.seed).random
        for _ in range(self.draws):
            draw()
        for last in range(len(pile) - 1, 0, -1):
            other = int(draw() * (last + 1))
            pile[last], pile[other] = pile[other], pile[last]
        return tuple(pile), Shuffler(self.seed, self.draws + len(pile) - 1)
