"""Poisson and binomial probabilities as logarithms, however small they are."""

import math

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import gammaln

from fimsql.theory.logarithms import Floats, log_complements

_STIRLING_FROM = 30
_TERMS_AT_ONCE = 2**20


def deviance(counts: ArrayLike, trials: int, log_chance: ArrayLike) -> Floats:
    """Return count ln(count / mean) + mean - count, where the mean is trials times the chance."""
    counts, log_chance = np.asarray(counts, dtype=float), np.asarray(log_chance, dtype=float)
    mean = trials * np.exp(log_chance)
    excess = counts - mean
    with np.errstate(all="ignore"):
        log_ratio = np.where(
            np.abs(excess) < mean / 2, np.log1p(excess / mean), np.log(counts / trials) - log_chance
        )
        return np.asarray(np.where(counts > 0, counts * log_ratio - excess, mean))


def log_poisson(counts: ArrayLike, trials: int, log_chance: ArrayLike) -> Floats:
    """Return ln Pr(count) in Loader's form, which keeps its digits where log-gammas cancel."""
    counts = np.asarray(counts, dtype=float)
    positive = np.maximum(counts, 1)
    inverse = 1 / positive
    remainder = inverse * (1 / 12 - inverse**2 * (1 / 360 - inverse**2 / 1260))
    log_at_own_mean: Floats = np.where(
        counts < _STIRLING_FROM,
        counts * (np.log(positive) - 1) - gammaln(counts + 1),
        -np.log(2 * math.pi * positive) / 2 - remainder,
    )
    return log_at_own_mean - deviance(counts, trials, log_chance)


def log_binomial_tails(trials: int, log_chances: ArrayLike, count: int) -> tuple[Floats, Floats]:
    """Return ln Pr(X >= count) and ln Pr(X < count) for each chance. Needs 1 <= count <= trials."""
    log_hit = np.atleast_1d(np.asarray(log_chances, dtype=float))
    log_miss = log_complements(log_hit)
    rare = log_hit < math.log(count / (trials + 1))
    smaller = np.empty_like(log_hit)
    smaller[rare] = _log_far_tail(trials, log_hit[rare], log_miss[rare], count)
    smaller[~rare] = _log_far_tail(trials, log_miss[~rare], log_hit[~rare], trials - count + 1)
    larger = log_complements(smaller)
    return np.where(rare, smaller, larger), np.where(rare, larger, smaller)


def _log_far_tail(trials: int, log_hit: Floats, log_miss: Floats, count: int) -> Floats:
    """Return ln Pr(X >= count) for a count past the mode, where each term is below the last."""
    if not log_hit.size:
        return log_hit
    odds = np.exp(log_hit - log_miss)
    total, term = np.ones_like(odds), np.ones_like(odds)
    unfinished = np.arange(odds.size)
    start, width = count, 8
    while unfinished.size and start < trials:
        width = min(4 * width, max(1, _TERMS_AT_ONCE // unfinished.size), trials - start)
        hits = np.arange(start, start + width)
        ratios = odds[unfinished, None] * ((trials - hits) / (hits + 1))
        terms = term[unfinished, None] * np.cumprod(ratios, axis=1)
        total[unfinished] += terms.sum(axis=1)
        term[unfinished] = terms[:, -1]
        unfinished = unfinished[terms[:, -1] > 1e-18]
        start += width
    log_first = (
        log_poisson(count, trials, log_hit)
        + log_poisson(trials - count, trials, log_miss)
        - log_poisson(trials, trials, 0.0)
    )
    return log_first + np.log(total)
