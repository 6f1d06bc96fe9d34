"""Who sits where in the tournament. Children are numbered from 1, and everybody plays in every round."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, combinations, pairwise

ROUNDS = 3
_MOST_SWAPS = 6000
_SETBACK_CHANCE = 0.02  # without any, the search gets stuck

Round = tuple[tuple[int, ...], ...]  # the children at each table


@cache
def seating(sizes: tuple[int, ...]) -> tuple[Round, ...]:
    """At tables of these sizes, so that as many pairs meet as can. The first round is in the order of counting off."""
    children = list(range(1, sum(sizes) + 1))
    first = [children[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]
    rounds = [[list(table) for table in first] for _ in range(ROUNDS)]
    meetings = Counter(pair for tables in rounds for table in tables for pair in combinations(table, 2))
    best, most_met, goal = _frozen(rounds), len(meetings), most_pairs(sizes)
    met, chance = most_met, random.Random(len(children))
    for _ in range(_MOST_SWAPS):
        if most_met == goal:
            break
        one, other = chance.sample(chance.choice(rounds[1:]), 2)
        seats = chance.randrange(len(one)), chance.randrange(len(other))
        gain = _swap(one, other, seats, meetings)
        if gain < 0 and chance.random() > _SETBACK_CHANCE**-gain:
            gain += _swap(one, other, seats, meetings)
        met += gain
        if met > most_met:
            best, most_met = _frozen(rounds), met
    return best


def most_pairs(sizes: Sequence[int]) -> int:
    """No plan lets more pairs meet. Where a table has more children than there are tables, some must stay together."""
    in_a_round = sum(math.comb(size, 2) for size in sizes)
    staying = sum(math.comb(len(range(table, size, len(sizes))), 2) for size in sizes for table in range(len(sizes)))
    return in_a_round + (ROUNDS - 1) * (in_a_round - staying)


def _swap(one: list[int], other: list[int], seats: tuple[int, int], meetings: Counter[tuple[int, int]]) -> int:
    """Two children change tables. Returns how many more pairs now meet."""
    leavers, gain = (one[seats[0]], other[seats[1]]), 0
    for table, seat, newcomer in ((one, seats[0], leavers[1]), (other, seats[1], leavers[0])):
        for child in table[:seat] + table[seat + 1 :]:
            parted, joined = _pair(child, table[seat]), _pair(child, newcomer)
            meetings[parted] -= 1
            meetings[joined] += 1
            gain += (meetings[joined] == 1) - (meetings[parted] == 0)
        table[seat] = newcomer
    return gain


def _pair(one: int, other: int) -> tuple[int, int]:
    return min(one, other), max(one, other)


def _frozen(rounds: list[list[list[int]]]) -> tuple[Round, ...]:
    return tuple(tuple(tuple(sorted(table)) for table in tables) for tables in rounds)
