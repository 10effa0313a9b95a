"""Tidy a loaded table as a person reading the sheet would: missing values, totals, ids above."""

from collections.abc import Sequence

from fimsql.engines.scratch import Scratch, Table
from fimsql.input.layouts.plan import Plan
from fimsql.input.names import TOTAL_LABEL
from fimsql.input.table import FILE_NUMBER, Column, SourceTable
from fimsql.options.input import Input


def without_missing(
    scratch: Scratch, table: Table, columns: Sequence[Column], options: Input
) -> Table:
    plain = [each for each in columns if not (each.is_list or each.fields or each == FILE_NUMBER)]
    if not (options.missing and plain):
        return table
    return scratch.view("input/missing.sql", table=table, columns=plain, missing=options.missing)


def without_totals(
    scratch: Scratch, table: Table, source: SourceTable, plan: Plan
) -> tuple[Table, int]:
    """Leave out the rows that sum up a part of a sheet, and say how many there were."""
    labels = [column for column in (*plan.key, *plan.unused) if column.is_text]
    if not (labels and source.padded):
        return table, 0
    values = {"table": table, "plan": plan, "label": labels[0], "pattern": TOTAL_LABEL}
    totals = scratch.count(scratch.view("input/totals.sql", wanted=True, **values))
    if totals:
        table = scratch.view("input/totals.sql", wanted=False, **values)
    return table, totals


def filled_down(
    scratch: Scratch, table: Table, source: SourceTable, columns: list[Column]
) -> Table:
    if not columns:
        return table
    scratch.engine.require("fill_down")
    by_file = len(source.files) > 1
    with scratch.engine.keeping_order():
        return scratch.create("input/fill_down.sql", table=table, columns=columns, by_file=by_file)
