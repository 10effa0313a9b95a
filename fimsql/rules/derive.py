"""Derive rules from itemsets in the database, within the limit on their number."""

from functools import partial
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import TooManyResults, spell
from fimsql.notices import announce
from fimsql.options.requests import RuleRequest
from fimsql.rules.improvement import best_shorter_confidence
from fimsql.rules.keys import key_itemsets
from fimsql.rules.significance import p_limits
from fimsql.rules.splitting import measure, one_item_on, split


def derive_rules(
    kept: Scratch,
    itemsets: Table,
    request: RuleRequest,
    baskets: int,
    items: int,
    groups: int,
    only: Table | None = None,
) -> Table:
    """Return the rules of `itemsets`, which holds all its own subsets; or of `only` those.

    The numbers describe the data that they were mined from.
    """
    with Scratch(kept.engine) as work:
        keyed = key_itemsets(work, itemsets)
        item_type = work.engine.column_types(keyed.table)["itemset"].removesuffix("[]")
        seeds = work.view(
            "rules/rule_seeds.sql", keyed=keyed, request=request, only=only, item_type=item_type
        )

        def admit(size: int, shorter: Table, passing: dict[str, Any], so_far: Table | None) -> bool:
            announce(f"rules with consequents of size {size}, from {{}} itemsets", keyed.table.rows)
            # Counting rules takes no memory, so where they might not fit they are counted first.
            room = request.max_results - (so_far.rows if so_far else 0)
            if (shorter.rows * keyed.longest if so_far else keyed.total_items) > room:
                room -= (rules := count_within(room, passing))
                # Storing these would be wasted, and take gigabytes, if the next size cannot fit.
                is_last = size == request.longest_consequent(keyed.longest)
                if not is_last and rules * (keyed.longest - size) > room * (size + 1):
                    splits = work.view("rules/splits.sql", **passing, last=False)
                    count_within(room, one_item_on(work, keyed, request, splits, size + 1))
            return size == 1 or shorter.rows > 0

        def count_within(room: int, passing: dict[str, Any]) -> int:
            rules = work.count(work.view("rules/counts.sql", **passing), room + 1)
            if rules > room:
                raise _too_many(passing["consequent_size"], request.max_results)
            return rules

        counts = split(work, keyed, request, seeds, admit)
        announce("measuring {} rules", counts.rows)
        limits = p_limits(request, items, groups, keyed.longest)
        shorter = partial(best_shorter_confidence, work, keyed, counts)
        return measure(work, kept, keyed, request, counts, shorter, limits, baskets**2 >= 2**63)


def _too_many(consequent_size: int, max_results: int) -> TooManyResults:
    fitting = f"Use {spell('max_consequent', consequent_size - 1)}, which fits, or raise"
    return TooManyResults(
        f"With consequents of size {consequent_size} there are more rules than "
        f"{spell('max_results', max_results)}. {fitting if consequent_size > 1 else 'Raise'} "
        f"{spell('min_confidence')}, {spell('min_support')} or {spell('max_results')}, "
        f"or set {spell('max_length')}."
    )
