"""Open a table that lies outside DuckDB, and stream in only the columns that a run needs."""

from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace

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
    # The columns of exact numbers, which come as text since Arrow needs one scale for a column.
    numbers: Collection[str] = ()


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
    try:
        with (
            outside.fetch([each.title for each in columns], most) as stream,
            scratch.engine.reading_once(),
        ):
            table = scratch.create(
                "reading/renamed.sql", table=scratch.register(stream), columns=columns, most=most
            )
    except DatabaseError as error:
        raise InputError(f"Cannot read the source. {error}") from None
    types = {
        place: _number_type(scratch, table, column)
        for place, column in enumerate(columns_of(scratch, table))
        if columns[place].title in outside.numbers
    }
    if types:
        text, values = table, {"columns": columns_of(scratch, table), "types": types}
        table = scratch.create("reading/as_numbers.sql", table=text, **values)
        scratch.drop(text)
    titled = zip(columns_of(scratch, table), columns, strict=True)
    return typed_table(scratch, table, [replace(typed, title=each.title) for typed, each in titled])


def _number_type(scratch: Scratch, table: Table, column: Column) -> str:
    whole, scale = scratch.row("reading/digits.sql", table=table, column=column)
    for width in _WIDEST_DECIMALS:
        if whole + scale <= width:
            return f"DECIMAL({width}, {scale})"
    # Longer whole numbers are ids, which a double would merge.
    return "DOUBLE" if scale else "VARCHAR"
