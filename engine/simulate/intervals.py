"""Estimates from a sample of games, with their 95% intervals."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import RobinHoundError

_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations
# Student's t in its place, for samples of 2 to 5. From there on a series is within 1% of it.
_T_FOR_FEW = {2: 12.706, 3: 4.303, 4: 3.182, 5: 2.776}


class Estimate(NamedTuple):
    """A measured value, and the range that the true one lies in for 19 of 20 such samples."""

    value: float
    low: float
    high: float


def share(hits: int, trials: int) -> Estimate:
    """A proportion with Wilson's interval, which stays sensible near 0% and 100%, and for few trials."""
    if trials < 1 or not 0 <= hits <= trials:
        raise RobinHoundError(f"a share takes at least one trial and no more hits than trials, not {hits} of {trials}")
    squared = _Z * _Z
    centre = (hits + squared / 2) / (trials + squared)
    margin = _Z * math.sqrt(hits * (trials - hits) / trials + squared / 4) / (trials + squared)
    return Estimate(hits / trials, centre - margin if hits else 0.0, centre + margin if hits < trials else 1.0)


def mean(values: Sequence[int]) -> Estimate:
    """An average with Student's interval."""
    if len(values) < 2:
        raise RobinHoundError(f"an interval for a mean takes at least two values, not {len(values)}")
    freedom = len(values) - 1
    series = _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    margin = _T_FOR_FEW.get(len(values), series) * statistics.stdev(values) / math.sqrt(len(values))
    average = sum(values) / len(values)
    return Estimate(average, average - margin, average + margin)
