"""`frequent_itemsets` and `association_rules`."""

from collections.abc import Mapping
from typing import Any, TypeVar

from fimsql.api.hints import hint_if_empty
from fimsql.api.mined import Itemsets, Rules, derive
from fimsql.api.request import checked_request, mining_scratches
from fimsql.api.saved import restore
from fimsql.engines.scratch import Scratch
from fimsql.input import SourceTable, open_source
from fimsql.input.names import ITEMSET_COLUMNS, RULE_COLUMNS
from fimsql.options.algorithm import Algorithm
from fimsql.options.cluster import Cluster
from fimsql.options.input import Input
from fimsql.options.keywords import takes
from fimsql.options.questions import Naming, Questions
from fimsql.options.resources import Resources
from fimsql.options.rules import RuleOptions
from fimsql.options.thresholds import Thresholds
from fimsql.output.mined import Background, RuleSource
from fimsql.output.result import Result
from fimsql.questions.dataset import prepare
from fimsql.questions.finding import Request, population_of
from fimsql.questions.finishing import ITEMSETS, RULES, finish
from fimsql.questions.saved import own_columns
from fimsql.questions.threshold import find_at_threshold

MinedResult = TypeVar("MinedResult", Itemsets, Rules)


@takes(Input, Thresholds, Questions, Naming, Algorithm, Cluster, Resources)
def frequent_itemsets(source: object = None, *, connection: Any = None, **options: Any) -> Itemsets:
    """Find every set of items that enough baskets share.

    source: A path or glob, a DuckDB relation, a pandas, Polars, Arrow or Spark frame, or lists.
    connection: A DuckDB connection or a Spark session to mine on. It may hold `table` too.
    """
    request, where = checked_request(options, None), Input.among(options)
    # Generated baskets are mined like any other rows, on an engine of their own.
    holder = source.relation if isinstance(source, Result) else source
    with mining_scratches(holder, connection, options) as (kept, work):
        return _mine(Itemsets, kept, work, open_source(work, source, where), request, options)


@takes(Input, Thresholds, RuleOptions, Questions, Naming, Algorithm, Cluster, Resources)
def association_rules(source: object = None, *, connection: Any = None, **options: Any) -> Rules:
    """Find rules of the form: baskets that hold the antecedent tend to hold the consequent.

    source: Anything that `frequent_itemsets` takes; or its result, as it is or as it was saved.
    connection: A DuckDB connection or a Spark session to mine on. It may hold `table` too.
    """
    return find_rules(source, connection, options)


def find_rules(
    source: object,
    connection: object,
    options: Mapping[str, Any],
    *,
    or_saved: bool = False,
) -> Rules:
    """With `or_saved`, a source that holds rules already is returned as it is."""
    request, where = checked_request(options, RuleOptions.among(options)), Input.among(options)
    with mining_scratches(source, connection, options) as (kept, work):
        if isinstance(source, Itemsets):
            return derive(kept, work, source, request, options)
        if isinstance(source, Rules) and not source:
            # Itemsets that were saved as JSON with no rows load as rules with none.
            return restore(Rules, kept, open_source(work, source, where))
        opened = open_source(work, source, where)
        saved = _saved_columns(opened, where)
        if saved == ITEMSET_COLUMNS:
            return derive(kept, work, restore(Itemsets, work, opened), request, options)
        if or_saved and saved == RULE_COLUMNS:
            return restore(Rules, kept, opened)
        return _mine(Rules, kept, work, opened, request, options)


def _saved_columns(opened: SourceTable, where: Input) -> frozenset[str] | None:
    """Return a saved result's own columns, unless the options say how to read it as baskets."""
    return None if where.item or where.layout else own_columns(opened)


def _mine(
    kind: type[MinedResult],
    kept: Scratch,
    work: Scratch,
    opened: SourceTable,
    request: Request,
    options: Mapping[str, Any],
) -> MinedResult:
    where, by, value = Input.among(options), request.questions.by, request.questions.value
    data = prepare(work, kept, opened, where, Naming.among(options), by, value)
    request = request.with_items_of(data.catalogue)
    questions: Questions = request.questions
    found = find_at_threshold(data, request, Resources.among(options).max_results)
    kept.on_close(found.scratch.close)
    shape = RULES if request.rules else ITEMSETS
    table, order = finish(kept, found.table, shape, questions, data.segments, data.census)
    stats = {"dropped": data.dropped, **found.mined.stats}
    if by:
        stats |= {"by": data.segments.titles, "segments": data.segments.count}
    result = kind(kept, table, order, stats)
    result.details -= {*(request.rules.measure if request.rules else ()), questions.sort or ""}
    if isinstance(result, Rules) and found.pairs:
        result.background = Background(found.pairs, data.segments, options, from_baskets=True)
    if isinstance(result, Itemsets) and not {"kind", "contains", "top"} & {*questions.given()}:
        result.rule_source = RuleSource(
            found.mined.itemsets,
            data.segments,
            request.thresholds.min_length,
            population_of(data).items,
        )
    hint_if_empty(result, request)
    return result
