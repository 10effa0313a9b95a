"""The exact chances that one itemset is frequent, a candidate, or a candidate that fails."""

import math

from fimsql.theory.distributions import log_binomial_tails
from fimsql.theory.inversion import log_failure_by_inversion
from fimsql.theory.level import Level
from fimsql.theory.logarithms import log_add, log_falling_factorials


def _log_tails(level: Level, log_chance: float) -> tuple[float, float]:
    reaches, falls_short = log_binomial_tails(level.baskets, log_chance, level.min_count)
    return float(reaches[0]), float(falls_short[0])


def log_success(level: Level) -> float:
    """Return ln Pr(the itemset is frequent)."""
    return _log_tails(level, level.log_chances.whole)[0]


def log_infrequent(level: Level) -> float:
    """Return ln Pr(the itemset is not frequent), accurate even where success rounds to 1."""
    return _log_tails(level, level.log_chances.whole)[1]


def log_subset_tails(level: Level) -> tuple[float, float]:
    """Return the logarithms of Pr(a named subset one item shorter is frequent) and of its rest."""
    return _log_tails(level, level.log_chances.subset)


def log_failure(level: Level) -> float:
    """Return ln Pr(the itemset is a candidate, and is not frequent)."""
    if level.size == 1:
        return log_infrequent(level)
    if level.spare_baskets < 0:
        return -math.inf
    if level.spare_baskets == 0:
        whole, near_miss, _, _ = level.log_chances
        log_orders = float(log_falling_factorials(level.baskets, level.size)[-1])
        return log_orders + (level.min_count - 1) * whole + level.size * near_miss
    return min(log_failure_by_inversion(level), 0.0)


def log_outcomes(level: Level) -> tuple[float, float, float]:
    """Return the logarithms of the success, failure and candidate probabilities."""
    success, failure = log_success(level), log_failure(level)
    return success, failure, min(log_add(success, failure), 0.0) if level.size > 1 else 0.0


def log_candidate(level: Level) -> float:
    """Return ln Pr(every subset one item shorter is frequent), so that Apriori counts it."""
    return log_outcomes(level)[2]
