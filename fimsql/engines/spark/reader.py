"""Open a source on Spark: a DataFrame, a table, a query, or files that the cluster can read."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from fimsql.engines.scratch import Scratch
from fimsql.engines.spark.dialect import SPARK
from fimsql.engines.spark.errors import translated_errors, unsupported
from fimsql.engines.spark.files import find_files, hadoop_pattern
from fimsql.engines.spark.frames import files_of, is_spark, is_stored_table
from fimsql.engines.spark.text import SparkText
from fimsql.errors import DatabaseError, InputError, OptionError, spell
from fimsql.input.files.delimited import open_delimited
from fimsql.input.files.file import File
from fimsql.input.files.file_columns import with_file_columns
from fimsql.input.names import result_columns
from fimsql.input.sources import paths_in, refuse_database_options
from fimsql.input.table import Column, SourceTable, named_apart, typed_table
from fimsql.options.input import Input
from fimsql.options.parsers import is_postgres_url

if TYPE_CHECKING:
    from pyspark.sql import DataFrame

_TYPES = {"string": "varchar", "char": "varchar", "array": "list"}


def open_on_spark(scratch: Scratch, source: Any, options: Input) -> SourceTable:
    if is_postgres_url(source):
        raise unsupported("A PostgreSQL source")
    paths = paths_in(source)
    try:
        with translated_errors():
            if paths and "-" not in paths:
                opened = _open_files(scratch, paths, options)
            else:
                opened = _open_frame(scratch, source, options)
    except DatabaseError as error:
        raise InputError(f"Cannot read the source. {error}") from error
    if result_columns(each.title for each in opened.columns) and not (
        options.item or options.layout
    ):
        raise unsupported("A saved result as the source")
    return opened


def _open_frame(scratch: Scratch, source: Any, options: Input) -> SourceTable:
    session, steady = scratch.engine.connection, False
    if source is None and options.query:
        # Spark would carry out a command as soon as it is parsed.
        frame = session.sql(f"SELECT * FROM (\n{options.query.rstrip().rstrip(';')}\n)")
    elif source is None and options.table:
        frame, steady = session.table(options.table), is_stored_table(session, options.table)
    elif is_spark(source, "DataFrame"):
        refuse_database_options(options)
        frame = source
    else:
        raise InputError(
            "Spark reads a Spark DataFrame, a table, a query or a path. Make other data into a "
            "DataFrame with spark.createDataFrame, or mine it in DuckDB."
        )
    if options.condition:
        frame, steady = frame.where(options.condition), False
    _record_reads(scratch, frame)
    columns = _columns(frame)
    # Anything but a scan of columns may be costly, or give other rows the second time.
    table = scratch.register(_plain(frame, columns))
    return replace(typed_table(scratch, table, columns, store=not steady), filtered=True)


def _record_reads(scratch: Scratch, frame: "DataFrame") -> None:
    """The analysed plan names each table in full, also those behind views and in subqueries."""
    explained = scratch.rows("reading/plan.sql", table=scratch.register(frame))
    plan = "\n".join(line for (line,) in explained)
    for name in re.findall(r"SubqueryAlias (\S+\.\S+)", plan):
        scratch.engine.reads.add_table(*name.replace("`", "").split("."))
    # A frame that cannot be planned fails again when it runs, and is reported there.
    with suppress(DatabaseError), translated_errors():
        scratch.engine.reads.add_files(files_of(frame))


def _open_files(scratch: Scratch, paths: list[str], options: Input) -> SourceTable:
    if options.table or options.query:
        raise OptionError(f"On Spark, {spell('table')} or {spell('query')} takes no other source.")
    files = find_files(scratch, paths)
    if files[0].kind == "text":
        opened = open_delimited(scratch, SparkText(scratch, files, options.encoding), options)
    else:
        opened = _open_records(scratch, files, options)
    return with_file_columns(scratch, opened, files, options)


def _open_records(scratch: Scratch, files: list[File], options: Input) -> SourceTable:
    is_json = files[0].kind == "json"
    # Without the recursive lookup Spark would make columns of folders, and 7 of 007.
    reader = scratch.engine.connection.read.format(files[0].kind).options(
        mode="FAILFAST", mergeSchema=True, recursiveFileLookup=True, inferTimestamp=False
    )
    if options.encoding:
        reader = reader.option("encoding", options.encoding)
    frame = reader.load([hadoop_pattern(file.location) for file in files])
    columns = _columns(frame)
    located = _plain(
        frame.select("*", "_metadata.file_path"), [*columns, Column("fimsql_path", "")]
    )
    table = scratch.view(
        "reading/records.sql",
        table=scratch.register(located),
        columns=columns,
        files=files,
        is_text=is_json,
    )
    opened = typed_table(scratch, table, columns, store=is_json)
    return replace(opened, padded=is_json)


def _columns(frame: "DataFrame") -> list[Column]:
    named = named_apart(frame.columns)
    return [_column(each, field.dataType) for each, field in zip(named, frame.schema, strict=True)]


def _column(named: Column, data_type: Any) -> Column:
    element = getattr(data_type, "elementType", None)
    kind = (element or data_type).typeName()
    inner = (element or data_type).fields if kind == "struct" else ()
    fields = tuple(_column(Column(each.name, each.name), each.dataType) for each in inner)
    return replace(named, type=_TYPES.get(kind, kind), is_list=element is not None, fields=fields)


def _plain(frame: "DataFrame", columns: list[Column]) -> "DataFrame":
    """Give the columns our names, and take off any collation, which would merge items."""

    def uncollated(column: Column) -> str:
        name = SPARK.ident(column.name)
        text = SPARK.spelling("list_type")("STRING") if column.is_list else "STRING"
        return f"CAST({name} AS {text}) AS {name}" if column.type == "varchar" else name

    return frame.toDF(*(column.name for column in columns)).selectExpr(*map(uncollated, columns))
