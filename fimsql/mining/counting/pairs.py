"""Count every pair of items in one pass over the baskets.

Pairs form a triangle with a row for each later item. The rows of rare items are mostly empty and
go in a hash table. Those of common items go in arrays, a range of rows at a time.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import comb, isqrt

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.costs import COSTS
from fimsql.mining.load import count_subsets

BYTES_PER_ARRAY_SLOT = 32  # A count and a flag, with room to spare.


@dataclass(frozen=True)
class TriangleRows:
    """The pairs whose later item has an id from `first` up to but not including `last`."""

    first: int
    last: int

    @property
    def first_place(self) -> int:
        return comb(self.first, 2)

    @property
    def places(self) -> int:
        return comb(self.last, 2) - self.first_place


def count_pairs(
    scratch: Scratch, baskets: Table, singles: Table, item_count: int, min_count: int
) -> Table:
    """Return (prefix, item, count) for the pairs in at least `min_count` baskets."""
    room, first_dense = largest_array(scratch), item_count
    if room:
        [first_dense] = scratch.row(
            "mining/counting/pairs/first_dense.sql",
            singles=singles,
            occurrences=count_subsets(scratch, baskets, 2),
            slots_per_pair=COSTS.array_slots_per_pair,
        )
    counted: Table | None = None
    with scratch.engine.grouping_in_arrays(room):
        for rows in _batches(item_count, first_dense or 0, room):
            values = {"baskets": scratch.in_parts(baskets), "rows": rows, "min_count": min_count}
            counted = scratch.accumulate(counted, "mining/counting/pairs/count.sql", **values)
    assert counted, "there are at least two items"
    return counted


def largest_array(scratch: Scratch) -> int:
    """Return how many counts each thread may hold in an array, which cannot spill."""
    return min(COSTS.largest_pair_array, scratch.engine.bytes_for_arrays() // BYTES_PER_ARRAY_SLOT)


def _batches(item_count: int, first_dense: int, room: int) -> Iterator[TriangleRows]:
    first = 1
    while first < item_count:
        fitting = (1 + isqrt(1 + 8 * (comb(first, 2) + room))) // 2
        last = min(max(fitting, first + 1, first_dense), item_count)
        yield TriangleRows(first, last)
        first = last
