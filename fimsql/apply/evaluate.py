"""Count given rules or itemsets in other baskets, and tell how they hold up there."""

from typing import Any

from fimsql.apply.change import judge
from fimsql.apply.hit_rate import hit_rates
from fimsql.apply.matching import count_itemsets
from fimsql.engines.scratch import Scratch, Table
from fimsql.notices import announce
from fimsql.prepare.counts import BasketCounts

OFFERS = 5


def evaluated(
    kept: Scratch, given: Table, counts: BasketCounts, top: int, seed: int
) -> tuple[Table, dict[str, Any]]:
    """`given` has a `group_id` and `baskets`, and the same items and groups as the baskets."""
    with Scratch(kept.engine) as work:
        of_rules = "antecedent" in work.engine.column_types(given)
        rules = given if of_rules else work.view("apply/evaluate/as_rules.sql", itemsets=given)
        parts = work.create("apply/change/parts.sql", rules=rules)
        announce("counting {} sets in the baskets", parts.rows)
        cells = work.create(
            "apply/evaluate/cells.sql",
            rules=rules,
            columns=work.engine.column_types(rules),
            counted=count_itemsets(work, counts, parts),
        )
        judged, changes = judge(kept, cells, cells, cells.rows, of_rules=of_rules, with_held=True)
    offers = hit_rates(kept, rules, counts, top, seed) if of_rules else {}
    return judged, changes | offers


def tried_on_holdout(
    kept: Scratch, rules: Table, mined: BasketCounts, held_out: BasketCounts, seed: int
) -> tuple[Table, dict[str, Any]]:
    """Return rules with how each fared in the baskets that their mining did not see."""
    with Scratch(kept.engine) as work:
        given = work.view("apply/evaluate/with_baskets.sql", rules=rules, counts=mined)
        judged, stats = evaluated(work, given, held_out, OFFERS, seed)
        table = kept.create("apply/evaluate/with_holdout.sql", rules=rules, judged=judged)
    return table, stats | {"holdout_baskets": held_out.baskets}
