"""Make a pandas frame into one that DuckDB reads whole and right."""

import json
from collections.abc import Collection, Mapping
from typing import Any

from fimsql.engines.duckdb.values import common_type, is_missing

# What pandas calls an object column whose first rows tell the type of all.
_UNIFORM = ("string", "empty", "boolean", "bytes", "floating", "date", "datetime", "time")


def scannable(frame: Any) -> tuple[Any, dict[int, str]]:
    """Return the frame, and by position the SQL types of the columns that were made text.

    DuckDB types an object column from a thousand of its values, and lacks some of pandas' types.
    """
    import pandas

    named = [name for name in frame.index.names if name is not None and name not in frame.columns]
    frame = frame.reset_index(named) if named else frame.copy(deep=False)
    types = {}
    for position, dtype in enumerate(frame.dtypes):
        if dtype.kind in "biuf" and not isinstance(dtype, pandas.SparseDtype):
            continue
        column = given = frame.iloc[:, position]
        if isinstance(dtype, pandas.SparseDtype):
            column = column.sparse.to_dense()
        if isinstance(dtype, pandas.PeriodDtype | pandas.IntervalDtype) or dtype.kind == "c":
            column = column.astype("category")
        if isinstance(column.dtype, pandas.CategoricalDtype):
            column = _plain_categories(column)
        if column.dtype == object and pandas.api.types.infer_dtype(column) not in _UNIFORM:
            written, sql_type = _as_text(column.tolist())
            if sql_type:
                column, types[position] = pandas.Series(written, column.index, object), sql_type
        if column is not given:
            frame.isetitem(position, column)
    return frame, types


def _plain_categories(column: Any) -> Any:
    categories = column.cat.categories
    if categories.dtype.kind in "biufM" or categories.inferred_type == "string":
        return column
    names = list(map(str, categories))
    return (
        column.cat.rename_categories(names)
        if len(set(names)) == len(names)
        else column.astype(object)
    )


def _as_text(cells: list[Any]) -> tuple[list[str | None], str | None]:
    """Return the cells as text and their SQL type, or no type for records, which DuckDB reads."""
    cells = [None if is_missing(cell) else cell for cell in cells]
    if not any(map(_is_collection, cells)):
        values = [cell for cell in cells if cell is not None]
        if any(isinstance(value, Mapping) for value in values):
            return [], None
        sql_type, write = common_type(values)
        return [None if cell is None else str(write(cell)) for cell in cells], sql_type
    lists = [
        [each for each in (cell if _is_collection(cell) else [cell]) if not is_missing(each)]
        for cell in cells
    ]
    values = [value for items in lists for value in items]
    if any(isinstance(value, Mapping) or _is_collection(value) for value in values):
        return [], None
    sql_type, write = common_type(values)
    return [json.dumps([str(write(each)) for each in items]) for items in lists], f"{sql_type}[]"


def _is_collection(value: Any) -> bool:
    return not isinstance(value, str | bytes | Mapping) and isinstance(value, Collection)
