"""Mine the frequent itemsets of (basket, item) rows."""

from dataclasses import dataclass
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.input.rows import BasketRows
from fimsql.mining.apriori import Apriori
from fimsql.mining.dhp import Dhp
from fimsql.mining.guard import Guard
from fimsql.mining.listing import list_itemsets
from fimsql.mining.load import Census, number_items, take_census
from fimsql.mining.log import muted as muted
from fimsql.mining.sample_size import plan_sample
from fimsql.mining.sampling import DirectSampling, SamplingThenHashing
from fimsql.mining.search import Search
from fimsql.options.algorithm import Algorithm
from fimsql.options.thresholds import Thresholds


@dataclass(frozen=True)
class Mined:
    """Every frequent itemset up to the length cap, as a view of (itemset, size, count)."""

    itemsets: Table
    # The same by size, as tables with the columns item_1, item_2 ... (ascending) and count.
    by_size: dict[int, Table]
    stats: dict[str, Any]


def mine(
    kept: Scratch, rows: BasketRows, thresholds: Thresholds, algorithm: Algorithm, max_results: int
) -> Mined:
    """Mine into tables that `kept` owns. All others are gone when this returns."""
    with Scratch(kept.engine) as work:
        census = take_census(work, rows.table)
        min_count = thresholds.count_among(census.baskets)
        search = _search(work, census, min_count, algorithm)
        listing = list_itemsets(kept, search, Guard(max_results, thresholds.max_length))
    dropped = {**rows.dropped, "no basket id": census.rows_without_basket}
    return Mined(
        kept.view("itemsets", "mining/listing/all_sizes.sql", tables=listing.tables),
        listing.tables,
        {
            "baskets": census.baskets,
            "items": census.distinct_items,
            "min_count": min_count,
            "max_length": thresholds.max_length,
            "algorithm": search.name,
            "exact": True,
            **search.stats,
            "dropped": {reason: count for reason, count in dropped.items() if count},
            "levels": listing.levels,
        },
    )


def _search(work: Scratch, census: Census, min_count: int, asked: Algorithm) -> Search:
    common = (work, census, number_items(work, census, min_count), min_count)
    if asked.samples and (sample := plan_sample(asked, min_count)):
        sampling = DirectSampling if asked.algorithm == "ds" else SamplingThenHashing
        return sampling(*common, asked.buckets, sample)
    if asked.algorithm == "dhp":
        return Dhp(*common, asked.buckets)
    return Apriori(*common) if asked.algorithm == "apriori" else Search(*common)
