"""Open DuckDB relations and pandas, Polars and Arrow frames, without a copy where possible."""

from dataclasses import dataclass, replace
from typing import Any

import duckdb

from fimsql.engines.duckdb import translated_errors
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import DatabaseError, InputError
from fimsql.input.table import SourceTable, columns_of, typed_table


@dataclass
class _Stream:
    """Shows DuckDB only an object's Arrow stream, which any database can read."""

    source: Any

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self.source.__arrow_c_stream__(requested_schema)


def is_frame(source: object) -> bool:
    if type(source).__name__ == "Series":
        return False
    return hasattr(source, "__arrow_c_stream__") or _library(source) in ("polars", "pyarrow")


def open_frame(scratch: Scratch, frame: Any) -> SourceTable:
    if isinstance(frame, duckdb.DuckDBPyRelation):
        return _open_relation(scratch, frame)
    if _library(frame) == "pandas":
        frame = _plain_pandas(frame)
    table = _register(scratch, frame)
    if not hasattr(frame, "shape") and type(frame).__name__ != "FileSystemDataset":
        # A stream can be read only once, and a lazy frame would be computed at each scan.
        table = scratch.create("stream", "input/select.sql", table=table, columns=[])
    columns = columns_of(scratch, table)
    if len(getattr(frame, "shape", ())) == 2:
        # DuckDB renames a column that differs from another by case alone.
        names = frame.column_names if _library(frame) == "pyarrow" else frame.columns
        titles = zip(columns, names, strict=True)
        columns = [replace(column, title=str(title)) for column, title in titles]
    return typed_table(scratch, table, columns)


def _open_relation(scratch: Scratch, relation: duckdb.DuckDBPyRelation) -> SourceTable:
    try:
        table = _register(scratch, relation)
        return typed_table(scratch, table, columns_of(scratch, table), store=True)
    except (InputError, DatabaseError):
        # It belongs to another connection, whose tables this one cannot see.
        return open_frame(scratch, _Stream(relation))


def _register(scratch: Scratch, frame: object) -> Table:
    name, connection = scratch.name("frame"), scratch.engine.connection
    try:
        with translated_errors():
            connection.register(name, frame)
    except (DatabaseError, ImportError) as error:
        raise InputError(f"Cannot read the {type(frame).__name__}: {error}") from error
    scratch.on_close(lambda: connection.unregister(name))
    return name


def _plain_pandas(frame: Any) -> Any:
    """Make a named index into columns and sparse columns dense, which is all that DuckDB reads."""
    named = [name for name in frame.index.names if name is not None and name not in frame.columns]
    if named:
        frame = frame.reset_index(named)
    sparse = [name for name, dtype in frame.dtypes.items() if str(dtype).startswith("Sparse")]
    if sparse:
        frame = frame.copy(deep=False)
        for name in sparse:
            frame[name] = frame[name].sparse.to_dense()
    return frame


def _library(source: object) -> str:
    return type(source).__module__.partition(".")[0]
