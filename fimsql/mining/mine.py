"""Mine the frequent itemsets of (basket, item) rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.input.rows import BasketRows
from fimsql.mining.apriori import Apriori
from fimsql.mining.dhp import Dhp
from fimsql.mining.guard import Guard
from fimsql.mining.listing import list_itemsets, list_uncontained
from fimsql.mining.load import Census, Items, number_items, take_census
from fimsql.mining.log import muted as muted
from fimsql.mining.sample_size import plan_sample
from fimsql.mining.sampling import DirectSampling, SamplingThenHashing
from fimsql.mining.search import Search, Sieve
from fimsql.mining.sieves import by_segment
from fimsql.options.algorithm import Algorithm
from fimsql.options.thresholds import Thresholds


@dataclass(frozen=True)
class Mined:
    # A table or view of (segment, baskets, itemset, size, count), up to the length cap.
    itemsets: Table
    # If all were listed, the same by size: tables of item_1, item_2 ... (ascending) and count.
    by_size: dict[int, Table]
    stats: dict[str, Any]


def mine(
    kept: Scratch, rows: BasketRows, thresholds: Thresholds, algorithm: Algorithm, max_results: int
) -> Mined:
    """Mine every frequent itemset, into tables that `kept` owns."""
    with Scratch(kept.engine) as work:
        guard = Guard(max_results, thresholds.max_length)
        return mine_census(kept, take_census(work, rows.table), thresholds, algorithm, guard)


def mine_census(
    kept: Scratch,
    census: Census,
    thresholds: Thresholds,
    algorithm: Algorithm,
    guard: Guard,
    kind: str = "all",
    sieves: Sequence[Sieve] = (),
) -> Mined:
    """Mine the itemsets of one kind that pass all the sieves."""
    with Scratch(kept.engine) as work:
        min_count = thresholds.count_among(census.fewest_baskets)
        if algorithm.algorithm == "dhp":
            # As published, it hashes the pairs of all items, while it is still counting them.
            items = number_items(work, census, 1)
        else:
            items = number_items(work, census, min_count, thresholds.min_support)
        search = _search(work, census, items, min_count, algorithm)
        if census.segments:
            search.sieves.append(by_segment(thresholds.min_support))
        if sieves:
            # A sieve could not see the sets that perfect extensions imply.
            search.absorb = False
            search.sieves += sieves
        if kind == "all":
            listing = list_itemsets(kept, search, guard)
        else:
            listing = list_uncontained(kept, search, guard, kind)
    stats = {
        "baskets": census.baskets,
        "items": census.distinct_items,
        "min_support": thresholds.min_support,
        "min_count": min_count,
        "max_length": thresholds.max_length,
        "kind": kind,
        "algorithm": search.name,
        "exact": True,
        **search.stats,
        "levels": listing.levels,
    }
    return Mined(listing.itemsets, listing.tables, stats)


def _search(
    work: Scratch, census: Census, items: Items, min_count: int, asked: Algorithm
) -> Search:
    common = (work, census, items, min_count)
    if asked.samples and (sample := plan_sample(asked, min_count)):
        sampling = DirectSampling if asked.algorithm == "ds" else SamplingThenHashing
        return sampling(*common, asked.buckets, sample)
    if asked.algorithm == "dhp":
        return Dhp(*common, asked.buckets)
    return Apriori(*common) if asked.algorithm == "apriori" else Search(*common)
