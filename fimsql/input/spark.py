"""Open a source on Spark: a DataFrame, a table, a query, or files that the cluster can read."""

import re
from dataclasses import replace
from os import PathLike
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any

from fimsql.engines.dialects import SPARK
from fimsql.engines.scratch import Scratch, Table
from fimsql.engines.spark import (
    SparkEngine,
    is_spark,
    is_stored_table,
    spark_path,
    translated_errors,
)
from fimsql.errors import DatabaseError, InputError, OptionError, spell
from fimsql.input.names import result_columns
from fimsql.input.table import Column, SourceTable, typed_table
from fimsql.options.input import Input

if TYPE_CHECKING:
    from pyspark.sql import DataFrame, SparkSession

_FORMATS = {".parquet": "parquet", ".pq": "parquet", ".orc": "orc", ".dat": "text"}
_FORMATS |= {".csv": "csv", ".tsv": "csv", ".jsonl": "json", ".ndjson": "json"}
_COMPRESSED = (".gz", ".bz2", ".zst")
_TYPES = {"string": "varchar", "char": "varchar", "array": "list"}


def open_on_spark(scratch: Scratch, source: object, options: Input) -> SourceTable:
    assert isinstance(scratch.engine, SparkEngine)
    if (options.header_line or 0) > 1:
        raise unsupported(spell("header_line", options.header_line))
    try:
        with translated_errors():
            frame, format = _frame(scratch.engine.connection, source, options)
            if result_columns(frame.columns) and not (options.item or options.layout):
                raise unsupported("A saved result as the source")
            if format == "text":
                return _open_lines(scratch, frame, options)
            return _open_columns(scratch, frame, format, options)
    except DatabaseError as error:
        raise InputError(f"Cannot read the source. {error}") from error


def unsupported(what: str) -> OptionError:
    return OptionError(f"{what} is not supported on Spark. Reshape the data first, or use DuckDB.")


def _frame(session: "SparkSession", source: Any, options: Input) -> tuple["DataFrame", str | None]:
    """Return the rows, and their format if they are files."""
    if source is None and options.query:
        # Spark would carry out a command as soon as it is parsed.
        return session.sql(f"SELECT * FROM (\n{options.query.rstrip().rstrip(';')}\n)"), None
    if source is None and options.table:
        is_stored = is_stored_table(session, options.table)
        return session.table(options.table), "table" if is_stored else None
    if options.table or options.query:
        raise OptionError(f"On Spark, {spell('table')} or {spell('query')} takes no other source.")
    if is_spark(source, "DataFrame"):
        return source, None
    paths = source if isinstance(source, list | tuple) else [source]
    if not paths or not all(isinstance(path, str | PathLike) and path != "-" for path in paths):
        raise InputError(
            "Spark reads a Spark DataFrame, a table, a query or a path. Make other data into a "
            "DataFrame with spark.createDataFrame, or mine it in DuckDB."
        )
    return _read_files(session, [spark_path(path) for path in paths], options)


def _read_files(
    session: "SparkSession", paths: list[str], options: Input
) -> tuple["DataFrame", str]:
    files = session.read.format("binaryFile").load(paths).inputFiles()
    if not files:
        raise InputError(f"There is no file with data in {paths[0]!r}.")
    suffixes = {_suffix(file) for file in files}
    formats = {_FORMATS.get(suffix) for suffix in suffixes}
    if len(formats) > 1 or not (format := formats.pop()):
        raise InputError(
            f"Spark reads one kind of file at a time, known by its ending: {', '.join(_FORMATS)}. "
            f"Here the endings are {', '.join(map(repr, sorted(suffixes)))}."
        )
    reader = session.read.format(format).option("mode", "FAILFAST")
    if options.encoding:
        reader = reader.option("encoding", options.encoding)
    if format == "csv":
        reader = reader.options(
            header=options.header_line != 0,
            sep=options.delimiter or ("\t" if ".tsv" in suffixes else ","),
            escape='"',
            multiLine=True,
            # Otherwise each file's columns are taken by position, whatever its header says.
            enforceSchema=False,
        )
    return reader.option("mergeSchema", len(paths) > 1).load(paths), format


def _suffix(file: str) -> str:
    path = PurePosixPath(file.lower())
    return (path.with_suffix("") if path.suffix in _COMPRESSED else path).suffix


def _open_lines(scratch: Scratch, frame: "DataFrame", options: Input) -> SourceTable:
    for name in ("where", "encoding"):
        if getattr(options, name):
            raise unsupported(f"{spell(name)} with a .dat file")
    table = scratch.create(
        "lines",
        "input/line_items.sql",
        table=_cleaned(scratch, frame, [Column("value", "line")]),
        separator=options.item_separator or " ",
    )
    columns = [Column("basket", "basket", "bigint"), Column("items", "items", is_list=True)]
    return replace(typed_table(scratch, table, columns), bare=True, filtered=True)


def _open_columns(
    scratch: Scratch, frame: "DataFrame", format: str | None, options: Input
) -> SourceTable:
    """The columns get names of ours, so that no title is ever read as SQL."""
    titles = [title.strip() for title in frame.columns] if format == "csv" else frame.columns
    if format == "csv" and len(titles) == 1 and (mark := re.search("[,;|\t]", titles[0])):
        raise InputError(
            f"The file's one column is called {titles[0]!r}. If those are several, add "
            f"{spell('delimiter', mark[0])}; if the file has no header, {spell('header_line', 0)}."
        )
    names = [f"column_{n}" for n in range(1, len(titles) + 1)]
    columns = list(map(_column, names, titles, frame.schema.fields))
    if format in ("csv", "json"):
        cleaned = _cleaned(scratch, frame.toDF(*names), columns)
        frame = scratch.engine.connection.table(cleaned).toDF(*titles)
    if options.where:
        frame = frame.where(options.where)
    frame = frame.toDF(*names).selectExpr(*map(_plain, columns))
    # Anything but a scan of columns may be costly, or give other rows the second time.
    store = bool(options.where) or format not in ("parquet", "orc", "table")
    opened = typed_table(scratch, _register(scratch, frame), columns, store=store)
    return replace(opened, filtered=True, has_header=options.header_line != 0)


def _cleaned(scratch: Scratch, frame: "DataFrame", columns: list[Column]) -> Table:
    return scratch.view(
        "text", "input/clean_text.sql", table=_register(scratch, frame), columns=columns
    )


def _column(name: str, title: str, field: Any) -> Column:
    element = getattr(field.dataType, "elementType", None)
    kind = (element or field.dataType).typeName()
    return Column(name, title, _TYPES.get(kind, kind), is_list=element is not None)


def _plain(column: Column) -> str:
    """A collation would merge items that differ by case."""
    if column.type != "varchar":
        return column.name
    text = SPARK.spelling("list_type")("STRING") if column.is_list else "STRING"
    return f"CAST({column.name} AS {text}) AS {column.name}"


def _register(scratch: Scratch, frame: "DataFrame") -> Table:
    view = scratch.name("frame")
    scratch.on_close(lambda: scratch.engine.drop(view, None))
    frame.createTempView(view)
    return view
