"""Rank, for each basket, the items that its matching rules offer."""

import logging
from dataclasses import dataclass, replace

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import OptionError, spell
from fimsql.input import BasketRows
from fimsql.input.names import listing
from fimsql.mining.load import Census, take_census
from fimsql.options.questions import Naming
from fimsql.options.recommend import Recommend
from fimsql.questions.containment import sets_in_baskets
from fimsql.questions.dataset import Segments
from fimsql.questions.finishing import RULES, ranking
from fimsql.questions.items import Catalogue
from fimsql.questions.naming import Named, name_items
from fimsql.questions.saved import Saved

log = logging.getLogger("fimsql")

SHOWN = ("item", "antecedent", "consequent", "count", "support", "confidence", "lift")


@dataclass(frozen=True)
class Offers:
    table: Table
    baskets: int


def find_offers(
    kept: Scratch,
    work: Scratch,
    rules: Saved,
    baskets: BasketRows | None,
    asked: Recommend,
    naming: Naming,
) -> Offers:
    """Recommend for `baskets`, or else for the one basket of the items that were asked about."""
    if asked.sort not in work.engine.column_types(rules.table):
        raise OptionError(
            f"The rules have no column {asked.sort}. Mine them with that measure, or "
            f"{spell('sort')} by one that they have."
        )
    if baskets:
        rows = baskets.table
    else:
        rows = work.view("rows", "questions/recommend/one_basket.sql", items=asked.items)
    named = name_items(work, rows, naming, typed_in=not baskets)
    catalogue = _catalogue(work, rules, named)
    if naming.labels is not None:
        values = {"items": catalogue.items, "item_type": catalogue.item_type, "names": named.names}
        if work.row("questions/recommend/holds_ids.sql", **values)[0]:
            table = work.create(
                "rules", "questions/recommend/named_rules.sql", rules=rules.table, **values
            )
            rules = replace(rules, table=table)
            catalogue = _catalogue(work, rules, named)
    # An item that no rule holds may still count through its ancestors.
    if naming.taxonomy is None:
        catalogue.find("items", asked.items, needed=False)
    census = _census(work, named.rows, catalogue, rules.segments)
    offers = kept.create(
        "offers",
        "questions/recommend/offers.sql",
        rules=rules.table,
        order=ranking(RULES, asked.sort),
    )
    best = kept.create(
        "best",
        "questions/recommend/best_offers.sql",
        offers=offers,
        top=asked.top,
        **sets_in_baskets(work, census, rules.table, "antecedent", matter=catalogue.items),
    )
    if not work.count(best):
        log.warning("%s", _why_no_offers(work, named.rows, census, catalogue, bool(baskets)))
    table = kept.view(
        "recommendations",
        "questions/recommend/recommendations.sql",
        best=best,
        offers=offers,
        many_baskets=bool(baskets),
        columns=dict.fromkeys([*SHOWN, asked.sort]),
    )
    return Offers(table, census.baskets if baskets else 1)


def _why_no_offers(
    work: Scratch, rows: Table, census: Census, catalogue: Catalogue, many_baskets: bool
) -> str:
    lower = "rules at a lower support or confidence."
    for held, known in work.rows(
        "questions/recommend/strangers.sql",
        rows=rows,
        comparable=census.rows,
        items=catalogue.items,
    ):
        if not many_baskets:
            return f"No rule has any of these items. If they are spelled right, mine {lower}"
        return (
            f"The baskets have items like {held!r}, and the rules like {known!r}; they share "
            f"none. Check that {spell('item')} names the column that the rules were mined on."
        )
    return f"No rule offers anything new. Mine {lower}"


def _catalogue(work: Scratch, rules: Saved, named: Named) -> Catalogue:
    items = work.create("items", "questions/recommend/rule_items.sql", rules=rules.table)
    return Catalogue(work, items, named.names, where="in the rules")


def _census(work: Scratch, rows: Table, catalogue: Catalogue, segments: Segments) -> Census:
    """Count the baskets, with their items in the rules' type and in the rules' segments."""
    comparable = work.view(
        "rows",
        "questions/recommend/comparable_rows.sql",
        rows=rows,
        types=work.engine.column_types(rows),
        item_type=catalogue.item_type,
        segment_keys=segments.keys,
        key_types=segments.keys and work.engine.column_types(segments.keys),
    )
    if catalogue.item_type == "VARCHAR":
        comparable = work.view(
            "rows", "questions/recommend/spaced_rows.sql", rows=comparable, items=catalogue.items
        )
    census = take_census(work, comparable, segmented=bool(segments.keys))
    if segments.keys:
        for (count,) in work.rows(
            "questions/recommend/without_rules.sql", segments=census.segments
        ):
            log.warning(
                "%s of the baskets get no offer, as the rules have no group for their %s.",
                f"{count:,}",
                listing(segments.titles),
            )
    return census
