"""Lower and upper bounds that need only binomial tails. Each is a pair of natural logarithms.

All of an itemset's subsets are frequent no more often than one of them is, and, by Harris's
inequality, at least as often as if they were independent.
"""

import math

from fimsql.theory.exact import log_infrequent, log_subset_tails, log_success
from fimsql.theory.level import Level
from fimsql.theory.logarithms import log_add, log_complement, log_subtract

# A difference of nearly equal chances is mostly rounding, so one is first nudged outward.
_DOWN, _UP = 1 + 1e-9, 1 - 1e-9


def log_candidate(level: Level) -> tuple[float, float]:
    subset, _ = log_subset_tails(level)
    return level.size * subset, subset


def log_failure(level: Level) -> tuple[float, float]:
    success, infrequent = log_success(level), log_infrequent(level)
    if success < infrequent:
        low, high = log_candidate(level)
        return log_subtract(low * _DOWN, success), log_subtract(high * _UP, success)
    # Near 1, only the complements still have digits.
    low, high = _log_pruned(level)
    return log_subtract(infrequent * _DOWN, high), log_subtract(infrequent * _UP, low)


def log_no_failure(level: Level) -> tuple[float, float]:
    """Bracket 1 - Pr(failure), which the exact value does not resolve below about 1e-9."""
    low, high = _log_pruned(level)
    success = log_success(level)
    return log_add(success, low), min(log_add(success, high), 0.0)


def _log_pruned(level: Level) -> tuple[float, float]:
    """Bracket 1 - Pr(candidate)."""
    subset, one_infrequent = log_subset_tails(level)
    if one_infrequent < -100:
        # 1 - (1 - x)^l equals l x to the last digit long before 1 - x rounds to 1.
        return one_infrequent, math.log(level.size) + one_infrequent
    return one_infrequent, log_complement(level.size * subset)
