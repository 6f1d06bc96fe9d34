"""Our own head start for a younger child. benchmarks/head_start.py measures it against other kinds."""

from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from ....engine import Game, Rules

# Shares of the way to a win. It takes more to beat the best of several rivals than to beat one.
_AGAINST_ONE, _AGAINST_SEVERAL = 0.11, 0.2


class HeadStart(NamedTuple):
    treasures: int  # cards drawn from the pile, which so stays as sufficient as ever
    steps: int  # from the castle

    def given(self, game: Game, seat: int) -> Game:
        """A new game in which this seat has it."""
        drawn, pile = game.treasure_pile[: self.treasures], game.treasure_pile[self.treasures :]
        treasures = tuple(drawn if owner == seat else own for owner, own in enumerate(game.treasures))
        dogs = tuple(self.steps if owner == seat else tile for owner, tile in enumerate(game.dogs))
        return replace(game, treasures=treasures, treasure_pile=pile, dogs=dogs)


def head_start(rules: Rules, players: int) -> HeadStart:
    """A share of the way to a win, of which each whole lap is a treasure card. It never wins by itself."""
    race = min(rules.winning_treasures, rules.winning_gold / fmean(rules.treasure_deck()))
    share = _AGAINST_ONE if players == 2 else _AGAINST_SEVERAL
    steps = max(1, round(share * race * rules.lap))
    richest = rules.treasure_deck()[::-1]
    while rules.winning_rule(richest[: steps // rules.lap]):
        steps -= 1
    return HeadStart(*divmod(steps, rules.lap))
