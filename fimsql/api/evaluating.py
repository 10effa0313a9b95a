"""`evaluate`, which counts given rules or itemsets in other baskets."""

from fimsql.api.applying import given_result
from fimsql.api.results import Itemsets, Rules, ranked
from fimsql.apply.evaluate import evaluated
from fimsql.apply.given import Comparable, items_of, make_comparable
from fimsql.engines.choosing import engine_class, scratches
from fimsql.engines.duckdb.engine import DuckDBEngine
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError, counted, spell
from fimsql.input import read_source
from fimsql.input.names import result_columns
from fimsql.notices import log
from fimsql.options.declare import takes
from fimsql.options.questions import Naming
from fimsql.options.requests import EvaluateRequest, ItemsetRequest, OnSource, RuleRequest
from fimsql.results.mined import MinedResult
from fimsql.results.result import Result
from fimsql.results.saved import split_groups


@takes(EvaluateRequest)
def evaluate(request: EvaluateRequest) -> Itemsets | Rules:
    """Count saved rules or itemsets in other baskets, and tell which hold and which have changed.

    source: Rules or itemsets, as they are or as they were saved.
    connection: A DuckDB connection or a Spark session. It may hold the baskets' `table`.
    """
    request = _named_as_mined(request)
    is_local = not isinstance(request.source, Result) or isinstance(
        request.source.scratch.engine, DuckDBEngine
    )
    must_send = is_local and engine_class(request) is not DuckDBEngine
    with scratches(request, None if must_send else request.source) as (kept, work):
        given = split_groups(
            work, _sent(work, request) if must_send else _given(work, request).table
        )
        items = items_of(work, given)
        read = read_source(
            work, request.basket_source, request, by=given.groups.titles, known_items=items
        )
        baskets = make_comparable(work, read, given, items, request)
        _warn_of_unknown_items(work, baskets)
        table, fared = evaluated(
            kept, baskets.named(given.table), baskets.counts, request.top, request.seed
        )
        groups = given.groups.moved(kept.copy)
        stats = {"baskets": baskets.counts.baskets, "dropped": read.dropped, **fared}
        stats |= groups.stats(work, baskets.counts.group_sizes)
        if "antecedent" in work.engine.column_types(table):
            asked = RuleRequest.like(request, min_confidence=0.0, top=None)
            return ranked(Rules, kept, table, groups, stats, asked)
        return ranked(Itemsets, kept, table, groups, stats, ItemsetRequest.like(request, top=None))


def _named_as_mined(request: EvaluateRequest) -> EvaluateRequest:
    """A result that was not saved still knows its labels, level and taxonomy."""
    source = request.source
    mined = isinstance(source, MinedResult) and source.asked
    if not mined or request.given(Naming):
        return request
    return request.changed(**{name: getattr(mined, name) for name in Naming.declared})


def _given(work: Scratch, request: EvaluateRequest) -> Result:
    given = given_result(work, request.source, request.rules_table)
    if not result_columns(given.columns):
        raise InputError(f"These are not rules or itemsets. Baskets go in {spell('baskets')}.")
    return given


def _sent(work: Scratch, request: EvaluateRequest) -> Table:
    """Read the rules on this machine, and send them to the engine that has the baskets."""
    with scratches(OnSource(), request.source) as (kept, local), kept:
        given = _given(local, request)
        work.engine.reads.add(given.reads)
        return work.copy(work.register(given.to_arrow()))


def _warn_of_unknown_items(work: Scratch, baskets: Comparable) -> None:
    items = baskets.catalogue.items
    values = {"items": items, "item_rows": baskets.counts.item_rows}
    unknown, example = work.row("apply/evaluate/unknown_items.sql", **values)
    if unknown:
        naming = ", ".join(map(spell, ("label", "labels", "level")))
        log.warning(
            "No basket has %s of the %s in the rules, such as %r.%s",
            *(f"{unknown:,}", counted(items.rows, "item"), example),
            f" If they were mined with {naming} or {spell('taxonomy')}, give that again."
            * (4 * unknown > items.rows),
        )
