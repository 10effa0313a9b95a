"""A whole run, stage by stage.

source -> baskets -> level 1, 2, 3 ... -> itemsets -> rules -> best rows -> result
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from fimsql.api.hints import hint_if_empty
from fimsql.apply.evaluate import tried_on_holdout
from fimsql.apply.matching import count_itemsets
from fimsql.apply.value import add_values
from fimsql.engines.scratch import Scratch, Table
from fimsql.estimates.sample import Sample, prepare_sampled
from fimsql.estimates.scale import Scale
from fimsql.input import SourceTable, read_opened
from fimsql.mining.constraints import unrelated
from fimsql.mining.guard import Guard
from fimsql.mining.levelwise import Constraint
from fimsql.mining.mine import Mined, mine
from fimsql.notices import muted
from fimsql.options.changes import Holdout
from fimsql.options.declare import Options
from fimsql.options.questions import ITEMSET_VALUES, RULE_VALUES
from fimsql.options.requests import ItemsetRequest, ReportRequest, RuleRequest
from fimsql.prepare.dataset import Dataset, prepare
from fimsql.prepare.groups import Groups
from fimsql.results.mined import ITEMSET_DETAILS, RULE_DETAILS, Basis, MinedResult, presented
from fimsql.rules.derive import derive_rules
from fimsql.rules.ranking import best, order_of
from fimsql.rules.related import pairs_for_report
from fimsql.rules.variety import varied
from fimsql.thresholds.choosing import find_at_threshold
from fimsql.thresholds.descent import Found

Kind = TypeVar("Kind", bound=MinedResult)


def run(
    kind: type[Kind], kept: Scratch, work: Scratch, source: SourceTable, request: ItemsetRequest
) -> Kind:
    # Read (basket, item) rows; name, group and count them, or only a sample of them.
    rows = read_opened(work, source, request, by=request.by, value=request.value)
    if request.max_error:
        data, sample = prepare_sampled(work, kept, rows, request)
    else:
        data, sample = prepare(work, kept, rows, request, keep_ids=request.samples), None
    request = data.catalogue.resolved(request.for_baskets())
    data, held_out = set_aside(data, request)

    # Mine, and split into rules: once at the user's threshold, or until one gives enough.
    found = find_at_threshold(data, request, partial(find, sample=sample))
    kept.on_close(found.scratch.close)

    # Keep the best rows. Values are costly, so they wait for that unless they decide it.
    table, values_first = found.table, request.sort in (*ITEMSET_VALUES, *RULE_VALUES)
    if values_first:
        table = add_values(kept, table, data.counts, request)
    table = chosen(kept, table, request, data.counts.grouped, found.stats)
    if request.value and not values_first:
        table = add_values(kept, table, data.counts, request)

    stats = data.stats | found.stats
    if sample:
        stats |= sample.stats
        stats |= data.groups.stats(work, sample.scale.table) if sample.scale else {}
    if held_out:
        table, fared = tried_on_holdout(kept, table, data.counts, held_out.counts, request.seed)
        stats |= fared
    is_whole = request.rules or not {"kind", "contains", "top"} & {*request.given()}
    basis = Basis(found.sets, data.groups, items=data.distinct_items()) if is_whole else None
    if basis and isinstance(request, ReportRequest) and not sample:
        basis = replace(
            basis, sets=pairs_for_report(kept, data, request.exclude), has_rare_pairs=True
        )
    return finish(
        kind, kept, table, request, data.groups, stats, basis, sample.scale if sample else None
    )


def set_aside(data: Dataset, request: Options) -> tuple[Dataset, Dataset | None]:
    """Return the baskets to mine, and those on which to try the rules."""
    if isinstance(request, Holdout) and request.holdout:
        return data.split(request.holdout, request.seed)
    return data, None


def find(
    data: Dataset,
    request: ItemsetRequest,
    limits: Sequence[Constraint],
    sample: Sample | None,
    for_rules: bool = False,
) -> Found:
    """Find the rules at the request's threshold, or the itemsets, which may be `for_rules`."""
    with Scratch(data.scratch.engine).kept_on_success() as kept, Scratch(kept.engine) as work:
        data, rules = replace(data, scratch=work), request.rules
        # Only the baskets with the items that were asked for need be searched.
        required = [*request.contains, *(rules.antecedent if rules else ())]
        allowed = rules.consequent if rules else ()
        searched = replace(data, counts=sample.counts) if sample else data
        narrowed = searched.narrowed(required, allowed, without=request.exclude)
        thresholds = sample.thresholds if sample else request

        def mined(into: Scratch, kind: str) -> Mined:
            may_condense = not (rules or for_rules)
            shortest = max(request.min_length, 1 if may_condense else 2)
            guard = Guard(
                request.max_results, request.max_length, may_condense, shortest, bool(limits)
            )
            constraints = [unrelated(data.named.related)] if data.named.related else []
            constraints += limits if kind == "all" else ()
            return mine(into, narrowed, thresholds, request, guard, kind, constraints)

        def recounted(into: Scratch, itemsets: Table, of_subsets: bool) -> Table:
            if sample and request.verify:
                counted = count_itemsets(into, data.counts, itemsets)
                return into.view("estimates/verified.sql", itemsets=counted, thresholds=request)
            return count_itemsets(into, data.counts, itemsets) if of_subsets else itemsets

        if not isinstance(request, RuleRequest):
            sets = mined(kept, request.kind)
            itemsets = recounted(kept, sets.itemsets, of_subsets=False)
            values = {"itemsets": itemsets, "item_type": data.catalogue.item_type}
            table = kept.view("mining/asked_itemsets.sql", request=request, **values)
            return Found(kept, table, sets.stats, itemsets)

        # Rules need the count of every subset, and in all the baskets.
        sets = mined(work, "all")
        with muted():
            only = mined(work, request.kind).itemsets if request.kind != "all" else None
        itemsets = recounted(work, sets.itemsets, of_subsets=bool(required or allowed))
        baskets, items = data.counts.baskets, data.distinct_items()
        table = derive_rules(kept, itemsets, request, baskets, items, data.groups.count, only)
        return Found(
            kept, table, sets.stats | {"kind": request.kind}, items_and_pairs(kept, itemsets)
        )


def chosen(
    kept: Scratch, table: Table, request: ItemsetRequest, grouped: bool, stats: dict[str, Any]
) -> Table:
    """Return the rows that `top` or `diverse` keep."""
    if isinstance(request, RuleRequest) and request.diverse:
        return varied(kept, table, order_of(request), request.top, stats, in_groups=grouped)
    return best(kept, table, request, grouped)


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
    scale: Scale | None,
) -> Kind:
    """Make the result, whole, from rows that have a `group_id`. A `scale` makes estimates."""
    if scale:
        table = scale.applied(kept, table)
        basis = basis and replace(basis, sets=scale.applied(kept, basis.sets))
    rules = request.rules
    shown = {*rules.measure, *rules.further_measures(), str(request.sort)} if rules else ()
    details = (RULE_DETAILS if rules else ITEMSET_DETAILS).difference(shown)
    asked = request.changed(source=None, connection=None)
    result = kind(
        kept, *presented(kept, table, groups, order_of(request)), stats, details, basis, asked
    )
    hint_if_empty(result, request)
    return result
