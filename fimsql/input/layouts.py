"""Reshape each layout into (basket, item) rows."""

import logging

from fimsql.engines.dialects import SPARK
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError, spell
from fimsql.input.names import FALSE_WORDS, TOTAL_WORDS, TRUE_WORDS, listing
from fimsql.input.plan import BRACKETS, Plan
from fimsql.input.spark import unsupported
from fimsql.input.table import SourceTable
from fimsql.options.input import Input

log = logging.getLogger("fimsql")

# A numeric column with no more values than this is a code or a rating, and is not cut.
_FEW_NUMBERS = 10


def drop_totals(scratch: Scratch, table: Table, plan: Plan) -> tuple[Table, int]:
    """Leave out the rows that sum up a sheet, and say how many there were."""
    labels = [column for column in (*plan.key, *plan.unused) if column.is_text]
    if not labels:
        return table, 0
    values = {"table": table, "plan": plan, "label": labels[0], "words": TOTAL_WORDS}
    totals = len(scratch.rows("input/totals.sql", wanted=True, **values))
    if totals:
        table = scratch.view("untotalled", "input/totals.sql", wanted=False, **values)
    return table, totals


def reshape(
    scratch: Scratch, table: Table, source: SourceTable, plan: Plan, options: Input
) -> Table:
    if plan.layout == "long":
        return scratch.view("rows", "input/long.sql", table=table, plan=plan)
    if plan.layout == "onehot":
        return _one_hot(scratch, table, plan, options)
    if plan.layout == "categorical":
        return _categorical(scratch, table, source, plan, options.bins)
    # Row numbers need not come out the same twice, and splitting text is too slow to repeat.
    define = scratch.view if plan.key and plan.items[0].is_list else scratch.create
    return define(
        "rows",
        "input/baskets.sql",
        table=table,
        plan=plan,
        bracketed=plan.separator == BRACKETS,
        padded=source.padded,
    )


def _one_hot(scratch: Scratch, table: Table, plan: Plan, options: Input) -> Table:
    # Unasked, we take only flags: a late 17 may show that this is no one-hot table.
    words = {"yes": TRUE_WORDS, "no": FALSE_WORDS, "quantities": options.layout is not None}
    doubtful = [column for column in plan.items if column.type != "boolean"]
    values = {"table": table, "words": words}
    if doubtful and (odd := scratch.rows("input/odd_flag.sql", columns=doubtful, **values)):
        [(number, value)] = odd
        title = doubtful[number - 1].title
        raise InputError(
            f"The one-hot column {title!r} holds {value!r}, which is neither yes nor no. "
            f"Correct it, or leave the column out with {spell('ignore', title)}."
            + ("" if options.layout else f" {spell('layout', 'onehot')} takes quantities.")
        )
    return scratch.create("rows", "input/onehot.sql", plan=plan, all_boolean=not doubtful, **values)


def _categorical(
    scratch: Scratch, table: Table, source: SourceTable, plan: Plan, bins: int
) -> Table:
    if scratch.engine.dialect is SPARK:
        raise unsupported("The categorical layout")
    cells = scratch.create("cells", "input/categorical_cells.sql", table=table, plan=plan)
    ranges = scratch.create(
        "ranges",
        "input/categorical_ranges.sql",
        cells=cells,
        bins=bins,
        few_numbers=max(bins, _FEW_NUMBERS),
        decimal_comma=source.decimal_comma,
    )
    if cut := [title for [title] in scratch.rows("input/cut_columns.sql", ranges=ranges)]:
        log.info("Cut %s into up to %d ranges each; see %s.", listing(cut), bins, spell("bins"))
    rows = scratch.create("rows", "input/categorical.sql", cells=cells, ranges=ranges)
    scratch.drop(cells, ranges)
    return rows
