"""Chernoff bounds, as natural logarithms. They always hold.

Outside the thresholds for which a bound says anything, an upper one is ln 1 and a lower one ln 0.
"""

import math

from fimsql.theory.distributions import deviance
from fimsql.theory.level import Level
from fimsql.theory.logarithms import log_add, log_complement
from fimsql.theory.tilt import Tilt, candidate_tilt, failure_tilt


def _exponent(baskets: int, log_chance: float, count: int) -> float:
    """Return -b D(count / b, chance), where D is the relative entropy."""
    hits = deviance(count, baskets, log_chance)
    misses = deviance(baskets - count, baskets, log_complement(log_chance))
    return min(-float(hits + misses), 0.0)


def _log_too_few(level: Level, log_chance: float) -> float:
    most = level.min_count - 1
    below_mean = most <= level.baskets * math.exp(log_chance)
    return _exponent(level.baskets, log_chance, most) if below_mean else 0.0


def _log_price(tilt: Tilt) -> float:
    """Return ln(x^(-k l) y^(1-k) (R + x^l y P + l x Q)^b)."""
    level = tilt.level
    log_bound = level.baskets * tilt.log_total - level.min_count * level.size * tilt.log_x
    if level.min_count > 1:
        log_bound -= (level.min_count - 1) * tilt.log_y
    return min(log_bound, 0.0)


def log_success_at_most(level: Level) -> float:
    whole = level.log_chances.whole
    above_mean = level.min_count >= level.baskets * math.exp(whole)
    return _exponent(level.baskets, whole, level.min_count) if above_mean else 0.0


def log_infrequent_at_most(level: Level) -> float:
    return _log_too_few(level, level.log_chances.whole)


def log_success_at_least(level: Level) -> float:
    return log_complement(log_infrequent_at_most(level))


def log_candidate_at_most(level: Level) -> float:
    if level.size == 1:
        return 0.0
    if level.min_count == level.baskets:
        return log_success_at_most(level)  # every basket holds every subset, and so the whole
    return _log_price(candidate_tilt(level))


def log_failure_at_most(level: Level) -> float:
    if level.size == 1:
        return log_infrequent_at_most(level)
    return _log_price(failure_tilt(level)) if level.spare_baskets >= 0 else -math.inf


def log_failure_at_least(level: Level) -> float:
    """An itemset fails unless it is frequent or one of its subsets is not."""
    any_subset = math.log(level.size) + _log_too_few(level, level.log_chances.subset)
    return log_complement(log_add(log_success_at_most(level), any_subset))
