"""How long a game takes."""

import math
import statistics
from functools import cache
from typing import NamedTuple

from .....engine import Rules
from .....engine.bots.levels import make_bot
from .....engine.simulate import simulate

GAMES_MEASURED = 200
SECONDS_A_TURN = 30  # our guess for children


class Length(NamedTuple):
    """In turns."""

    usual: int
    nine_in_ten: int


@cache
def measured_length(rules: Rules, players: int) -> Length:
    """Between the bots that forget most, as children do. A game that hits the cap counts as that long."""
    tally = simulate(rules, [make_bot("easy")] * players, GAMES_MEASURED)
    turns = [outcome.turns for outcome in tally.outcomes]
    return Length(round(statistics.median(turns)), round(statistics.quantiles(turns, n=10)[-1]))


def minutes_for(turns: int) -> int:
    return math.ceil(turns * SECONDS_A_TURN / 60)
