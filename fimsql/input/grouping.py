"""What `by` names: columns of the source, or expressions of them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError, OptionError, spell
from fimsql.input.expressions import Expression
from fimsql.input.table import Column, SourceTable
from fimsql.options.input import Input

_OPERATOR = re.compile(r"[(<>=+*/%|:]| - |\b(case|in|is|like|between)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Key:
    """A column, or an expression with the columns that it uses."""

    title: str
    columns: list[Column]
    is_expression: bool = False


def find_key(source: SourceTable, name: str) -> Key:
    try:
        column = source.column(name)
    except InputError:
        used = source.mentioned_in(name)
        if not (used and _OPERATOR.search(name)):
            raise
        return Key(name, used, is_expression=True)
    return Key(column.title, [column])


def with_keys(
    scratch: Scratch,
    table: Table,
    rows: Table,
    source: SourceTable,
    options: Input,
    keys: Sequence[Key],
) -> tuple[Table, list[Column]]:
    """Return some `rows` of the source's `table` with a column for each key, and those columns."""
    columns, titles = [], [key.title for key in keys]
    for number, key in enumerate(keys, 1):
        if not key.is_expression:
            columns.append(key.columns[0])
            continue
        expression = Expression(scratch, table, source, options, key.title, "by", titles)
        # Saved rules name their groups, so an expression can come from a file of anyone's.
        if not expression.is_self_contained:
            raise OptionError(
                f"{spell('by')} takes a plain expression of a row's columns, with no subquery. "
                f"Make {key.title!r} a column first."
            )
        name = f"fimsql_key_{number}"
        values = {"table": rows, "expression": expression.with_conversions(), "name": name}
        expression.check(scratch.render("input/with_key.sql", **values))
        define = scratch.create if expression.is_volatile else scratch.view
        rows = define("input/with_key.sql", **values)
        is_text = (sql_type := scratch.engine.column_types(rows)[name]) == "VARCHAR"
        columns.append(Column(name, key.title, sql_type.lower(), may_collate=is_text))
    return rows, columns
