"""Our own variant for one school lesson: the same turns with fewer cards, no gold, and an earlier win."""

import statistics
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ....engine import Rules
from ....engine.bots.levels import make_bot
from ....engine.simulate import simulate

GAMES_MEASURED = 200
_WINNING_TREASURES = 2


class Length(NamedTuple):
    """In turns."""

    usual: int
    nine_in_ten: int


def short_rules(rules: Rules) -> Rules:
    """With the fewest copies of each robber that cannot run out. A treasure is a mark on paper, so gold never wins."""
    treasures = min(_WINNING_TREASURES, rules.winning_treasures)
    short = replace(
        rules, winning_treasures=treasures, winning_gold=treasures + 1, treasures=((1, rules.max_players * treasures),)
    )
    for copies in range(1, max(rules.plain_copies, rules.crest_copies)):
        fewer = replace(
            short, plain_copies=min(copies, rules.plain_copies), crest_copies=min(copies, rules.crest_copies)
        )
        if not fewer.shortages(rules.max_players):
            return fewer
    return short


@cache
def measured_length(rules: Rules) -> Length:
    """At a full table of the bots that forget most, as children do. A game that hits the cap counts as that long."""
    tally = simulate(rules, [make_bot("easy")] * rules.max_players, GAMES_MEASURED)
    turns = [outcome.turns for outcome in tally.outcomes]
    return Length(round(statistics.median(turns)), round(statistics.quantiles(turns, n=10)[-1]))
