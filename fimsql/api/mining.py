"""The functions that give itemsets and rules: mined, read back, as a page, or as a query."""

from os import PathLike
from pathlib import Path

from duckdb import DuckDBPyConnection

from fimsql.api.results import Itemsets, Rules, derive, refuse_settled, restore, restore_saved
from fimsql.api.run import run
from fimsql.engines.choosing import scratches
from fimsql.engines.reads import Reads
from fimsql.input import open_source
from fimsql.input.names import ITEMSET_COLUMNS, RULE_COLUMNS
from fimsql.options.declare import takes
from fimsql.options.report import Report
from fimsql.options.requests import (
    ItemsetRequest,
    ItemsetSqlRequest,
    OnSource,
    ReportRequest,
    RuleRequest,
    RuleSqlRequest,
)
from fimsql.options.resources import Resources
from fimsql.results.saved import open_saved, own_columns
from fimsql.standalone.compose import compose


@takes(ItemsetRequest)
def frequent_itemsets(request: ItemsetRequest) -> Itemsets:
    """Find every set of items that enough baskets share.

    source: A path or glob, a DuckDB relation, a pandas, Polars, Arrow or Spark frame, or lists.
    connection: A DuckDB connection or a Spark session to mine on. It may hold `table` too.
    """
    with scratches(request) as (kept, work):
        return run(Itemsets, kept, work, open_source(work, request.source, request), request)


@takes(RuleRequest)
def association_rules(request: RuleRequest) -> Rules:
    """Find rules of the form: baskets that hold the antecedent tend to hold the consequent.

    source: Anything that `frequent_itemsets` takes; or its result, as it is or as it was saved.
    connection: A DuckDB connection or a Spark session to mine on. It may hold `table` too.
    """
    # Itemsets that were saved as JSON with no rows load as rules with none.
    return _rules(request, or_saved=isinstance(request.source, Rules) and not request.source)


def write_report(request: ReportRequest, path: str | PathLike[str]) -> Rules:
    """Write the page, and return its rules for the caller to close."""
    from fimsql.report.page import check_page, write_page  # The other commands start without it.

    source = request.source
    check_page(path, Reads({Path(source).expanduser()} if isinstance(source, str) else set()))
    rules = _rules(request, or_saved=True)
    with rules.scratch.kept_on_success():
        if not rules.basis:
            still_open = ("table", "query", *Resources.declared, *Report.declared)
            refuse_settled([name for name in request.passed if name not in still_open], "rules")
        write_page(rules, path, request)
    return rules


def _rules(request: RuleRequest, *, or_saved: bool) -> Rules:
    """With `or_saved`, a source that holds rules already is returned as it is."""
    with scratches(request, request.source) as (kept, work):
        if isinstance(request.source, Itemsets):
            return derive(kept, work, request.source, request)
        opened = open_source(work, request.source, request)
        # The options may say how to read such columns as baskets.
        saved = None if request.item or request.layout else own_columns(opened)
        if saved == ITEMSET_COLUMNS:
            return derive(kept, work, restore(Itemsets, work, opened), request)
        if or_saved and saved == RULE_COLUMNS:
            return restore(Rules, kept, opened)
        return run(Rules, kept, work, opened, request)


def load(
    source: object = None, *, connection: DuckDBPyConnection | None = None, table: str | None = None
) -> Itemsets | Rules:
    """Read itemsets or rules from where `write` or `to_table` put them, or from a frame."""
    with scratches(OnSource(connection=connection)) as (kept, work):
        return restore_saved(kept, open_saved(work, source, table))


@takes(ItemsetSqlRequest)
def itemsets_sql(request: ItemsetSqlRequest) -> str:
    """Return one SQL statement that gives the rows of `frequent_itemsets`, up to `max_length`."""
    return compose(request)


@takes(RuleSqlRequest)
def rules_sql(request: RuleSqlRequest) -> str:
    """Return one SQL statement that gives the rows of `association_rules`, up to `max_length`."""
    return compose(request)
