"""Open a table that lies outside DuckDB, and stream in only the columns that a run needs."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from functools import partial

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import DatabaseError, InputError
from fimsql.input.table import (
    SAMPLE_ROWS,
    Column,
    SourceTable,
    columns_of,
    named_apart,
    typed_table,
)

_WIDEST_DECIMALS = (18, 38)


@dataclass(frozen=True)
class Outside:
    titles: Sequence[str]
    # Takes some titles and the most rows, if any. Yields those columns as an Arrow stream.
    fetch: Callable[[Sequence[str], int | None], AbstractContextManager[object]]
    # The columns of exact numbers, which come as text. Each has its type, if that is declared.
    numbers: Mapping[str, str | None] = field(default_factory=dict)


def open_outside(
    scratch: Scratch, outside: Outside, loaded: Callable[[], object] = lambda: None
) -> SourceTable:
    """`loaded` is called once nothing more will be fetched."""
    columns = named_apart(outside.titles)

    def load(wanted: Sequence[Column], untrimmed: Collection[Column] = ()) -> Table:
        # A field of a record is named after the column that holds it.
        needed = [
            column
            for column in columns
            if any(f"{each.name}.".startswith(f"{column.name}.") for each in wanted)
        ]
        stored = _stored(scratch, outside, needed, None)
        loaded()
        return stored.load(wanted)

    return replace(_stored(scratch, outside, columns, SAMPLE_ROWS), load=load, is_outside=True)


def _stored(
    scratch: Scratch, outside: Outside, columns: list[Column], most: int | None
) -> SourceTable:
    rename = partial(scratch.create, "reading/renamed.sql", columns=columns, most=most)
    titles = [column.title for column in columns]
    try:
        with outside.fetch(titles, most) as stream, scratch.engine.reading_once():
            table = rename(table=scratch.register(stream), types=outside.numbers)
    except DatabaseError as error:
        raise InputError(f"Cannot read the source. {error}") from None
    if undeclared := {
        title: _number_type(scratch, table, column) + "[]" * column.is_list
        for title, column in zip(titles, columns_of(scratch, table), strict=True)
        if outside.numbers.get(title, "") is None
    }:
        text, table = table, rename(table=table, types=undeclared)
        scratch.drop(text)
    typed = zip(columns_of(scratch, table), titles, strict=True)
    return typed_table(scratch, table, [replace(column, title=title) for column, title in typed])


def _number_type(scratch: Scratch, table: Table, column: Column) -> str:
    whole, scale = scratch.row("reading/digits.sql", table=table, column=column)
    for width in _WIDEST_DECIMALS:
        if whole + scale <= width:
            return f"DECIMAL({width}, {scale})"
    # Longer whole numbers are ids, which a double would merge.
    return "DOUBLE" if scale else "VARCHAR"
