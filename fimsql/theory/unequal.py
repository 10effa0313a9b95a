"""Expected counts when items are independent but each has its own frequency."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from fimsql.errors import OptionError
from fimsql.options.parsers import whole_number
from fimsql.options.theory import check_threshold
from fimsql.theory.distributions import log_binomial_tails
from fimsql.theory.histogram import Items, log_level_sums
from fimsql.theory.logarithms import log_sum, to_value
from fimsql.theory.work import Expected

MOST_LEVELS = 128
# The first level that expects fewer itemsets than this is the last.
_LOG_NEXT_TO_NONE = math.log(1e-3)
_DISTINCT_FREQUENCIES = 2**16

Frequencies = Iterable[float] | Iterable[tuple[float, int]]


@dataclass(frozen=True)
class Forecast:
    """The mean counts of a run. From level 3 on, the candidates are an upper estimate."""

    levels: tuple[Expected, ...]
    complete: bool  # False if itemsets go on past MOST_LEVELS, so that the totals are too low

    @property
    def log_itemsets(self) -> float:
        return float(np.logaddexp.reduce([level.log_itemsets for level in self.levels]))

    @property
    def log_candidates(self) -> float:
        return float(np.logaddexp.reduce([level.log_candidates for level in self.levels]))

    @property
    def itemsets(self) -> float:
        return to_value(self.log_itemsets)

    @property
    def candidates(self) -> float:
        return to_value(self.log_candidates)


def forecast(
    frequencies: Frequencies, baskets: int, min_count: int, max_length: int | None = None
) -> Forecast:
    """Return the mean itemsets and candidates on each level, were the items independent.

    `frequencies` holds each item's share of the baskets, or pairs of (share, how many items).
    """
    baskets = whole_number(1)("baskets", baskets)
    min_count = whole_number(1)("min_count", min_count)
    check_threshold(baskets, min_count)
    items = _items(frequencies)
    longest = int(items.counts.sum())
    if max_length is not None:
        longest = min(longest, whole_number(1)("max_length", max_length))
    if not longest:
        return Forecast((), complete=True)

    singles, log_pairs = _first_level(items, baskets, min_count)
    depth = 4
    while True:
        depth = min(2 * depth, longest, MOST_LEVELS)
        log_itemsets, log_candidates = log_level_sums(items, baskets, min_count, depth)
        levels = [singles]
        while len(levels) < depth and levels[-1].log_itemsets >= _LOG_NEXT_TO_NONE:
            size = len(levels) + 1
            counted = log_pairs if size == 2 else float(log_candidates[size])
            levels.append(Expected(size, min(float(log_itemsets[size]), counted), counted))
        complete = depth == longest or levels[-1].log_itemsets < _LOG_NEXT_TO_NONE
        if complete or depth == MOST_LEVELS:
            return Forecast(tuple(levels), complete)


def _items(frequencies: Frequencies) -> Items:
    """Check the frequencies and gather equal ones. An item that never occurs is left out."""
    try:
        listed = frequencies if isinstance(frequencies, np.ndarray) else list(frequencies)
        given = np.asarray(listed, dtype=float)
        shares, counts = (given, np.ones_like(given)) if given.ndim == 1 else given.T
    except (TypeError, ValueError):
        raise OptionError(
            "The frequencies must be all numbers, as in [0.5, 0.1, 0.1], or all pairs of "
            "(frequency, how many items), as in [(0.5, 1), (0.1, 2)]."
        ) from None
    if (outside := shares[~((shares >= 0) & (shares <= 1))]).size:
        raise OptionError(
            f"A frequency is a fraction from 0 to 1, not {outside[0]:g}. "
            "Divide each item's count by the number of baskets."
        )
    if (broken := counts[~((counts >= 0) & (counts < 2**53) & (counts == counts.round()))]).size:
        raise OptionError(
            f"A number of items is a whole number from 0 up, not {broken[0]:g}. "
            "Write each pair as (frequency, how many items)."
        )
    present = (shares > 0) & (counts > 0)
    rarities, group = np.unique(-np.log(shares[present]), return_inverse=True)
    totals = np.bincount(group, counts[present]).astype(float)
    return Items(rarities, totals).merged(_DISTINCT_FREQUENCIES)


def _first_level(items: Items, baskets: int, min_count: int) -> tuple[Expected, float]:
    """Return level 1 and ln(mean candidates on level 2), which need no histogram."""
    log_frequent, _ = log_binomial_tails(baskets, -items.rarities, min_count)
    log_groups = np.log(items.counts) + log_frequent
    # Summing positive terms avoids the cancellation in ((sum s)^2 - sum s^2) / 2.
    across = log_groups[1:] + np.logaddexp.accumulate(log_groups)[:-1]
    with np.errstate(divide="ignore"):
        within = log_groups + np.log((items.counts - 1) / 2) + log_frequent
    singles = Expected(1, float(log_sum(log_groups)), math.log(items.counts.sum()))
    return singles, float(log_sum(np.concatenate([across, within])))
