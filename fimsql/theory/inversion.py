"""The exact failure probability, by Fourier inversion, in about sqrt(baskets) steps.

A candidate fails when j < k baskets hold it whole and each of its l kinds of near miss occurs at
least k - j times. Those counts are multinomial: independent Poisson counts, given that they total
b. Without that condition the chance is a single sum over j. The condition is restored by reading
the coefficient of b from the characteristic function of the total.
"""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from fimsql.theory.distributions import log_poisson
from fimsql.theory.level import Level
from fimsql.theory.logarithms import Floats, log_sum
from fimsql.theory.tilt import Tilt, failure_tilt

Integers = NDArray[np.int64]
Complexes = NDArray[np.complex128]

# Terms this far below the largest, in natural logarithms, cannot reach a double's last digit.
_NEGLIGIBLE = 50
_RESCALE_EVERY = 500
_CELLS_AT_ONCE = 2**18


@dataclass
class _Terms:
    """The terms of the sum over j that matter, and the near-miss counts that they draw on."""

    wholes: Integers  # the values of j
    log_weights: Floats  # ln Pr(j whole itemsets, and enough near misses of every kind)
    misses: Integers  # near-miss counts, falling
    log_misses: Floats  # ln Pr(that count)
    log_tails: Floats  # ln Pr(that count or more)
    tail_of: Integers  # for each j, the position of k - j among the misses


def log_failure_by_inversion(level: Level) -> float:
    """Return ln Pr(failure). Needs size >= 2 and spare_baskets >= 1."""
    baskets = level.baskets
    tilt = failure_tilt(level)
    terms = _terms(tilt)
    log_total_weight = float(log_sum(terms.log_weights))
    weights = np.exp(terms.log_weights - log_total_weight)

    # The period is so long that the totals b - period and b + period never occur.
    period = 2 * math.floor(12 * math.sqrt(baskets - tilt.mean_whole) + 100) + 1
    angles = 2 * math.pi / period * np.arange(period)
    roots = np.exp(1j * angles)
    mean_far = baskets * math.exp(level.log_chances.far_miss - tilt.log_total)
    decay = 2 * mean_far * np.sin(angles[: period // 2 + 1] / 2) ** 2
    steps = np.flatnonzero(decay <= 40)[1:]

    coefficient = 1.0
    at_once = max(1, _CELLS_AT_ONCE // max(terms.misses.size, terms.wholes.size))
    for start in range(0, steps.size, at_once):
        step = steps[start : start + at_once]
        # Whole-number phases are reduced first: a billion times an angle has few digits left.
        near = _tail_means(terms, roots[np.outer(step, terms.misses) % period])[:, terms.tail_of]
        whole = roots[np.outer(step, terms.wholes - baskets) % period]
        far = np.exp(1j * mean_far * np.sin(angles[step]) - decay[step])
        coefficient += 2 * (far * (whole * near**level.size * weights).sum(axis=1)).real.sum()
    log_condition = float(log_poisson(baskets, baskets, -tilt.log_total))
    return log_total_weight + math.log(coefficient / period) - log_condition


def _reach(variance: float) -> int:
    return math.ceil(10 * math.sqrt(variance) + 40)


def _terms(tilt: Tilt) -> _Terms:
    level = tilt.level
    baskets, min_count = level.baskets, level.min_count
    # Any common scale of the Poisson means is valid. This one makes b the typical total.
    log_whole = level.log_chances.whole - tilt.log_total
    log_near = level.log_chances.near_miss - tilt.log_total

    centre = round(tilt.mean_whole)
    reach = _reach(centre * (baskets - centre) / baskets)
    wholes = np.arange(max(0, centre - reach), min(min_count - 1, centre + reach) + 1)
    needed = min_count - wholes

    mean_near = round(baskets * math.exp(log_near))
    most = max(needed[0], mean_near) + _reach(mean_near)
    fewest = max(needed[-1], mean_near - _reach(mean_near))
    misses = np.arange(most, fewest - 1, -1)
    log_misses = log_poisson(misses, baskets, log_near)
    log_tails = np.logaddexp.accumulate(log_misses)
    tail_of = most - np.maximum(needed, fewest)
    log_weights = log_poisson(wholes, baskets, log_whole) + level.size * log_tails[tail_of]

    kept = log_weights > log_weights.max() - _NEGLIGIBLE
    tail_of = tail_of[kept]
    first = np.searchsorted(log_tails, log_tails[tail_of[0]] - _NEGLIGIBLE)
    used = slice(first, tail_of[-1] + 1)
    return _Terms(
        wholes[kept],
        log_weights[kept],
        misses[used],
        log_misses[used],
        log_tails[used],
        tail_of - first,
    )


def _tail_means(terms: _Terms, values: Complexes) -> Complexes:
    """For each near-miss count, return each row's mean value given that count or more."""
    # The probabilities can span more than a double's range, so each stretch has its own scale.
    changes = np.flatnonzero(np.diff(terms.log_tails // _RESCALE_EVERY)) + 1
    means = np.empty_like(values)
    for start, stop in pairwise([0, *changes, terms.misses.size]):
        log_scale = terms.log_tails[stop - 1]
        chances = np.exp(terms.log_misses[start:stop] - log_scale)
        sums = np.cumsum(values[:, start:stop] * chances, axis=1)
        totals = np.cumsum(chances)
        if start:
            earlier = math.exp(terms.log_tails[start - 1] - log_scale)
            sums += means[:, start - 1, None] * earlier
            totals += earlier
        means[:, start:stop] = sums * (1 / totals)
    return means
