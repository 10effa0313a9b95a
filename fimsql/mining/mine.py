"""Mine the frequent itemsets of (basket, item) rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.apriori import Apriori
from fimsql.mining.auto import Auto, AutoInOneMask
from fimsql.mining.constraints import by_group
from fimsql.mining.costs import COSTS
from fimsql.mining.dhp import Dhp
from fimsql.mining.guard import Guard
from fimsql.mining.levelwise import Constraint, Levelwise
from fimsql.mining.listing import list_itemsets, list_uncontained
from fimsql.mining.load import number_items
from fimsql.mining.sample_size import plan_sample
from fimsql.mining.sampling import DirectSampling, SamplingThenHashing
from fimsql.options.algorithm import Algorithm
from fimsql.options.thresholds import Thresholds
from fimsql.prepare.counts import BasketCounts


@dataclass(frozen=True)
class Mined:
    # A table or view of (group, baskets, itemset, size, count), up to the length cap.
    itemsets: Table
    # If all were listed, the same by size: tables of item_1, item_2 ... (ascending) and count.
    by_size: dict[int, Table]
    stats: dict[str, Any]


def mine(
    kept: Scratch,
    counts: BasketCounts,
    thresholds: Thresholds,
    algorithm: Algorithm,
    guard: Guard,
    kind: str = "all",
    constraints: Sequence[Constraint] = (),
) -> Mined:
    """Mine the itemsets of one kind that meet all the constraints, into tables that `kept` owns."""
    with Scratch(kept.engine) as work:
        search = _search(work, counts, thresholds, algorithm, constraints)
        if kind == "all":
            listing = list_itemsets(kept, search, guard)
        else:
            listing = list_uncontained(kept, search, guard, kind)
    stats = {
        "baskets": counts.baskets,
        "items": counts.item_rows.rows,
        "min_support": thresholds.min_support,
        "min_count": search.min_count,
        "max_length": thresholds.max_length,
        "kind": kind,
        "algorithm": search.name,
        "exact": True,
        **search.stats,
        "levels": listing.levels,
    }
    return Mined(listing.itemsets, listing.tables, stats)


def _search(
    work: Scratch,
    counts: BasketCounts,
    thresholds: Thresholds,
    asked: Algorithm,
    others: Sequence[Constraint],
) -> Levelwise:
    min_count, support = thresholds.count_among(counts.fewest_baskets), thresholds.min_support
    # As published, DHP hashes the pairs of all items, frequent or not.
    items = number_items(
        work, counts, *((1, None) if asked.algorithm == "dhp" else (min_count, support))
    )
    constraints = [*[by_group(support)] * counts.grouped, *others]
    common = (work, counts, items, min_count, constraints)
    if asked.samples and (sample := plan_sample(asked, min_count)):
        sampling = DirectSampling if asked.algorithm == "ds" else SamplingThenHashing
        return sampling(*common, buckets=asked.buckets, sample=sample)
    if asked.algorithm == "dhp":
        return Dhp(*common, buckets=asked.buckets)
    if asked.algorithm == "apriori":
        return Apriori(*common)
    auto = AutoInOneMask if items.rows <= COSTS.items_in_one_mask and not constraints else Auto
    # The other constraints would not see the sets that perfect extensions stand for.
    return auto(*common, skips_perfect=not others)
