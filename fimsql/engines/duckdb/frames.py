"""Open DuckDB relations and pandas, Polars and Arrow frames, without a copy where possible."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import duckdb

from fimsql.engines.duckdb.lineage import record_relation
from fimsql.engines.duckdb.pandas_frames import scannable
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import DatabaseError, InputError
from fimsql.input.table import SourceTable, bare_table, columns_of, database_columns, typed_table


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
    types: dict[int, str] = {}
    if _library(frame) == "pandas":
        frame, types = scannable(frame)
    scratch.engine.reads.add_files(_files_behind(frame))
    table = _register(scratch, frame)
    if types:
        values = {"table": table, "columns": columns_of(scratch, table), "types": types}
        table = scratch.view("reading/typed_columns.sql", **values)
    if not hasattr(frame, "shape") and type(frame).__name__ != "FileSystemDataset":
        # A stream can be read only once, and a lazy frame would be computed at each scan.
        with scratch.engine.reading_once():
            table = scratch.create("select.sql", table=table)
    columns = columns_of(scratch, table)
    if len(getattr(frame, "shape", ())) == 2:
        # DuckDB renames a column that differs from another by case alone.
        names = frame.column_names if _library(frame) == "pyarrow" else frame.columns
        titles = zip(columns, names, strict=True)
        columns = [replace(column, title=str(title)) for column, title in titles]
    return typed_table(scratch, table, columns)


def _open_relation(scratch: Scratch, relation: duckdb.DuckDBPyRelation) -> SourceTable:
    record_relation(scratch, relation)
    try:
        table = _register(scratch, relation)
        return typed_table(scratch, table, database_columns(scratch, table), store=True)
    except (InputError, DatabaseError):
        # It belongs to another connection, whose tables this one cannot see.
        return open_frame(scratch, _Stream(relation))


def _register(scratch: Scratch, frame: object) -> Table:
    try:
        return scratch.register(frame)
    except (DatabaseError, ImportError) as error:
        raise InputError(f"Cannot read the {type(frame).__name__}: {error}") from error


def open_sparse_matrix(scratch: Scratch, matrix: Any) -> SourceTable:
    """Each row is a basket, and holds the numbers of the columns in which it is above 0."""
    if matrix.ndim != 2:
        raise InputError("A sparse matrix needs a row for each basket and a column for each item.")
    rows, items = (matrix.tocsr() > 0).nonzero()
    cells = _register(scratch, {"position": rows, "item": items})
    values = {"cells": cells, "baskets": matrix.shape[0]}
    return bare_table(scratch, scratch.create("reading/matrix_rows.sql", **values))


def _files_behind(frame: Any) -> list[Path]:
    """Return the files that an Arrow dataset or a lazy Polars frame has yet to read."""
    if type(frame).__name__ == "FileSystemDataset":
        return list(map(Path, frame.files))
    if type(frame).__name__ != "LazyFrame":
        return []
    files: list[Path] = []
    # Of several files the plan names only the first, so its siblings stand for the others.
    for first, others in re.findall(
        r"SCAN \[(.*?)(, \.\.\. \d+ other sources)?\]", frame.explain()
    ):
        paths = [Path(each) for each in first.split(", ")]
        files += paths[0].parent.glob(f"*{paths[0].suffix}") if others else paths
    return files


def _library(source: object) -> str:
    return type(source).__module__.partition(".")[0]
