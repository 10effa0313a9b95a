"""The sum behind the exact failure probability: which terms matter, and at what scale.

A candidate fails when j < k baskets hold it whole and each of its l kinds of near miss occurs at
least k - j times. Those counts are multinomial: independent Poisson counts, given that they total
b. Without that condition the chance is a single sum over j.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fimsql.theory.distributions import log_poisson
from fimsql.theory.logarithms import Floats, log_add, log_complement, log_sum
from fimsql.theory.tilt import Tilt

Integers = NDArray[np.int64]

# Terms this far below the largest, in natural logarithms, cannot reach a double's last digit.
_NEGLIGIBLE = 50


@dataclass
class Terms:
    """The values of j that matter, and the near-miss counts that they draw on."""

    wholes: Integers  # the values of j
    weights: Floats  # each one's share of the sum
    log_scale: float  # ln(the sum / Pr(the counts total b))
    misses: Integers  # near-miss counts, falling
    log_misses: Floats  # ln Pr(that count)
    log_tails: Floats  # ln Pr(that count or more)
    tail_of: Integers  # for each j, the position of k - j among the misses
    mean_far: float  # the mean number of baskets that lack two items or more
    mean_free: float  # the mean of all the counts that a failure does not constrain
    surplus: float  # the mean total, given a failure, less b
    variance: float  # the variance of that total


def centred_terms(tilt: Tilt) -> Terms:
    """Return the terms at a scale that makes b a typical total, so that nothing cancels.

    Any scale of the Poisson means is valid. The tilt's own nearly always serves, but on a late
    level each kind of near miss overshoots a little, and together they overshoot by a lot.
    """
    low, high, shift = -math.inf, math.inf, 0.0
    while True:
        terms = _terms(tilt, shift)
        if abs(terms.surplus) <= 2 * math.sqrt(terms.variance + 1) or high - low < 1e-12:
            return terms
        low, high = (low, shift) if terms.surplus > 0 else (shift, high)
        outward = 2 * shift - max(-1, min(terms.surplus / (terms.variance + 1), 1))
        shift = outward if high - low == math.inf else (low + high) / 2


def _reach(variance: float) -> int:
    return math.ceil(10 * math.sqrt(variance) + 40)


def _terms(tilt: Tilt, shift: float) -> Terms:
    """Return the terms with the means of near and far misses multiplied by exp(shift)."""
    level = tilt.level
    baskets, min_count, chances = level.baskets, level.min_count, level.log_chances
    log_factor = shift - tilt.log_total
    # Whole itemsets get a typical mean, and the boost is paid back term by term. Counting them
    # from the nearer of 0 and b keeps that payment small, and so keeps its digits.
    log_boost = level.size * tilt.log_x + tilt.log_y - shift
    anchor = baskets if tilt.mean_whole > baskets / 2 else 0

    centre = round(tilt.mean_whole)
    reach = _reach(centre * (baskets - centre) / baskets)
    wholes = np.arange(max(0, centre - reach), min(min_count - 1, centre + reach) + 1)
    log_weights = log_poisson(wholes, baskets, chances.whole + log_boost + log_factor)
    if min_count > 1:
        log_weights -= (wholes - anchor) * log_boost

    needed = min_count - wholes
    mean_near = baskets * math.exp(chances.near_miss + log_factor)
    most = max(needed[0], round(mean_near)) + _reach(mean_near)
    fewest = max(needed[-1], round(mean_near) - _reach(mean_near))
    misses = np.arange(most, fewest - 1, -1)
    log_misses = log_poisson(misses, baskets, chances.near_miss + log_factor)
    log_tails = np.logaddexp.accumulate(log_misses)
    tail_of = most - np.maximum(needed, fewest)
    log_weights += level.size * log_tails[tail_of]

    kept = log_weights > log_weights.max() - _NEGLIGIBLE
    wholes, log_weights, tail_of = wholes[kept], log_weights[kept], tail_of[kept]
    weights = np.exp(log_weights - log_weights.max())
    weights /= weights.sum()
    first = np.searchsorted(log_tails, log_tails[tail_of[0]] - _NEGLIGIBLE)
    used = slice(first, tail_of[-1] + 1)

    mean_far = baskets * math.exp(chances.far_miss + log_factor)
    always_enough = min_count - wholes[0] < fewest
    # For a Poisson count, E(count | count >= m) = mean + m Pr(m) / Pr(count >= m).
    near_given = mean_near + misses[tail_of] * np.exp(log_misses[tail_of] - log_tails[tail_of])
    near_variance = mean_near - (near_given - mean_near) * (near_given - misses[tail_of])
    totals = wholes - baskets + level.size * near_given + mean_far
    surplus = float((weights * totals).sum())
    spreads = (totals - surplus) ** 2 + level.size * near_variance.clip(0) + mean_far
    return Terms(
        wholes=wholes,
        weights=weights,
        log_scale=float(log_sum(log_weights)) - _log_condition(tilt, log_factor, log_boost, anchor),
        misses=misses[used],
        log_misses=log_misses[used],
        log_tails=log_tails[used],
        tail_of=tail_of - first,
        mean_far=mean_far,
        mean_free=mean_far + (level.size * mean_near if always_enough else 0),
        surplus=surplus,
        variance=float((weights * spreads).sum()),
    )


def _log_condition(tilt: Tilt, log_factor: float, log_boost: float, anchor: int) -> float:
    """Return ln Pr(the counts total b), scaled to make up for the boost to whole itemsets."""
    baskets, log_whole = tilt.level.baskets, tilt.level.log_chances.whole
    log_mass = _log_mass(log_whole, log_boost)
    log_anchored = _log_mass(log_complement(log_whole), -log_boost) if anchor else log_mass
    return float(log_poisson(baskets, baskets, log_mass + log_factor)) - baskets * log_anchored


def _log_mass(log_chance: float, log_boost: float) -> float:
    """Return ln(1 - chance + boost * chance)."""
    if abs(log_boost) < 0.5:
        return math.log1p(math.exp(log_chance) * math.expm1(log_boost))
    return log_add(log_complement(log_chance), log_chance + log_boost)
