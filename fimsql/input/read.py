"""The steps of reading: open the source, plan, load, filter and reshape."""

import logging
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError, spell
from fimsql.input.cell_lists import settle_cell_lists
from fimsql.input.detection import choose_plan
from fimsql.input.layouts import drop_totals, reshape
from fimsql.input.rows import BasketRows
from fimsql.input.sources import open_source
from fimsql.input.table import SourceTable
from fimsql.input.where import keep_rows
from fimsql.options.input import Input

log = logging.getLogger("fimsql")


def read_source(
    scratch: Scratch, source: object, options: Input, *, carry: Sequence[str] = ()
) -> BasketRows:
    """Return a source's (basket, item) rows, with the `carry` columns beside them."""
    return read_opened(scratch, open_source(scratch, source, options), options, carry)


def read_opened(
    scratch: Scratch, opened: SourceTable, options: Input, carry: Sequence[str] = ()
) -> BasketRows:
    if opened.bare and (named := [*options.named_columns(), *options.ignore, *carry]):
        raise InputError(
            f"The source is a plain list of baskets, so it has no column {named[0]!r}. "
            "Columns need a table, such as a file with a header."
        )
    if opened.bare and options.layout not in (None, "baskets"):
        raise InputError(
            f"The source is a plain list of baskets. Leave out {spell('layout', options.layout)}."
        )
    if opened.filtered:
        options = replace(options, where=None)
    plan = choose_plan(opened, options, [opened.column(name) for name in carry])
    only_planned = plan.layout == "long" and not options.where
    with nullcontext() if plan.key else scratch.engine.keeping_order():
        table = opened.load(plan.columns() if only_planned else opened.columns)
    plan = settle_cell_lists(scratch, table, opened, plan, options)
    if not opened.bare and plan.adds_to(options):
        log.info("Reading %s.", plan.describe())
    if options.where and not plan.key:
        table = scratch.view("numbered", "input/numbered.sql", table=table)
        plan = replace(plan, numbered=True)
    table, totals = drop_totals(scratch, table, plan) if opened.padded else (table, 0)
    table = keep_rows(scratch, table, opened, options.where)
    return BasketRows(
        reshape(scratch, table, opened, plan, options),
        layout=plan.layout,
        files=opened.files,
        dropped={"a total": totals} if totals else {},
        carried=[column.title for column in plan.carried],
        decimal_comma=opened.decimal_comma,
    )


def open_table(scratch: Scratch, source: object, options: Input) -> tuple[Table, SourceTable]:
    """Return a source as a plain table, and as opened. A text file's columns are all text."""
    opened = open_source(scratch, source, replace(options, layout="long", item_separator=None))
    return keep_rows(scratch, opened.load(opened.columns), opened, options.where), opened
