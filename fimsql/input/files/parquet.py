"""Open Parquet files, which are scanned in place."""

from collections.abc import Sequence

from fimsql.engines.scratch import Scratch
from fimsql.input.files.file import File
from fimsql.input.isolation import reading_files
from fimsql.input.table import FILE_NUMBER, SourceTable, describe, typed_table


def open_parquet(scratch: Scratch, files: Sequence[File], numbered: bool) -> SourceTable:
    """With `numbered`, the rows also have FILE_NUMBER."""
    values = {"files": files, "numbered": numbered}
    with reading_files(scratch) as apart:
        columns = describe(apart.engine, apart.render("input/files/read_parquet.sql", **values))
    table = scratch.view("input/files/read_parquet.sql", **values)
    return typed_table(scratch, table, [each for each in columns if each.name != FILE_NUMBER.name])
