"""Recommend for one basket that the user names, or for those of a source."""

from fimsql.apply.given import Comparable, items_of, make_comparable
from fimsql.apply.offers import best_offers, numbered_offers
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import OptionError, spell
from fimsql.estimates.scale import INTERVALS
from fimsql.input import BasketRows, read_source
from fimsql.notices import announce, log
from fimsql.options.requests import RecommendRequest
from fimsql.results.saved import Saved

SHOWN = ("item", "antecedent", "consequent", "count", "support", "confidence", "lift")
_LOWER = "rules at a lower support or confidence."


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
    many, items = asked.has_baskets, items_of(work, rules)
    if many:
        read = read_source(work, source, asked, by=rules.groups.titles, known_items=items)
    else:
        read = BasketRows(work.view("apply/recommend/one_basket.sql", items=asked.items))
    baskets = make_comparable(work, read, rules, items, asked, typed_in=not many)
    counts, catalogue = baskets.counts, baskets.catalogue
    # An item that no rule holds may still count through its ancestors, or as its level.
    if asked.taxonomy is None and not asked.level:
        catalogue.find("items", asked.items, needed=False)
    table = work.create(
        "apply/recommend/within_reach.sql",
        rules=rules.table,
        item_names=baskets.item_names,
        item_rows=counts.item_rows,
        min_lift=asked.min_lift,
    )
    if asked.fill:
        table = work.view("apply/recommend/with_common_items.sql", rules=table, known=rules.table)
    excluded = catalogue.find("exclude", asked.exclude, needed=False)
    offers = numbered_offers(kept, baskets.named(table), asked.passed.get("sort"), excluded)
    announce("matching the rules to {} baskets", counts.baskets)
    best = best_offers(kept, counts, offers, asked.top, fill=asked.fill)
    if (asked.fill or not best.rows) and (mismatch := _mismatch(work, baskets, asked)):
        log.warning("%s", mismatch)
    elif not best.rows:
        filters = [spell(name) for name in ("min_lift", "exclude") if name in asked.given()]
        loosen = f" Or loosen {' or '.join(filters)}." * bool(filters)
        log.warning("No rule offers anything new. Mine %s%s", _LOWER, loosen)
    view = kept.view(
        "apply/recommend/recommendations.sql",
        best=best,
        offers=offers,
        many_baskets=many,
        columns=dict.fromkeys([*SHOWN, *(c for c in INTERVALS if c in columns), asked.sort]),
        fill=asked.fill,
    )
    return view, counts.baskets if many else 1


def _mismatch(work: Scratch, baskets: Comparable, asked: RecommendRequest) -> str | None:
    """Say so if the baskets and the rules share no item."""
    for held, known in work.rows(
        "apply/recommend/strangers.sql",
        rows=baskets.rows,
        comparable=baskets.counts.rows,
        items=baskets.catalogue.items,
    ):
        if not asked.has_baskets:
            return f"No rule has any of these items. If they are spelled right, mine {_LOWER}"
        return (
            f"The baskets have items like {held!r}, and the rules like {known!r}; they share "
            f"none. Check that {spell('item')} names the column that the rules were mined on, "
            f"and give any {spell('label')}, {spell('labels')} or {spell('level')} again."
        )
    return None
