"""Sum a function over all itemsets of independent items, without listing the itemsets.

An item's rarity is -ln(frequency), and an itemset's is the sum over its items. A histogram of
rarities for each size is built up one group of equally rare items at a time.
"""

import math
from typing import NamedTuple

import numpy as np

from fimsql.theory.distributions import log_binomial_tails
from fimsql.theory.logarithms import Floats, log_combinations, log_sum
from fimsql.theory.work import log_possible_itemsets

# (groups of items, cells in a histogram). The finest that fits the budget is used.
_RESOLUTIONS = ((128, 2048), (96, 1024), (64, 512), (48, 256), (32, 128), (16, 128), (8, 64))
_CELL_UPDATES = 8_000_000
# With a mean count below this, Pr(frequent) is proportional to chance^min_count, within 0.1%.
_POWER_LAW_MEAN = 1e-3
_LOG_NEGLIGIBLE = math.log(1e-9)


class Items(NamedTuple):
    rarities: Floats  # distinct and rising
    counts: Floats  # how many items have each

    def merged(self, groups: int) -> "Items":
        """Merge neighbours into at most so many groups, each at the mean rarity of its items."""
        if self.rarities.size <= groups:
            return self
        edges = np.linspace(self.rarities[0], self.rarities[-1], groups, endpoint=False)
        starts = np.unique(np.searchsorted(self.rarities, edges))
        counts = np.add.reduceat(self.counts, starts)
        return Items(np.add.reduceat(self.rarities * self.counts, starts) / counts, counts)


def log_level_sums(
    items: Items, baskets: int, min_count: int, levels: int
) -> tuple[Floats, Floats]:
    """Return, by size from 0 to `levels`, the logarithms of two means.

    They are the itemsets that are frequent, and those that are so without their commonest item.
    """
    hopeless = _hopeless_rarity(int(items.counts.sum()), baskets, min_count, levels)
    hopeful = items.rarities <= hopeless
    groups, most_taken, cells = _plan(
        Items(items.rarities[hopeful], items.counts[hopeful]), hopeless, levels
    )
    width = min(hopeless, math.log(baskets / _POWER_LAW_MEAN)) / (cells - 1)
    log_frequent, _ = log_binomial_tails(baskets, -width * np.arange(cells), min_count)

    histograms = np.full((levels + 1, cells), -np.inf)
    histograms[0, 0] = 0.0
    log_candidates = np.full(levels + 2, -np.inf)
    # Rarest first, so that the newest group holds the commonest item of every itemset it joins.
    for rarity, count, most in reversed(list(zip(*groups, most_taken, strict=True))):
        log_ways = log_combinations(int(count), min(most + 1, int(count)))
        before = histograms.copy()
        for taken in range(most + 1):
            rows = before[: levels + 1 - taken]
            moved = _shifted(rows, round(taken * rarity / width), min_count * width)
            if taken:
                np.logaddexp(histograms[taken:], moved + log_ways[taken], out=histograms[taken:])
            if taken < count:
                extended = log_sum(moved + log_frequent) + log_ways[taken + 1]
                log_candidates[taken + 1 :] = np.logaddexp(log_candidates[taken + 1 :], extended)
    return log_sum(histograms + log_frequent), log_candidates[:-1]


def _hopeless_rarity(items: int, baskets: int, min_count: int, levels: int) -> float:
    """Return a rarity past which even all of a level's itemsets together add nothing."""
    rarities = np.geomspace(1e-6, 1e4, 400)
    log_frequent, _ = log_binomial_tails(baskets, -rarities, min_count)
    log_most_itemsets = log_possible_itemsets(items, min(levels, items // 2))
    return float(rarities[np.argmax(log_frequent + log_most_itemsets < _LOG_NEGLIGIBLE)])


def _plan(items: Items, hopeless: float, levels: int) -> tuple[Items, list[int], int]:
    """Return the groups, the most items that an itemset takes from each, and the cells."""
    for most_groups, cells in _RESOLUTIONS:
        groups = items.merged(most_groups)
        affordable = hopeless / np.maximum(groups.rarities, hopeless / levels)
        most_taken = np.minimum(groups.counts, np.ceil(affordable).clip(max=levels))
        rows = ((most_taken + 1) * (levels + 1 - most_taken / 2)).sum()
        if rows * cells <= _CELL_UPDATES:
            break
    return groups, most_taken.astype(int).tolist(), cells


def _shifted(histograms: Floats, shift: int, log_decay: float) -> Floats:
    """Move every itemset `shift` cells rarer.

    Those that pass the last cell stay in it, discounted by how much less often they are frequent.
    At low thresholds they are so many that they make up most of the answer.
    """
    if not shift:
        return histograms
    last = histograms.shape[1] - 1
    staying = max(last - shift, 0)
    moved = np.full_like(histograms, -np.inf)
    moved[:, last - staying : last] = histograms[:, :staying]
    overshoot = np.arange(staying, last + 1) + shift - last
    moved[:, last] = log_sum(histograms[:, staying:] - log_decay * overshoot)
    return moved
