"""Find each item's best companions among all the pairs, as one-to-one rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.constraints import by_group
from fimsql.mining.levelwise import Levelwise
from fimsql.mining.load import number_items
from fimsql.notices import announce
from fimsql.options.requests import RelatedRequest
from fimsql.options.thresholds import least_count
from fimsql.prepare.dataset import Dataset
from fimsql.rules.improvement import best_shorter_confidence
from fimsql.rules.keys import Keyed
from fimsql.rules.splitting import measure

# So many of the commonest pairs are kept, for a report.
PAIRS_KEPT = 100_000
REPORTED_COUNT, REPORTED_SUPPORT = 5, 0.00005


@dataclass(frozen=True)
class Companions:
    rules: Table
    # The items and the commonest pairs, as (group_id, baskets, itemset, count).
    sets: Table
    stats: dict[str, Any]


def pairs_for_report(kept: Scratch, data: Dataset, exclude: Sequence[str]) -> Table:
    """A threshold that suits the rules leaves out most items' best companions, so count again."""
    least = max(REPORTED_COUNT, least_count(REPORTED_SUPPORT, data.counts.fewest_baskets))
    request = RelatedRequest().changed(min_count=least, exclude=exclude)
    return find_companions(kept, data, request).sets


def find_companions(
    kept: Scratch, data: Dataset, request: RelatedRequest, are_attributes: bool = False
) -> Companions:
    """Of items that `are_attributes`, those of one column are not told to stay apart."""
    counts, least = data.narrowed((), without=request.exclude), request.min_count or 1
    with Scratch(kept.engine) as work:
        ids, grouped = number_items(work, counts, least), counts.grouped
        search = Levelwise(work, counts, ids, least, [by_group(None)] * grouped)
        singles = search.found[1] = search.count_items()
        # A pair that is merely rare must not pass for one that never occurs.
        search.min_count = 1 if request.apart else least
        announce("counting every pair in {} baskets", counts.baskets)
        pairs = search.count_all_pairs()
        work.drop(search.baskets.table)

        values: dict[str, Any] = {"request": request, "pairs": pairs}
        values["items"] = items = work.create(
            "rules/related/items.sql",
            singles=singles.table,
            ids=ids,
            counts=counts,
            are_attributes=are_attributes,
            item_type=data.catalogue.item_type,
            **values,
        )
        announce("ranking {} pairs", pairs.rows)
        values["kin"] = data.named.related and work.create(
            "rules/related/kin.sql", related=data.named.related, **values
        )
        scored = work.view("rules/related/scored.sql", **values)
        cutoffs = work.create("rules/related/cutoffs.sql", scored=scored, **values)
        best = work.create("rules/related/best.sql", scored=scored, cutoffs=cutoffs, **values)

        keyed = Keyed(work.view("rules/related/keyed.sql", items=items), longest=2)
        shorter = partial(best_shorter_confidence, work, keyed, best)
        wanted, huge = request.as_rules.changed(antecedent=()), counts.baskets**2 >= 2**63
        rules = measure(work, kept, keyed, wanted, best, shorter, {}, huge)
        sets = kept.create("rules/related/sets.sql", best=best, most=PAIRS_KEPT, **values)
    stats = {"baskets": counts.baskets, "items": counts.item_rows.rows, "pairs": pairs.rows}
    return Companions(rules, sets, stats | {"min_count": least, "exact": True})
