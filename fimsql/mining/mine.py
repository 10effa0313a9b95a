"""Mine the frequent itemsets of (basket, item) rows."""

from dataclasses import dataclass
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.input.rows import BasketRows
from fimsql.mining.guard import Guard
from fimsql.mining.listing import list_itemsets
from fimsql.mining.load import number_items, take_census
from fimsql.mining.search import Search
from fimsql.options.thresholds import Thresholds


@dataclass(frozen=True)
class Mined:
    """Every frequent itemset up to the length cap, as a view of (itemset, size, count)."""

    itemsets: Table
    stats: dict[str, Any]


def mine(kept: Scratch, rows: BasketRows, thresholds: Thresholds, max_results: int) -> Mined:
    """Mine into tables that `kept` owns. All others are gone when this returns."""
    with Scratch(kept.engine) as work:
        census = take_census(work, rows.table)
        min_count = thresholds.count_among(census.baskets)
        search = Search(work, census, number_items(work, census, min_count), min_count)
        listing = list_itemsets(kept, search, Guard(max_results, thresholds.max_length))
    dropped = {**rows.dropped, "no basket id": census.rows_without_basket}
    return Mined(
        kept.view("itemsets", "mining/listing/all_sizes.sql", tables=listing.tables),
        {
            "baskets": census.baskets,
            "items": census.distinct_items,
            "min_count": min_count,
            "max_length": thresholds.max_length,
            "algorithm": "auto",
            "exact": True,
            "dropped": {reason: count for reason, count in dropped.items() if count},
            "levels": listing.levels,
        },
    )
