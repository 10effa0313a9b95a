"""The exact failure probability, by Fourier inversion, in about sqrt(baskets) steps.

The terms treat the kinds of basket as independent Poisson counts. The condition that they total b
is restored by reading the coefficient of b from the characteristic function of their total.
"""

import math
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from fimsql.theory.level import Level
from fimsql.theory.terms import Terms, centred_terms
from fimsql.theory.tilt import failure_tilt

Complexes = NDArray[np.complex128]

_RESCALE_EVERY = 500
_CELLS_AT_ONCE = 2**18


def log_failure_by_inversion(level: Level) -> float:
    """Return ln Pr(failure). Needs size >= 2 and spare_baskets >= 1."""
    baskets = level.baskets
    tilt = failure_tilt(level)
    terms = centred_terms(tilt)

    # The period is so long that the totals b - period and b + period never occur.
    period = 2 * math.floor(12 * math.sqrt(baskets - tilt.mean_whole) + 100) + 1
    angles = 2 * math.pi / period * np.arange(period)
    roots = np.exp(1j * angles)
    # A Poisson count that nothing constrains damps each angle by exp(-mean (1 - cos angle)).
    damping = 2 * np.sin(angles[: period // 2 + 1] / 2) ** 2
    steps = np.flatnonzero(terms.mean_free * damping <= 40)[1:]

    coefficient = 1.0
    at_once = max(1, _CELLS_AT_ONCE // max(terms.misses.size, terms.wholes.size))
    for start in range(0, steps.size, at_once):
        step = steps[start : start + at_once]
        # Whole-number phases are reduced first: a billion times an angle has few digits left.
        near = _tail_means(terms, roots[np.outer(step, terms.misses) % period])[:, terms.tail_of]
        whole = roots[np.outer(step, terms.wholes - baskets) % period]
        far = np.exp(terms.mean_far * (1j * np.sin(angles[step]) - damping[step]))
        constrained = (whole * near**level.size * terms.weights).sum(axis=1)
        coefficient += 2 * (far * constrained).real.sum()
    return terms.log_scale + math.log(coefficient / period)


def _tail_means(terms: Terms, values: Complexes) -> Complexes:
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
