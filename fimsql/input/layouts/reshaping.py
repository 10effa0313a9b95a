"""Reshape each layout into (basket, item) rows."""

import re

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import DatabaseError, OptionError, Reading, UnclearInput, spell
from fimsql.input.layouts.categorical import categorical_rows
from fimsql.input.layouts.plan import BRACKETS, Plan
from fimsql.input.names import FALSE_WORDS, TRUE_WORDS, is_number
from fimsql.input.table import SourceTable
from fimsql.options.input import Input


def reshape(
    scratch: Scratch,
    table: Table,
    source: SourceTable,
    plan: Plan,
    options: Input,
    known_items: Table | None,
) -> Table:
    if plan.layout == "long":
        rows = scratch.view("input/layouts/long.sql", table=table, plan=plan)
    elif plan.layout == "onehot":
        rows = _one_hot(scratch, table, source, plan, options)
    elif plan.layout == "categorical":
        rows = categorical_rows(scratch, table, source, plan, options, known_items)
    else:
        # Row numbers need not come out the same twice, and splitting text is too slow to repeat.
        define = scratch.view if plan.key and plan.items[0].is_list else scratch.create
        # The lines of a text file were trimmed as they were split.
        padded = source.padded and not (plan.items[0].is_list and source.delimiter)
        values = {"bracketed": plan.separator == BRACKETS, "padded": padded}
        rows = define("input/layouts/baskets.sql", table=table, plan=plan, **values)
    return _with_item_names(scratch, rows, plan, options)


def _one_hot(
    scratch: Scratch, table: Table, source: SourceTable, plan: Plan, options: Input
) -> Table:
    # Unasked, we take only flags: a late 17 may show that this is no one-hot table.
    no = (*FALSE_WORDS, *map(str.lower, options.missing))
    words = {"yes": TRUE_WORDS, "no": no, "quantities": options.layout is not None}
    doubtful = [column for column in plan.items if column.type != "boolean"]
    values = {"table": table, "words": words}
    odd = scratch.rows("input/layouts/odd_flag.sql", columns=doubtful, **values) if doubtful else []
    for number, value in odd:
        column = doubtful[number - 1]
        ignored = [*options.ignore, source.option_for(column)]
        readings: list[Reading] = [
            ("If that column is no item", {"layout": "onehot", "ignore": ignored})
        ]
        if is_number(value):
            readings.insert(0, ("If the cells hold quantities", {"layout": "onehot"}))
        raise UnclearInput(
            f"The one-hot column {column.title!r} holds {value!r}, which is neither yes nor no.",
            readings,
        )
    names = plan.item_names(source)
    return scratch.create(
        "input/layouts/onehot.sql",
        plan=plan,
        names=names,
        all_boolean=not doubtful,
        **values,
    )


def _with_item_names(scratch: Scratch, rows: Table, plan: Plan, options: Input) -> Table:
    """In other layouts a missing value is a whole cell, and is gone by now."""
    pattern, missing = options.item_pattern, options.missing if plan.layout == "baskets" else ()
    if not (pattern or missing):
        return rows
    if scratch.engine.column_types(rows)["item"] != scratch.engine.dialect.spelling("TEXT"):
        if pattern:
            raise OptionError(f"{spell('item_pattern')} needs items that are text. Leave it out.")
        return rows
    has_group = bool(re.search(r"(?<!\\)\((?!\?[^P<])", pattern or ""))
    values = {"rows": rows, "pattern": pattern, "group": int(has_group), "missing": missing}
    try:
        scratch.engine.relation(scratch.render("input/layouts/item_names.sql", **values))
    except DatabaseError as error:
        raise OptionError(f"{spell('item_pattern')} does not work. {error}") from error
    return scratch.create("input/layouts/item_names.sql", **values)
