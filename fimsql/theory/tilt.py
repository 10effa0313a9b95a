"""The point (x, y) at which the Chernoff bound on failure is smallest.

Weighting a near miss by x and a whole itemset by x^l y makes failure the typical outcome. The
bound is the price of that weighting, and the exact sum is centred on it.
"""

import math
from typing import NamedTuple

from fimsql.theory.level import Level
from fimsql.theory.logarithms import log_add, log_complement, log_of
from fimsql.theory.regions import BAD_LEVEL, FEW_CANDIDATES, MOSTLY_FREQUENT, regions_of

# With no spare basket the best x is infinite; any large one gives nearly the same bound.
_FEWEST_SPARE = 1e-9


class Tilt(NamedTuple):
    level: Level
    log_x: float
    log_y: float

    @property
    def log_whole(self) -> float:
        """ln(x^l y P), the weight of the baskets that hold the whole itemset."""
        return self.level.size * self.log_x + self.log_y + self.level.log_chances.whole

    @property
    def log_total(self) -> float:
        """ln(R + x^l y P + l x Q), the weight of all baskets."""
        if not self.log_x and not self.log_y:
            return 0.0  # exactly, since any rounding here is multiplied by the number of baskets
        _, near_miss, far_miss, _ = self.level.log_chances
        near_misses = math.log(self.level.size) + self.log_x + near_miss
        return log_add(far_miss, log_add(self.log_whole, near_misses))

    @property
    def mean_whole(self) -> float:
        """The mean number of baskets with the whole itemset, once they are weighted."""
        return self.level.baskets * math.exp(self.log_whole - self.log_total)


def candidate_tilt(level: Level) -> Tilt:
    """Return the best point with y = 1. Needs size >= 2 and min_count < baskets."""
    if FEW_CANDIDATES not in regions_of(level):
        return Tilt(level, 0.0, 0.0)
    baskets, min_count, size = level.baskets, level.min_count, level.size
    whole, near_miss, far_miss, _ = level.log_chances

    def subsets_fall_short(log_x: float) -> bool:
        """Tell whether (b - k) P x^l + b Q x < k (R + l Q x)."""
        near = near_miss + log_x
        held = log_add(
            math.log(baskets - min_count) + whole + size * log_x, math.log(baskets) + near
        )
        return held < math.log(min_count) + log_add(far_miss, math.log(size) + near)

    low, high = 0.0, 1.0
    while subsets_fall_short(high):
        low, high = high, 2 * high
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if subsets_fall_short(middle) else (low, middle)
    return Tilt(level, low, 0.0)


def failure_tilt(level: Level) -> Tilt:
    """Return the best point with x >= 1 and y <= 1. Needs size >= 2 and spare_baskets >= 0."""
    whole, near_miss, far_miss, _ = level.log_chances
    regions = regions_of(level)
    most_whole = level.min_count - 1
    log_x = far_miss - near_miss - math.log(max(level.spare_baskets, _FEWEST_SPARE))
    if BAD_LEVEL in regions:
        return Tilt(level, 0.0, 0.0)
    if MOSTLY_FREQUENT in regions and log_x <= 0:
        log_odds = log_of(most_whole / (level.baskets - most_whole))
        return Tilt(level, 0.0, min(0.0, log_odds + log_complement(whole) - whole))
    if FEW_CANDIDATES in regions and most_whole:
        tilt = candidate_tilt(level)
        if tilt.mean_whole <= most_whole:
            return tilt
    log_y = log_of(most_whole) + near_miss - whole - (level.size - 1) * log_x
    return Tilt(level, max(0.0, log_x), min(0.0, log_y))
