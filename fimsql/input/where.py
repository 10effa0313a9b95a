"""Apply `where`."""

import re

from fimsql.engines.scratch import Scratch, Table
from fimsql.input.expressions import PREFIX, Expression
from fimsql.input.table import SourceTable
from fimsql.options.input import Input

# Such a condition gives other rows each time, or is costly to repeat.
_UNSTEADY = re.compile(r"\b(random|rand|uuid\w*|now|select|from)\b", re.IGNORECASE)


def filter_rows(
    scratch: Scratch, table: Table, source: SourceTable, options: Input
) -> dict[str, Table]:
    """Return each condition, with the rows that meet it and those before it."""
    kept, rows = {}, table
    for condition in filter(None, () if source.filtered else options.where):
        expression = Expression(scratch, table, source, options, condition, "where", options.where)
        values = {"table": rows, "condition": expression.with_conversions()}
        expression.check(scratch.render("input/where.sql", **values))
        if unsteady := _UNSTEADY.search(condition):
            scratch.engine.record_reads(PREFIX + condition)
        define = scratch.create if unsteady else scratch.view
        kept[condition] = rows = define("input/where.sql", **values)
    return kept
