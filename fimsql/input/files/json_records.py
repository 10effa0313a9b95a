"""Open JSON and JSON Lines: records, lists of items, or one document that holds the records."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError
from fimsql.input.files.decoding import as_utf8
from fimsql.input.files.file import File
from fimsql.input.files.formats import start_of
from fimsql.input.isolation import UnreadableFile, store_file
from fimsql.input.names import names_basket, names_item, result_columns
from fimsql.input.table import FILE_NUMBER, Column, SourceTable, columns_of, typed_table
from fimsql.notices import log
from fimsql.options.input import Input

# A line that is a whole list of plain values: a basket, and not the start of an array of rows.
_LINE_OF_ITEMS = re.compile(rb"\s*\[\s*(?![\s\[{]).*\]\s*\n\s*\[")
# An array, or a record with another on the next line.
_MANY_VALUES = re.compile(rb"\s*(\[|\{.*\}\s*\n\s*\{)")
_NOT_SPACE = re.compile(r"\S")
# DuckDB takes the size of the largest JSON value as 32 bits.
_USUAL_VALUE_BYTES, _MOST_VALUE_BYTES = 16 << 20, 2**32 - 1
# The types that DuckDB makes of strings, where "10:30" would equal "10:30:00".
_FROM_STRINGS = "(TIME|TIMESTAMP)( WITH TIME ZONE|_NS)?|DATE|UUID"


class NoRecords(InputError):
    """The JSON has no rows, and so no columns either."""


def open_json(scratch: Scratch, files: Sequence[File], options: Input) -> SourceTable:
    files = [as_utf8(scratch, file, options.encoding) for file in files]
    starts = {number: start_of(file) for number, file in enumerate(files)}
    filled = {
        number: files[number] for number, start in starts.items() if start.strip(b" \t\r\n[]")
    }
    if not filled:
        raise NoRecords(f"{files[0].label} is empty.")
    documents = [
        f.path.stat().st_size for n, f in filled.items() if not _MANY_VALUES.match(starts[n])
    ]
    reading = {
        "files": filled,
        "one_per_line": any(map(_LINE_OF_ITEMS.match, starts.values())),
        "value_bytes": min(max([_USUAL_VALUE_BYTES, *documents]), _MOST_VALUE_BYTES),
    }
    try:
        raw = store_file(scratch, "input/files/read_json.sql", types=None, **reading)
    except UnreadableFile as error:
        for file in files:
            _locate_syntax_error(file)
        raise InputError(f"Cannot read {files[0].label}: {error}") from error
    raw = _as_written(scratch, raw, reading)
    columns = _own_columns(scratch, raw)
    lists = [column for column in columns if column.is_list and column.type == "struct"]
    # Beside "orders" there may be "errors".
    lists = [each for each in lists if names_basket(each.name.removesuffix("s"))] or lists
    if len(lists) == 1 and _is_envelope(scratch, raw, columns, lists[0], len(filled)):
        raw = scratch.view("input/files/json_envelope.sql", table=raw, column=lists[0])
        columns = _own_columns(scratch, raw)
    _warn_of_mixed_case([column.name for column in columns])
    table = scratch.view("input/files/json_values.sql", table=raw, columns=columns)
    return replace(typed_table(scratch, table, _own_columns(scratch, table)), padded=True)


def _as_written(scratch: Scratch, raw: Table, reading: dict[str, object]) -> Table:
    """Read again as text whatever DuckDB gave a type in which different values can be equal."""
    types = scratch.engine.column_types(raw)
    del types[FILE_NUMBER.name]
    if result_columns(types) and "DOUBLE[]" in types.values():
        exact = {name: "VARCHAR" if type == "DOUBLE[]" else type for name, type in types.items()}
        return store_file(scratch, "input/files/read_json_result.sql", types=exact, **reading)
    doubles = [
        name for name, type in types.items() if "DOUBLE" in type and not result_columns(types)
    ]
    rounded = doubles and scratch.rows("input/files/rounded_number.sql", table=raw, columns=doubles)
    # A field's name is in quotes or before a space.
    lossy = re.compile(rf'("[^"]*")|\b({_FROM_STRINGS}{"|DOUBLE" * bool(rounded)})(?=[\[,)]|$)')
    exact = {name: lossy.sub(lambda m: m[1] or "VARCHAR", type) for name, type in types.items()}
    if exact == types:
        return raw
    scratch.drop(raw)
    return store_file(scratch, "input/files/read_json.sql", types=exact, **reading)


def _own_columns(scratch: Scratch, table: Table) -> list[Column]:
    return [column for column in columns_of(scratch, table) if column.name != FILE_NUMBER.name]


def _is_envelope(
    scratch: Scratch, raw: Table, columns: list[Column], records: Column, files: int
) -> bool:
    """Tell {"count": 2, "orders": [...]} from one order with its items."""
    one_a_file = scratch.count(raw, most=files + 1) == files
    if len(columns) == 1:
        return one_a_file or not names_item(records.name)
    is_order = names_item(records.name) or any(names_basket(column.name) for column in columns)
    return one_a_file and not is_order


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
