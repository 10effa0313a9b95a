"""Give ids to the items that may be frequent, and size up the baskets as lists of them."""

from math import comb

from fimsql.engines.scratch import Scratch, Table
from fimsql.prepare.counts import BasketCounts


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
    )


def count_subsets(scratch: Scratch, baskets: Table, size: int) -> int:
    """Return how many subsets of one size the baskets hold in all: the work of listing them."""
    lengths = scratch.rows("mining/basket_lengths.sql", baskets=baskets)
    return sum(comb(length, size) * how_many for length, how_many in lengths)
