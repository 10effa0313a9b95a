"""Rank, for each basket, the items that its matching rules offer."""

import logging
from dataclasses import dataclass

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import OptionError, spell
from fimsql.input import BasketRows
from fimsql.mining.load import take_census
from fimsql.options.questions import Naming
from fimsql.options.recommend import Recommend
from fimsql.questions.containment import sets_in_baskets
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
    named: Named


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
    items = work.create("items", "questions/recommend/rule_items.sql", rules=rules.table)
    catalogue = Catalogue(work, items, where="in the rules")
    if baskets:
        rows = baskets.table
    else:
        rows = work.view("rows", "questions/recommend/one_basket.sql", items=asked.items)
        if not naming.given():
            catalogue.find("items", asked.items, needed=False)
    named = name_items(work, rows, naming)
    comparable = work.view(
        "rows",
        "questions/recommend/comparable_rows.sql",
        rows=named.rows,
        item_type=catalogue.item_type,
        same_type=catalogue.item_type == work.engine.column_types(named.rows)["item"],
        segment_keys=rules.segments.keys,
        # The one basket is in no segment, so it gets the offers of each.
        keys=[f"carried_{n + 1}" for n in range(len(baskets.carried) if baskets else 0)],
    )
    census = take_census(work, comparable, segmented=bool(rules.segments.keys))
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
        **sets_in_baskets(work, census, rules.table, "antecedent", matter=items),
    )
    if not work.count(best):
        log.warning("No rule offers anything new. Mine rules at a lower support or confidence.")
    table = kept.view(
        "recommendations",
        "questions/recommend/recommendations.sql",
        best=best,
        offers=offers,
        many_baskets=bool(baskets),
        columns=dict.fromkeys([*SHOWN, asked.sort]),
    )
    return Offers(table, census.baskets if baskets else 1, named)
