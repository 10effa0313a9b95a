"""Rank, for each basket, the items that its matching rules offer."""

from collections.abc import Sequence

from fimsql.apply.matching import match
from fimsql.engines.scratch import Scratch, Table
from fimsql.prepare.counts import BasketCounts
from fimsql.rules.ranking import RULE_ORDER, sorted_by

# A basket can match hundreds of rules, so grouping all the matches at once would take gigabytes.
BASKETS_IN_BATCH = 100_000
# Rules that were chosen by evidence have no threshold, and one basket can give a high confidence.
TRUSTED_COUNT = 3


def numbered_offers(
    kept: Scratch, rules: Table, sort: str | None = None, excluded: Sequence[str] = ()
) -> Table:
    """Return each item of each rule's consequent, with an `offer` number from 1 for the best."""
    columns = kept.engine.column_types(rules)
    return kept.create(
        "apply/recommend/offers.sql",
        rules=rules,
        order=sorted_by(sort or "confidence", RULE_ORDER),
        trusted_count=TRUSTED_COUNT if "evidence" in columns and not sort else None,
        excluded=excluded,
        item_type=columns["consequent"].removesuffix("[]"),
    )


def best_offers(
    kept: Scratch, counts: BasketCounts, offers: Table, top: int, *, fill: bool
) -> Table:
    """Return each basket with a list of its best `offers`. With `fill`, some need no antecedent."""
    with Scratch(kept.engine) as work:
        antecedents = work.view("apply/distinct_sets.sql", results=offers, sides=["antecedent"])
        items = work.view("apply/recommend/offer_items.sql", offers=offers)
        matching = match(work, counts, antecedents, items, every_basket=fill)
        values: dict[str, object] = {"offers": offers, "matching": matching, "top": top}
        values["offered"] = work.create("apply/recommend/offered.sql", **values)
        values["common"] = fill and work.create("apply/recommend/common_offers.sql", **values)
        best, batches = None, matching.baskets.rows // BASKETS_IN_BATCH + 1
        for number in range(batches):
            batch = work.create(
                "apply/recommend/batch.sql", matching=matching, batch=number, batches=batches
            )
            values["baskets"] = work.in_parts(batch)
            best = kept.accumulate(best, "apply/recommend/best_offers.sql", **values)
            work.drop(batch)
    assert best
    return best
