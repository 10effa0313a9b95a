"""Give ids to the items that may be frequent, and hold the baskets as lists of them."""

from dataclasses import dataclass
from functools import cached_property
from math import comb, log2

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.costs import COSTS
from fimsql.prepare.counts import BasketCounts


@dataclass(frozen=True)
class Baskets:
    """A table with a list of ids, `items`, in each row."""

    scratch: Scratch
    table: Table
    # The table of item_ids.sql, and how many common items it gave a group that has rare ones.
    items: Table
    common_items: int

    @cached_property
    def in_parts(self) -> Table:
        return self.scratch.in_parts(self.table)

    @cached_property
    def lengths(self) -> dict[int, int]:
        """How many baskets have each length."""
        return dict(self.scratch.rows("mining/basket_lengths.sql", baskets=self.table))

    @property
    def longest(self) -> int:
        return max(self.lengths, default=0)

    def subsets(self, size: int, longest: int | None = None) -> int:
        """Return how many subsets of one size the baskets hold in all: the work of listing them."""
        fitting = [length for length in self.lengths if longest is None or length <= longest]
        return sum(comb(length, size) * self.lengths[length] for length in fitting)


def common_items(counts: BasketCounts) -> int:
    """Return for how many items a group has enough baskets to fill a square array of pairs."""
    groups = counts.group_sizes.rows if counts.group_sizes else 1
    bits = round(log2(8 * counts.baskets / max(groups, 1) + 1) / 2)
    return min((1 << max(bits, 8)) - 2, COSTS.most_common_items)


def number_items(
    scratch: Scratch, counts: BasketCounts, least_rows: int, support: float | None = None
) -> Table:
    """Return (id, item) for the items with enough rows, with ids from 0 for the rarest."""
    return scratch.create(
        "mining/item_ids.sql",
        item_rows=counts.item_rows,
        group_sizes=counts.group_sizes,
        least_rows=least_rows,
        support=support,
        own_counts=counts.has_own_counts,
        common=common_items(counts),
    )
