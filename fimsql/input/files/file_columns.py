"""The columns that come from where a row is stored: `key=value` folders, and the file's name."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import PurePath

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import OptionError, spell
from fimsql.input.files.file import File
from fimsql.input.table import FILE_NUMBER, Column, SourceTable
from fimsql.options.input import Input


def needs_file_numbers(files: Sequence[File], options: Input) -> bool:
    return len(files) > 1 or bool(files[0].partitions or options.file_column)


def with_file_columns(
    scratch: Scratch, opened: SourceTable, files: Sequence[File], options: Input
) -> SourceTable:
    """Add the columns. Where a file has a column of a folder's name, the file's own is right."""
    if not needs_file_numbers(files, options):
        return opened
    names = _short_names(files)
    taken = {column.title.lower() for column in opened.columns}
    keys = dict.fromkeys(key for file in files for key in file.partitions)
    added: dict[Column, Sequence[str | None]] = {
        Column(key, key): [file.partitions.get(key) for file in files]
        for key in keys
        if key.lower() not in taken
    }
    if title := options.file_column:
        if title.lower() in {*taken, *map(str.lower, keys)}:
            raise OptionError(
                f"The source has a column {title!r} already. "
                f"Give {spell('file_column')} another name."
            )
        added[Column(title, title, is_spare=True)] = names

    def first_rows() -> list[list[str | None]]:
        return [[*row, *(values[0] for values in added.values())] for row in opened.rows]

    def load(wanted: Sequence[Column], untrimmed: Collection[Column] = ()) -> Table:
        own = [column for column in wanted if column not in added]
        joined = {column: added[column] for column in wanted if column in added}
        if not joined:
            return opened.load(own, untrimmed)
        table = opened.load(list(dict.fromkeys([*own, FILE_NUMBER])), untrimmed)
        return scratch.view("input/files/file_columns.sql", table=table, columns=joined)

    columns = [*opened.columns, *added]
    return replace(opened, columns=columns, first_rows=first_rows, load=load, files=names)


def _short_names(files: Sequence[File]) -> list[str]:
    """Return the files' paths without the folders that all of them share."""
    paths = [PurePath(file.name).parts for file in files]
    levels = zip(*(path[:-1] for path in paths), strict=False)
    shared = len(list(takewhile(lambda folders: len(set(folders)) == 1, levels)))
    return ["/".join(path[shared:]) for path in paths]
