"""The IBM Quest model (Agrawal and Srikant, 1994): baskets filled with corrupted patterns."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]

SHARED_WITH_PREVIOUS = 0.25
CORRUPTION_MEAN = 0.5
CORRUPTION_VARIANCE = 0.1
# At a corruption of 1 a pattern would never add an item, and a basket might never fill.
MAX_CORRUPTION = 0.99
# A basket depends on the one before it, so numpy advances many independent lanes of them at once.
BASKETS_PER_LANE = 100


@dataclass(frozen=True)
class Patterns:
    """The itemsets that shoppers tend to buy together, laid end to end in `items`."""

    items: Integers
    sizes: Integers
    weights: NDArray[np.float64]
    corruption: NDArray[np.float64]


def draw_patterns(rng: np.random.Generator, count: int, mean_size: float, items: int) -> Patterns:
    sizes = rng.poisson(mean_size, count).clip(1, items)
    patterns = []
    previous = np.empty(0, np.int64)
    for size in map(int, sizes):
        inherited = min(round(size * rng.exponential(SHARED_WITH_PREVIOUS)), size)
        shared = rng.permutation(previous)[:inherited]
        fresh = rng.choice(items, size, replace=False)
        previous = np.concatenate([shared, fresh[~np.isin(fresh, shared)]])[:size]
        patterns.append(previous)
    weights = rng.exponential(1, count)
    corruption = rng.normal(CORRUPTION_MEAN, CORRUPTION_VARIANCE**0.5, count)
    return Patterns(
        np.concatenate(patterns), sizes, weights / weights.sum(), corruption.clip(0, MAX_CORRUPTION)
    )


def draw_baskets(
    rng: np.random.Generator, patterns: Patterns, baskets: int, mean_size: float
) -> tuple[Integers, Integers]:
    """Return (basket, item) rows, unordered. An item may repeat; no basket is empty."""
    basket, pattern, kept = _pack(rng, patterns, baskets, mean_size)
    starts = np.cumsum(patterns.sizes) - patterns.sizes
    position, left = starts[pattern], patterns.sizes[pattern]
    basket_rows, item_rows = [], []
    # Selection sampling: walking along a pattern, take each item with chance kept / left.
    while basket.size:
        taken = rng.random(basket.size) * left < kept
        basket_rows.append(basket[taken])
        item_rows.append(patterns.items[position[taken]])
        kept = kept - taken
        more = kept > 0
        basket, position, left, kept = basket[more], position[more] + 1, left[more] - 1, kept[more]
    return np.concatenate(basket_rows), np.concatenate(item_rows)


def _pack(
    rng: np.random.Generator, patterns: Patterns, baskets: int, mean_size: float
) -> tuple[Integers, Integers, Integers]:
    """Return, for each use of a pattern: its basket, the pattern, and how many items survive."""
    basket = np.arange(0, baskets, BASKETS_PER_LANE)
    lane_end = np.minimum(basket + BASKETS_PER_LANE, baskets)
    rooms = rng.poisson(mean_size, baskets + 1).clip(1)
    used = np.zeros_like(basket)
    cumulative_weights = np.cumsum(patterns.weights)[:-1]
    uses = []
    while basket.size:
        pattern = np.searchsorted(cumulative_weights, rng.random(basket.size))
        dropped = rng.geometric(1 - patterns.corruption[pattern]) - 1
        kept = (patterns.sizes[pattern] - dropped).clip(0)
        overflows = (used > 0) & (used + kept > rooms[basket])
        opens_next = (used >= rooms[basket]) | (overflows & (rng.random(basket.size) < 0.5))
        basket = basket + opens_next
        used = np.where(opens_next, 0, used) + kept
        running = basket < lane_end
        uses.append(np.stack([basket, pattern, kept])[:, running & (kept > 0)])
        basket, lane_end, used = basket[running], lane_end[running], used[running]
    basket, pattern, kept = np.concatenate(uses, axis=1)
    return basket, pattern, kept
