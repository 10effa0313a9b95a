"""Lower and upper bounds that need only binomial tails. Each is a pair of natural logarithms.

All of an itemset's subsets are frequent no more often than one of them is, and, by Harris's
inequality, at least as often as if they were independent.
"""

import math

from fimsql.theory.exact import log_subset_tails, log_success
from fimsql.theory.level import Level
from fimsql.theory.logarithms import log_add, log_complement, log_subtract


def log_candidate(level: Level) -> tuple[float, float]:
    subset, _ = log_subset_tails(level)
    return level.size * subset, subset


def log_failure(level: Level) -> tuple[float, float]:
    low, high = log_candidate(level)
    success = log_success(level)
    return log_subtract(low, success), log_subtract(high, success)


def log_no_failure(level: Level) -> tuple[float, float]:
    """Bracket 1 - Pr(failure), which the exact value does not resolve below about 1e-9."""
    subset, one_infrequent = log_subset_tails(level)
    # 1 - (1 - x)^l equals l x to the last digit long before 1 - x rounds to 1.
    any_infrequent = (
        log_complement(level.size * subset)
        if one_infrequent > -100
        else math.log(level.size) + one_infrequent
    )
    success = log_success(level)
    return log_add(success, one_infrequent), min(log_add(success, any_infrequent), 0.0)
