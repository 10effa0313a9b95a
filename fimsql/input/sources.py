"""Tell what kind of source the caller gave, and open it."""

import os
from collections.abc import Iterable

from fimsql.engines.scratch import Scratch
from fimsql.engines.spark import SparkEngine, is_spark
from fimsql.errors import InputError, OptionError, spell
from fimsql.input.database import open_database, open_database_file
from fimsql.input.delimited import open_delimited
from fimsql.input.files import find_files
from fimsql.input.frames import is_frame, open_frame
from fimsql.input.lists import open_lists
from fimsql.input.spark import open_on_spark
from fimsql.input.spreadsheet import sheet_as_csv
from fimsql.input.structured import open_json, open_parquet
from fimsql.input.table import SourceTable
from fimsql.input.urls import download, is_parquet_url, is_url, require_extension
from fimsql.options.input import Input


def open_source(scratch: Scratch, source: object, options: Input) -> SourceTable:
    if source is None and not (options.table or options.query):
        raise OptionError(f"Give a source, or {spell('table')} or {spell('query')}.")
    if isinstance(scratch.engine, SparkEngine):
        return open_on_spark(scratch, source, options)
    # JSON, streams and queries are stored now, before it is known whether they have a key.
    with scratch.engine.keeping_order():
        return _open(scratch, source, options)


def _open(scratch: Scratch, source: object, options: Input) -> SourceTable:
    if source is None:
        return open_database(scratch, options)
    if paths := _as_paths(source):
        return _open_paths(scratch, paths, options)
    _refuse(options, "table", "query")
    if not is_frame(source):
        # One of our own results, such as generated baskets.
        source = getattr(source, "relation", source)
    if is_spark(source, "DataFrame"):
        raise InputError(
            "Only frequent_itemsets and association_rules run on Spark. For the rest, bring the "
            "rows here with toArrow()."
        )
    if is_frame(source):
        return open_frame(scratch, source)
    if isinstance(source, Iterable) and not isinstance(source, bytes):
        return open_lists(scratch, source)
    raise InputError(
        f"A source cannot be of type {type(source).__name__}. Give a path, a DuckDB relation, "
        "a pandas, Polars or Arrow frame, or a list of baskets."
    )


def _as_paths(source: object) -> list[str]:
    parts = source if isinstance(source, list | tuple) else [source]
    paths = [os.fspath(part) for part in parts if isinstance(part, str | os.PathLike)]
    return paths if len(paths) == len(parts) else []


def _open_paths(scratch: Scratch, paths: list[str], options: Input) -> SourceTable:
    if all(map(is_parquet_url, paths)):
        _refuse(options, "table", "query")
        with require_extension(paths[0]):
            return open_parquet(scratch, paths, partitioned=any("*" in url for url in paths))
    files = [
        file for path in paths for file in (download if is_url(path) else find_files)(scratch, path)
    ]
    kind = files[0].kind
    if other := next((file for file in files if file.kind != kind), None):
        raise InputError(
            f"{files[0].label} and {other.label} are different kinds of file. "
            "Pick one kind with a pattern such as '*.csv'."
        )
    if kind != "duckdb":
        _refuse(options, "query", *([] if kind == "spreadsheet" else ["table"]))
    match kind:
        case "duckdb":
            opened = open_database_file(scratch, files, options)
        case "parquet":
            patterns = [file.pattern for file in files]
            opened = open_parquet(scratch, patterns, any(file.partitions for file in files))
        case "json":
            opened = open_json(scratch, files, options)
        case "spreadsheet":
            sheets = [sheet_as_csv(scratch, file, options) for file in files]
            opened = open_delimited(scratch, sheets, options)
        case _:
            opened = open_delimited(scratch, files, options)
    opened.files = [file.origin for file in files if file.origin]
    return opened


def _refuse(options: Input, *names: str) -> None:
    for name in names:
        if getattr(options, name):
            raise OptionError(
                f"{spell(name)} picks rows from a database, and this source is not one. "
                f"To filter it, use {spell('where')}."
            )
