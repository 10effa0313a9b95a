"""What the items of each result are worth, in the baskets that hold them all."""

from fimsql.apply.matching import match
from fimsql.engines.scratch import Scratch, Table
from fimsql.notices import announce
from fimsql.options.questions import ITEMSET_VALUES, RULE_VALUES
from fimsql.options.requests import Wanted
from fimsql.prepare.counts import BasketCounts


def add_values(kept: Scratch, results: Table, counts: BasketCounts, request: Wanted) -> Table:
    names, lists = (
        (RULE_VALUES, ["antecedent", "consequent"])
        if request.rules
        else (ITEMSET_VALUES, ["itemset"])
    )
    with Scratch(kept.engine) as work:
        sets = work.create("apply/distinct_sets.sql", results=results, sides=lists)
        announce("adding up the values in {} baskets", counts.baskets)
        matching = match(work, counts, sets, with_values=True)
        values = {"matching": matching, "baskets": work.in_parts(matching.baskets)}
        heads = work.create("apply/value/heads.sql", **values)
        projection = work.in_parts(work.create("apply/value/projection.sql", heads=heads, **values))
        totals = work.create("apply/value/totals.sql", projection=projection, **values)
        values |= {"results": results, "sides": dict(zip(names, lists, strict=True))}
        values["with_total"] = request.rules and request.sort in ITEMSET_VALUES
        return kept.create("apply/value/with_values.sql", totals=totals, **values)
