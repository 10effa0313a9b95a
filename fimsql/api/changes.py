"""`evaluate` and `compare`, which count the same rules in different baskets."""

from functools import partial
from typing import Any

from fimsql.api.applying import given_result
from fimsql.api.results import Itemsets, Rules
from fimsql.api.run import Kind, find
from fimsql.apply.change import tally
from fimsql.apply.compare import Comparison
from fimsql.apply.evaluate import evaluated
from fimsql.apply.given import Comparable, items_of, make_comparable
from fimsql.engines.choosing import engine_class, scratches
from fimsql.engines.duckdb.engine import DuckDBEngine
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError, counted, spell
from fimsql.input import read_source
from fimsql.input.names import result_columns
from fimsql.notices import log, muted
from fimsql.options.declare import takes
from fimsql.options.questions import Naming
from fimsql.options.requests import CompareRequest, EvaluateRequest, ItemsetRequest, OnSource
from fimsql.prepare.dataset import Dataset, prepare
from fimsql.prepare.groups import Groups
from fimsql.results.mined import Basis, MinedResult, changes_details, presented
from fimsql.results.result import Result
from fimsql.results.saved import split_groups
from fimsql.thresholds.choosing import find_at_threshold
from fimsql.thresholds.descent import Found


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
            return _ranked(Rules, kept, table, groups, stats)
        return _ranked(Itemsets, kept, table, groups, stats)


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


@takes(CompareRequest)
def compare(request: CompareRequest) -> Rules:
    """Find the rules that differ between groups of baskets, with true counts on both sides.

    source: Anything that `frequent_itemsets` takes.
    connection: A DuckDB connection or a Spark session to mine on. It may hold `table` too.
    """
    with scratches(request) as (kept, work):
        data = prepare(
            work, kept, read_source(work, request.source, request, by=request.by), request
        )
        rules = data.catalogue.resolved(request.as_rules)
        comparison = Comparison(data, rules, request.baseline)
        table = (_at_threshold if request.has_minimum else _by_evidence)(kept, comparison)
        stats = {"baskets": data.counts.baskets, **data.stats, **tally(kept, table)}
        stats |= {
            "baseline": list(request.baseline),
            "compared": table.rows,
            "min_support": request.min_support,
        }
        _advise(request, data, table)
        if request.top:
            first = {"order": [("rank", "ASC")], "top": request.top, "grouped": True}
            table = kept.create("rules/best.sql", results=table, **first)
        return _ranked(Rules, kept, table, data.groups, stats, rules)


def _at_threshold(kept: Scratch, comparison: Comparison) -> Table:
    """Mine itemsets, since a rule may pass in several groups together and in none of them alone."""
    asked = ItemsetRequest.like(comparison.request, contains=(), min_length=1)
    mined = _found(comparison.data, asked).sets
    needs_pooled = comparison.is_with_rest and asked.min_count
    return comparison.of_itemsets(
        kept, mined, _found(comparison.pooled, asked).sets if needs_pooled else None
    )


def _by_evidence(kept: Scratch, comparison: Comparison) -> Table:
    log.warning("No threshold was given, so this compares each side's rules with most evidence.")
    with muted():
        mined = _found(comparison.data, comparison.request)
        pooled = _found(comparison.pooled, comparison.request) if comparison.is_with_rest else None
    tried = sum(level["size"] * level["frequent"] for level in mined.stats["levels"][1:])
    return comparison.of_rules(kept, mined.table, pooled.table if pooled else None, tried)


def _found(data: Dataset, request: ItemsetRequest) -> Found:
    found = find_at_threshold(data, request, partial(find, sample=None))
    data.scratch.on_close(found.scratch.close)
    return found


def _advise(request: CompareRequest, data: Dataset, table: Table) -> None:
    if not table.rows and request.has_minimum:
        log.warning(
            "No rule passes on either side. Try a lower support, or a lower %s (now %s).",
            *(spell("min_confidence"), request.min_confidence),
        )
    elif not table.rows:
        log.warning("No rule stands out from chance on either side. Give %s.", spell("min_count"))
    elif data.groups.count == 2 and not request.baseline:
        log.info("Two groups show each change twice. %s shows it once.", spell("baseline"))


def _ranked(
    kind: type[Kind],
    kept: Scratch,
    judged: Table,
    groups: Groups,
    stats: dict[str, Any],
    asked: ItemsetRequest | None = None,
) -> Kind:
    """The most significant change comes first, whichever group it is in."""
    table, _ = presented(kept, judged, groups, ())
    basis = None
    if kind is Itemsets:
        saved = split_groups(kept, table)
        basis = Basis(saved.table, saved.groups)
    return kind(kept, table, [("rank", "ASC")], stats, changes_details(kind is Rules), basis, asked)
