"""Rank, for each basket, the items that its matching rules offer."""

from dataclasses import replace

from fimsql.apply.matching import Matching, match
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import OptionError, spell
from fimsql.estimates.scale import INTERVALS
from fimsql.input import read_source
from fimsql.input.names import listing
from fimsql.notices import announce, log
from fimsql.options.requests import RecommendRequest
from fimsql.prepare.catalogue import Catalogue
from fimsql.prepare.counts import BasketCounts, count_baskets
from fimsql.prepare.groups import Groups
from fimsql.prepare.naming import name_items
from fimsql.results.saved import Saved
from fimsql.rules.ranking import RULE_ORDER, sorted_by

SHOWN = ("item", "antecedent", "consequent", "count", "support", "confidence", "lift")
# A basket can match hundreds of rules, so grouping all the matches at once would take gigabytes.
BASKETS_IN_BATCH = 100_000


def find_offers(
    kept: Scratch, work: Scratch, rules: Saved, asked: RecommendRequest, source: object
) -> tuple[Table, int]:
    """Return the offers, and for how many baskets: those of `source`, or the one that was named."""
    columns = work.engine.column_types(rules.table)
    if asked.sort not in columns:
        raise OptionError(
            f"The rules have no column {asked.sort}. Mine them with that measure, or "
            f"{spell('sort')} by one that they have."
        )
    many = asked.has_baskets
    items = work.create("apply/recommend/rule_items.sql", rules=rules.table)
    if many:
        rows = read_source(work, source, asked, by=rules.groups.titles, known_items=items).table
    else:
        rows = work.view("apply/recommend/one_basket.sql", items=asked.items)
    named = name_items(work, rows, asked, typed_in=not many)
    catalogue = Catalogue(work, items, named.names, where="in the rules")
    item_names = None
    if asked.labels is not None:
        values = {"items": catalogue.items, "item_type": catalogue.item_type, "names": named.names}
        if work.row("apply/recommend/holds_ids.sql", **values)[0]:
            item_names = work.create("apply/recommend/item_names.sql", **values)
            items = work.create("apply/recommend/distinct_items.sql", table=item_names)
            catalogue = replace(catalogue, items=items)
    # An item that no rule holds may still count through its ancestors.
    if asked.taxonomy is None:
        catalogue.find("items", asked.items, needed=False)
    counts = _count_baskets(work, named.rows, catalogue, rules.groups)
    values = {"item_names": item_names, "item_rows": counts.item_rows}
    table = work.create("apply/recommend/within_reach.sql", rules=rules.table, **values)
    if item_names:
        table = work.create("apply/recommend/named_rules.sql", rules=table, item_names=item_names)
    order = sorted_by(asked.sort, RULE_ORDER)
    offers = kept.create("apply/recommend/offers.sql", rules=table, order=order)
    antecedents = work.view("apply/distinct_sets.sql", results=table, sides=["antecedent"])
    announce("matching the rules to {} baskets", counts.baskets)
    best = _best_offers(kept, match(work, counts, antecedents, items), offers, asked.top)
    if not best.rows:
        log.warning("%s", _why_no_offers(work, named.rows, counts, catalogue, many))
    shown = {
        "offers": offers,
        "many_baskets": many,
        "columns": dict.fromkeys([*SHOWN, *(c for c in INTERVALS if c in columns), asked.sort]),
    }
    view = kept.view("apply/recommend/recommendations.sql", best=best, **shown)
    return view, counts.baskets if many else 1


def _best_offers(kept: Scratch, matching: Matching, offers: Table, top: int) -> Table:
    with Scratch(kept.engine) as work:
        offered = work.create("apply/recommend/offered.sql", offers=offers, matching=matching)
        best, batches = None, matching.baskets.rows // BASKETS_IN_BATCH + 1
        for number in range(batches):
            batch = work.create(
                "apply/recommend/batch.sql", matching=matching, batch=number, batches=batches
            )
            values = {"offered": offered, "matching": matching, "baskets": work.in_parts(batch)}
            best = kept.accumulate(best, "apply/recommend/best_offers.sql", top=top, **values)
            work.drop(batch)
    assert best
    return best


def _why_no_offers(
    work: Scratch, rows: Table, counts: BasketCounts, catalogue: Catalogue, many_baskets: bool
) -> str:
    lower = "rules at a lower support or confidence."
    for held, known in work.rows(
        "apply/recommend/strangers.sql",
        rows=rows,
        comparable=counts.rows,
        items=catalogue.items,
    ):
        if not many_baskets:
            return f"No rule has any of these items. If they are spelled right, mine {lower}"
        return (
            f"The baskets have items like {held!r}, and the rules like {known!r}; they share "
            f"none. Check that {spell('item')} names the column that the rules were mined on."
        )
    return f"No rule offers anything new. Mine {lower}"


def _count_baskets(
    work: Scratch, rows: Table, catalogue: Catalogue, groups: Groups
) -> BasketCounts:
    """Count the baskets, with their items in the rules' type and in the rules' groups."""
    comparable = work.view(
        "apply/recommend/comparable_rows.sql",
        rows=rows,
        types=work.engine.column_types(rows),
        item_type=catalogue.item_type,
        group_keys=groups.keys,
        key_types=groups.keys and work.engine.column_types(groups.keys),
    )
    if catalogue.item_type == "VARCHAR":
        values = {"rows": comparable, "items": catalogue.items}
        # Trimming every row is slow, and seldom needed.
        if work.rows("apply/recommend/spaced_differently.sql", **values):
            comparable = work.view("apply/recommend/spaced_rows.sql", **values)
    counts = count_baskets(work, comparable, grouped=bool(groups.keys))
    if groups.keys:
        for (count,) in work.rows(
            "apply/recommend/without_rules.sql", group_sizes=counts.group_sizes
        ):
            log.warning(
                "%s of the baskets get no offer, as the rules have no group for their %s.",
                f"{count:,}",
                listing(groups.titles),
            )
    return counts
