"""What the items of each result are worth, in the baskets that hold them all."""

from fimsql.apply.matching import match
from fimsql.engines.scratch import Scratch, Table
from fimsql.options.questions import ITEMSET_VALUES, RULE_VALUES
from fimsql.prepare.counts import BasketCounts


def add_values(kept: Scratch, results: Table, counts: BasketCounts, of_rules: bool) -> Table:
    names, lists = (
        (RULE_VALUES, ["antecedent", "consequent"]) if of_rules else (ITEMSET_VALUES, ["itemset"])
    )
    with Scratch(kept.engine) as work:
        sets = work.create("apply/distinct_sets.sql", results=results, sides=lists)
        worth = work.create(
            "apply/item_values.sql", matching=match(work, counts, sets, with_values=True)
        )
        sides = dict(zip(names, lists, strict=True))
        return kept.create("apply/with_values.sql", results=results, sides=sides, item_values=worth)
