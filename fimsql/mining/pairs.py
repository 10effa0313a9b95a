"""Count every pair of items in one pass over the baskets.

Pairs form a triangle with a row for each later item. The rows of rare items are mostly empty and
go in a hash table. Those of common items go in arrays, a range of rows at a time.
"""

from collections.abc import Iterator
from math import comb, isqrt

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.costs import COSTS
from fimsql.mining.load import count_subsets

BYTES_PER_ARRAY_SLOT = 32  # A count and a flag, with room to spare.


def count_pairs(
    scratch: Scratch, baskets: Table, singles: Table, item_count: int, min_count: int
) -> Table:
    """Return (prefix, item, count) for the pairs in at least `min_count` baskets."""
    room, first_dense = largest_array(scratch), item_count
    if room:
        [first_dense] = scratch.row(
            "mining/pairs/first_dense.sql",
            singles=singles,
            occurrences=count_subsets(scratch, baskets, 2),
            slots_per_pair=COSTS.array_slots_per_pair,
        )
    counted: Table | None = None
    with scratch.engine.grouping_in_arrays(room):
        for first, last in _batches(item_count, first_dense or 0, room):
            counted = scratch.accumulate(
                counted,
                "pairs",
                "mining/pairs/count.sql",
                baskets=scratch.in_parts(baskets),
                first=first,
                last=last,
                min_count=min_count,
            )
    assert counted, "there are at least two items"
    return counted


def largest_array(scratch: Scratch) -> int:
    """Return how many counts each thread may hold in an array, which cannot spill."""
    return min(COSTS.largest_pair_array, scratch.engine.bytes_for_arrays() // BYTES_PER_ARRAY_SLOT)


def _batches(item_count: int, first_dense: int, room: int) -> Iterator[tuple[int, int]]:
    first = 1
    while first < item_count:
        fitting = (1 + isqrt(1 + 8 * (comb(first, 2) + room))) // 2
        last = min(max(fitting, first + 1, first_dense), item_count)
        yield first, last
        first = last
