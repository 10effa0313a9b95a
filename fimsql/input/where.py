"""Apply `where`."""

import re

from fimsql.engines.scratch import Scratch, Table
from fimsql.input.expressions import PREFIX, Expression
from fimsql.input.table import SourceTable
from fimsql.options.input import Input

# A subquery reads other tables, and is costly to repeat.
_SUBQUERY = re.compile(r"\b(select|from)\b", re.IGNORECASE)


def filter_rows(
    scratch: Scratch, table: Table, source: SourceTable, options: Input
) -> dict[str, Table]:
    """Return each condition, with the rows that meet it and those before it."""
    kept, rows = {}, table
    for condition in filter(None, () if source.filtered else options.where):
        expression = Expression(scratch, table, source, options, condition, "where", options.where)
        values = {"table": rows, "condition": expression.with_conversions()}
        expression.check(scratch.render("input/where.sql", **values))
        if unsteady := expression.is_volatile or _SUBQUERY.search(condition):
            scratch.engine.record_reads(PREFIX + condition)
        define = scratch.create if unsteady else scratch.view
        kept[condition] = rows = define("input/where.sql", **values)
    return kept
