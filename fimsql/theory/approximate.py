"""The paper's Gaussian forms, as natural logarithms. They are NOT bounds.

Each can be below the true value by many orders of magnitude; `chernoff` has the guarantees.
A function returns None for a threshold outside the range that its form describes.
"""

import math

from fimsql.theory.level import Level
from fimsql.theory.logarithms import log_add, log_complement, to_value


def _gaussian(baskets: int, gap: float, log_variance: float) -> float | None:
    """Return -b gap^2 / (2 variance), if the gap is positive."""
    if gap <= 0:
        return None
    return -to_value(math.log(baskets / 2) + 2 * math.log(gap) - log_variance)


def _too_few(level: Level, log_chance: float) -> float | None:
    gap = math.exp(log_chance) - (level.min_count - 1) / level.baskets
    return _gaussian(level.baskets, gap, log_chance + log_complement(log_chance))


def log_success(level: Level) -> float | None:
    """Approximate Pr(frequent) for a threshold above the mean count."""
    whole = level.log_chances.whole
    gap = level.min_count / level.baskets - math.exp(whole)
    return _gaussian(level.baskets, gap, whole + log_complement(whole))


def log_infrequent(level: Level) -> float | None:
    """Approximate Pr(not frequent), and with it Pr(failure), in region 2."""
    return _too_few(level, level.log_chances.whole)


def log_failure(level: Level) -> float | None:
    """Approximate Pr(failure) just inside region 1."""
    if level.size == 1:
        return None
    log_subset = level.log_chances.subset
    # (P' + (l - 1) P - l P'^2) / (l P'), written with expm1 so that nothing near 1 cancels.
    spread = -math.expm1(log_subset) - (1 - 1 / level.size) * (1 - level.probability)
    gap = level.min_count / level.baskets - math.exp(log_subset)
    return _gaussian(level.baskets, gap, log_subset + math.log(spread))


def log_no_failure(level: Level) -> float | None:
    """Approximate 1 - Pr(failure) in region 4."""
    frequent, subset_infrequent = log_success(level), _too_few(level, level.log_chances.subset)
    if frequent is None or subset_infrequent is None:
        return None
    return min(log_add(frequent, math.log(level.size) + subset_infrequent), 0.0)
