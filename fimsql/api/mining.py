"""`frequent_itemsets` and `association_rules`."""

import logging
from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any, TypeVar

from fimsql.api.hints import hint_if_empty
from fimsql.api.saved import restore
from fimsql.api.scratches import on_spark, scratches
from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError, OptionError, spell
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
from fimsql.output.mined import Background, Itemsets, Rules, RuleSource
from fimsql.output.result import Result
from fimsql.questions.dataset import prepare
from fimsql.questions.finding import Request, keep_pairs, population_of
from fimsql.questions.finishing import ITEMSETS, RULES, finish
from fimsql.questions.items import Catalogue
from fimsql.questions.saved import check_complete, own_columns
from fimsql.questions.threshold import find_at_threshold
from fimsql.rules.derive import Population, derive_rules

log = logging.getLogger("fimsql")
MinedResult = TypeVar("MinedResult", Itemsets, Rules)

# What can still be asked once the itemsets are mined.
AFTER_MINING = ("top", "sort", "contains", "exclude", "min_length", "table", "query")
DUCKDB_ONLY = ("taxonomy", "labels", "value")


@takes(Input, Thresholds, Questions, Naming, Algorithm, Cluster, Resources)
def frequent_itemsets(source: object = None, *, connection: Any = None, **options: Any) -> Itemsets:
    """Find every set of items that enough baskets share.

    source: A path or glob, a DuckDB relation, a pandas, Polars, Arrow or Spark frame, or lists.
    connection: A DuckDB connection or a Spark session to mine on. It may hold `table` too.
    """
    request, where = _request(options, None), Input.among(options)
    if isinstance(source, Result):
        source = source.relation
    with _scratches(source, connection, options) as (kept, work):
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
    request, where = _request(options, RuleOptions.among(options)), Input.among(options)
    with _scratches(source, connection, options) as (kept, work):
        if isinstance(source, Itemsets):
            return _derive(kept, work, source, request, options)
        opened = open_source(work, source, where)
        if _saved_columns(opened, where) == ITEMSET_COLUMNS:
            return _derive(kept, work, restore(Itemsets, work, opened), request, options)
        if or_saved and _saved_columns(opened, where) == RULE_COLUMNS:
            return restore(Rules, kept, opened)
        return _mine(Rules, kept, work, opened, request, options)


def _scratches(
    source: object, connection: object, options: Mapping[str, Any]
) -> AbstractContextManager[tuple[Scratch, Scratch]]:
    cluster = Cluster.among(options)
    if on_spark(connection, source, cluster):
        for name in DUCKDB_ONLY:
            if options.get(name) is not None:
                raise OptionError(
                    f"{spell(name)} is not supported on Spark. Leave it out, or mine in DuckDB."
                )
    return scratches(connection, Resources.among(options), source, cluster)


def _request(options: Mapping[str, Any], rules: RuleOptions | None) -> Request:
    request = Request(
        Thresholds.among(options), Algorithm.among(options), Questions.among(options), rules
    )
    request.check()
    return request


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
    if saved := _saved_columns(opened, where):
        raise InputError(
            f"These are {'itemsets' if saved == ITEMSET_COLUMNS else 'rules'} that were mined "
            "before. Give the baskets as the source."
        )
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
    result = kind(kept, table, order, stats, data.files)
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


def _derive(
    kept: Scratch, work: Scratch, itemsets: Itemsets, request: Request, options: Mapping[str, Any]
) -> Rules:
    source, rules = itemsets.rule_source, request.rules
    assert rules
    for group in (Input, Thresholds, Questions, Naming, Algorithm):
        for name in group.among(options).given():
            if name not in AFTER_MINING:
                raise OptionError(
                    f"{spell(name)} was settled when these itemsets were mined. "
                    "Leave it out, or give the baskets as the source."
                )
    if not source:
        raise InputError(
            f"Rules need the count of every subset, and {spell('kind')}, {spell('contains')} and "
            f"{spell('top')} leave some out. Ask the same of the rules, with the baskets as source."
        )
    if source.items is None:
        check_complete(work, source.itemsets)
        if rules.significance:
            raise OptionError(
                f"{spell('significance')} needs to know how many items the data has, and saved "
                "itemsets do not say. Give the baskets as the source."
            )
    if "min_length" not in options:
        request = replace(request, thresholds=Thresholds(min_length=source.min_length))
    items = work.view("items", "questions/items_of.sql", table=source.itemsets, column="itemset")
    request = request.with_items_of(Catalogue(work, items, where="among the frequent ones"))
    population = Population(itemsets.stats["baskets"], source.items or 0, source.segments.count)
    asked = request.for_rules(Resources.among(options).max_results)
    found = derive_rules(kept, source.itemsets, population, asked)
    segments = source.segments.copy_to(kept)
    table, order = finish(kept, found, RULES, request.questions, segments)
    result = Rules(kept, table, order, dict(itemsets.stats), itemsets.inputs)
    result.background = Background(keep_pairs(kept, source.itemsets), segments, options)
    result.details -= {*rules.measure, request.questions.sort or ""}
    hint_if_empty(result, request)
    return result
