"""Open Parquet and JSON, which carry their own column names and types."""

import codecs
import json
import logging
import re
from collections.abc import Sequence

from fimsql.engines.dialects import DUCKDB
from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError
from fimsql.input.decoding import as_utf8, tidy_copy
from fimsql.input.files import File
from fimsql.input.isolation import UnreadableFile, reading_files, store_file
from fimsql.input.table import SourceTable, columns_of, describe, typed_table
from fimsql.options.input import Input

log = logging.getLogger("fimsql")

# A line that is a whole list of plain values: a basket, and not the start of an array of rows.
_LINE_OF_ITEMS = re.compile(rb"\s*\[\s*(?![\s\[{]).*\]\s*\n\s*\[")
_NOT_SPACE = re.compile(r"\S")


def open_parquet(scratch: Scratch, patterns: list[str], partitioned: bool) -> SourceTable:
    values = {"patterns": patterns, "partitioned": partitioned}
    with reading_files(scratch) as engine:
        columns = describe(engine, DUCKDB.render("input/read_parquet.sql", **values))
    return typed_table(scratch, scratch.view("file", "input/read_parquet.sql", **values), columns)


def open_json(scratch: Scratch, files: Sequence[File], options: Input) -> SourceTable:
    files = [_without_bom(scratch, as_utf8(scratch, file, options.encoding)) for file in files]
    starts = [_start(file) for file in files]
    if not any(start.strip(b" \t\r\n[]") for start in starts):
        raise InputError(f"{files[0].label} is empty.")
    one_per_line = any(_LINE_OF_ITEMS.match(start) for start in starts)
    try:
        raw = store_file(scratch, "input/read_json.sql", files=files, one_per_line=one_per_line)
    except UnreadableFile as error:
        for file in files:
            _locate_syntax_error(file)
        raise InputError(f"Cannot read {files[0].label}: {error}") from error
    columns = columns_of(scratch, raw)
    if len(columns) == 1 and columns[0].is_list and columns[0].type == "struct":
        # An envelope such as {"orders": [{...}, ...]}.
        raw = scratch.view("records", "input/json_envelope.sql", table=raw, column=columns[0])
        columns = columns_of(scratch, raw)
    _warn_of_mixed_case([column.name for column in columns])
    table = scratch.view("json", "input/json_values.sql", table=raw, columns=columns)
    opened = typed_table(scratch, table, columns_of(scratch, table))
    opened.padded = True
    return opened


def _warn_of_mixed_case(keys: list[str]) -> None:
    """DuckDB reads a key `Item` beside `item` as the further column `Item_1`."""
    by_lower = {key.lower(): key for key in keys}
    for key in keys:
        stem = key.removesuffix("_1")
        if (other := by_lower.get(stem.lower(), stem)) != stem:
            log.warning(
                "The keys %r and %r differ by case and are read as two columns.", other, stem
            )


def _locate_syntax_error(file: File) -> None:
    """Raise for the first fault in a file. DuckDB counts records, and people need the line."""
    text = file.path.read_text(encoding="utf-8", errors="replace")
    decoder, end = json.JSONDecoder(), 0
    try:
        while value := _NOT_SPACE.search(text, end):
            end = decoder.raw_decode(text, value.start())[1]
    except json.JSONDecodeError as error:
        raise InputError(
            f"{file.label}, line {error.lineno}, is not valid JSON: {error.msg}."
        ) from error


def _start(file: File) -> bytes:
    with file.path.open("rb") as stream:
        return stream.read(1 << 16)


def _without_bom(scratch: Scratch, file: File) -> File:
    return tidy_copy(scratch, file) if _start(file).startswith(codecs.BOM_UTF8) else file
