"""Count every pair of items in one pass over the baskets."""

from collections.abc import Iterator
from math import comb, isqrt

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.costs import COSTS
from fimsql.mining.load import count_subsets

BYTES_PER_ARRAY_SLOT = 64  # A count and a flag, rounded up to a power of two, with room to spare.


def count_pairs(scratch: Scratch, baskets: Table, item_count: int, min_count: int) -> Table:
    """Return (head, item, count) for the pairs in at least `min_count` baskets."""
    occurrences = count_subsets(scratch, baskets, 2)
    possible = comb(item_count, 2)
    in_arrays = possible <= occurrences * COSTS.array_slots_per_pair
    room = largest_array(scratch)
    counted: Table | None = None
    with scratch.engine.grouping_in_arrays(max(room, item_count) if in_arrays else 0):
        for first, last in _batches(item_count, room if in_arrays else possible):
            counted = scratch.accumulate(
                counted,
                "pairs",
                "mining/pairs/count.sql",
                baskets=baskets,
                first=first,
                last=last,
                min_count=min_count,
                key_type="INTEGER" if in_arrays or possible < 2**31 else "BIGINT",
            )
    assert counted, "there are at least two items"
    return counted


def largest_array(scratch: Scratch) -> int:
    """Return how many counts each thread may hold in an array, which cannot spill."""
    return min(COSTS.largest_pair_array, scratch.engine.memory_per_thread() // BYTES_PER_ARRAY_SLOT)


def _batches(item_count: int, most_pairs: int) -> Iterator[tuple[int, int]]:
    """Cut the ids into ranges; a pair belongs to the range that holds its later item."""
    first = 1
    while first < item_count:
        fitting = (1 + isqrt(1 + 8 * (comb(first, 2) + most_pairs))) // 2
        last = min(max(fitting, first + 1), item_count)
        yield first, last
        first = last
