"""Give ids to the items that may be frequent, and hold the baskets as lists of them."""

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


def list_baskets(scratch: Scratch, counts: BasketCounts, items: Table, with_ids: bool) -> Table:
    """Return one list of item ids for each basket that holds any of `items`."""
    values = {"rows": counts.rows, "items": items, "grouped": counts.grouped, "with_ids": with_ids}
    return scratch.create("mining/basket_lists.sql", **values)


def count_subsets(scratch: Scratch, baskets: Table, size: int) -> int:
    """Return how many subsets of one size the baskets hold in all: the work of listing them."""
    lengths = scratch.rows("mining/basket_lengths.sql", baskets=baskets)
    return sum(comb(length, size) * how_many for length, how_many in lengths)
