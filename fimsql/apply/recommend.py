"""Rank, for each basket, the items that its matching rules offer."""

from dataclasses import replace

from fimsql.apply.matching import match
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import OptionError, spell
from fimsql.estimates.scale import INTERVALS
from fimsql.input import BasketRows, read_source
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
        read = read_source(work, source, asked, by=rules.groups.titles, known_items=items)
    else:
        read = BasketRows(work.view("apply/recommend/one_basket.sql", items=asked.items))
    named = name_items(work, read, asked, typed_in=not many)
    catalogue = Catalogue(work, items, named.names, where="in the rules")
    item_names = None
    if asked.labels is not None or asked.label:
        item_names, catalogue = _named_if_ids(work, catalogue)
    # An item that no rule holds may still count through its ancestors, or as its level.
    if asked.taxonomy is None and not asked.level:
        catalogue.find("items", asked.items, needed=False)
    counts = count_comparable(work, named.rows, catalogue, rules.groups)
    _warn_of_unknown_groups(work, counts, rules.groups)
    table = work.create(
        "apply/recommend/within_reach.sql",
        rules=rules.table,
        item_names=item_names,
        item_rows=counts.item_rows,
        min_lift=asked.min_lift,
    )
    if asked.fill:
        table = work.view("apply/recommend/with_common_items.sql", rules=table, known=rules.table)
    if item_names:
        table = work.create("apply/recommend/named_rules.sql", rules=table, item_names=item_names)
    offers = kept.create(
        "apply/recommend/offers.sql",
        rules=table,
        order=sorted_by(asked.sort, RULE_ORDER),
        excluded=catalogue.find("exclude", asked.exclude, needed=False),
        item_type=catalogue.item_type,
    )
    announce("matching the rules to {} baskets", counts.baskets)
    best = best_offers(kept, counts, offers, catalogue.items, asked.top, asked.fill)
    if not best.rows:
        log.warning("%s", _why_no_offers(work, named.rows, counts, catalogue, asked))
    shown = {
        "offers": offers,
        "many_baskets": many,
        "columns": dict.fromkeys([*SHOWN, *(c for c in INTERVALS if c in columns), asked.sort]),
        "fill": asked.fill,
    }
    view = kept.view("apply/recommend/recommendations.sql", best=best, **shown)
    return view, counts.baskets if many else 1


def best_offers(
    kept: Scratch, counts: BasketCounts, offers: Table, items: Table, top: int, fill: bool = False
) -> Table:
    """Return each basket with a list of its best `offers`. With `fill`, some need no antecedent."""
    with Scratch(kept.engine) as work:
        antecedents = work.view("apply/distinct_sets.sql", results=offers, sides=["antecedent"])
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


def _named_if_ids(work: Scratch, catalogue: Catalogue) -> tuple[Table | None, Catalogue]:
    """Where the rules hold ids, return those with their names, and the names' catalogue."""
    values = {"items": catalogue.items, "item_type": catalogue.item_type, "names": catalogue.names}
    if not (catalogue.names and work.row("apply/recommend/holds_ids.sql", **values)[0]):
        return None, catalogue
    item_names = work.create("apply/recommend/item_names.sql", **values)
    items = work.create("apply/recommend/distinct_items.sql", table=item_names)
    return item_names, replace(catalogue, items=items)


def _why_no_offers(
    work: Scratch, rows: Table, counts: BasketCounts, catalogue: Catalogue, asked: RecommendRequest
) -> str:
    lower = "rules at a lower support or confidence."
    for held, known in work.rows(
        "apply/recommend/strangers.sql",
        rows=rows,
        comparable=counts.rows,
        items=catalogue.items,
    ):
        if not asked.has_baskets:
            return f"No rule has any of these items. If they are spelled right, mine {lower}"
        return (
            f"The baskets have items like {held!r}, and the rules like {known!r}; they share "
            f"none. Check that {spell('item')} names the column that the rules were mined on."
        )
    filters = [spell(name) for name in ("min_lift", "exclude") if name in asked.given()]
    loosen = f" Or loosen {' or '.join(filters)}." * bool(filters)
    return f"No rule offers anything new. Mine {lower}{loosen}"


def count_comparable(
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
    return count_baskets(work, comparable, grouped=bool(groups.keys))


def _warn_of_unknown_groups(work: Scratch, counts: BasketCounts, groups: Groups) -> None:
    if groups.keys:
        for (count,) in work.rows(
            "apply/recommend/without_rules.sql", group_sizes=counts.group_sizes
        ):
            log.warning(
                "%s of the baskets get no offer, as the rules have no group for their %s.",
                f"{count:,}",
                listing(groups.titles),
            )
