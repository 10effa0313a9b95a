"""A whole run, stage by stage.

source -> baskets -> level 1, 2, 3 ... -> itemsets -> rules -> best rows -> result
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from fimsql.api.hints import hint_if_empty
from fimsql.apply.matching import count_itemsets
from fimsql.apply.value import add_values
from fimsql.engines.scratch import Scratch, Table
from fimsql.input import SourceTable, read_opened
from fimsql.mining.constraints import unrelated
from fimsql.mining.guard import Guard
from fimsql.mining.levelwise import Constraint
from fimsql.mining.mine import Mined, mine
from fimsql.notices import muted
from fimsql.options.questions import ITEMSET_VALUES, RULE_VALUES
from fimsql.options.requests import ItemsetRequest, RuleRequest
from fimsql.prepare.dataset import Dataset, prepare
from fimsql.prepare.groups import Groups
from fimsql.results.mined import RULE_DETAILS, Basis, MinedResult, presented
from fimsql.rules.derive import derive_rules
from fimsql.rules.ranking import best, order_of
from fimsql.thresholds.choosing import find_at_threshold
from fimsql.thresholds.descent import Found

Kind = TypeVar("Kind", bound=MinedResult)


def run(
    kind: type[Kind], kept: Scratch, work: Scratch, source: SourceTable, request: ItemsetRequest
) -> Kind:
    # Read (basket, item) rows; name, group and count them.
    rows = read_opened(work, source, request, by=request.by, value=request.value)
    data = prepare(work, kept, rows, request)
    request = data.catalogue.resolved(request)

    # Mine, and split into rules: once at the user's threshold, or until one gives enough.
    found = find_at_threshold(data, request, find)
    kept.on_close(found.scratch.close)

    # Keep the best rows. Values are costly, so they wait for that unless they decide it.
    table, values_first = found.table, request.sort in (*ITEMSET_VALUES, *RULE_VALUES)
    if values_first:
        table = add_values(kept, table, data.counts, bool(request.rules))
    table = best(kept, table, request, data.counts.grouped)
    if request.value and not values_first:
        table = add_values(kept, table, data.counts, bool(request.rules))

    stats = {"dropped": data.dropped, **found.stats, **data.groups.stats}
    is_whole = request.rules or not {"kind", "contains", "top"} & {*request.given()}
    basis = Basis(found.sets, data.groups, items=data.distinct_items()) if is_whole else None
    return finish(kind, kept, table, request, data.groups, stats, basis)


def find(data: Dataset, request: ItemsetRequest, limits: Sequence[Constraint]) -> Found:
    """Find the itemsets or the rules at the request's threshold."""
    with Scratch(data.scratch.engine).kept_on_success() as kept, Scratch(kept.engine) as work:
        data, rules = replace(data, scratch=work), request.rules
        # Only the baskets with the items that were asked for need be searched.
        required = [*request.contains, *(rules.antecedent if rules else ())]
        allowed = rules.consequent if rules else ()
        narrowed = data.narrowed(required, allowed, without=request.exclude)

        def mined(into: Scratch, kind: str) -> Mined:
            shortest = max(request.min_length, 2 if rules else 1)
            guard = Guard(request.max_results, request.max_length, not rules, shortest)
            constraints = [unrelated(data.named.related)] if data.named.related else []
            constraints += limits if kind == "all" else ()
            return mine(into, narrowed, request, request, guard, kind, constraints)

        if not isinstance(request, RuleRequest):
            sets = mined(kept, request.kind)
            values = {"itemsets": sets.itemsets, "item_type": data.catalogue.item_type}
            table = kept.view("mining/asked_itemsets.sql", request=request, **values)
            return Found(kept, table, sets.stats, sets.itemsets)

        # Rules need the count of every subset, and in all the baskets.
        sets = mined(work, "all")
        with muted():
            only = mined(work, request.kind).itemsets if request.kind != "all" else None
        itemsets = sets.itemsets
        if required or allowed:
            itemsets = count_itemsets(work, data.counts, itemsets)
        baskets, items = data.counts.baskets, data.distinct_items()
        table = derive_rules(kept, itemsets, request, baskets, items, data.groups.count, only)
        return Found(
            kept, table, sets.stats | {"kind": request.kind}, items_and_pairs(kept, itemsets)
        )


def items_and_pairs(kept: Scratch, itemsets: Table) -> Table:
    """Keep what a report needs beside the rules, which leave out most items and pairs."""
    return kept.create("results/items_and_pairs.sql", itemsets=itemsets)


def finish(
    kind: type[Kind],
    kept: Scratch,
    table: Table,
    request: ItemsetRequest,
    groups: Groups,
    stats: dict[str, Any],
    basis: Basis | None,
) -> Kind:
    """Make the result, whole, from rows that have a `group_id`."""
    shown = {*request.rules.measure, str(request.sort)} if request.rules else RULE_DETAILS
    basis = basis and replace(basis, request=request.changed(source=None, connection=None))
    result = kind(
        kept, *presented(kept, table, groups, order_of(request)), stats, RULE_DETAILS - shown, basis
    )
    hint_if_empty(result, request)
    return result
