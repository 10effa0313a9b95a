"""Open a source with the engine's reader."""

import os
from collections.abc import Sequence

from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError, OptionError, spell
from fimsql.input.names import listing
from fimsql.input.table import SourceTable
from fimsql.options.input import Input


class SeveralTables(InputError):
    """No table was named, and there is a choice. `option` is the one that names it."""

    def __init__(self, tables: Sequence[str], option: str = "table") -> None:
        self.tables = tables
        super().__init__(
            f"The database has the tables {listing(tables)}. Name one with {spell(option)}."
        )


def open_source(scratch: Scratch, source: object, options: Input) -> SourceTable:
    if source is None and not (options.table or options.query):
        raise OptionError(f"Give a source, or {spell('table')} or {spell('query')}.")
    # One of our own results, such as generated baskets, brings its rows and what it has read.
    if as_source := getattr(type(source), "as_source", None):
        source = as_source(source, scratch.engine.reads)
    opened = scratch.engine.reader(scratch, source, options)
    if options.file_column and not opened.files:
        raise OptionError(f"{spell('file_column')} needs a source of files. Leave it out.")
    return opened


def paths_in(source: object) -> list[str]:
    """Return the paths that a source consists of, if it does."""
    parts = source if isinstance(source, list | tuple) else [source]
    paths = [os.fspath(part) for part in parts if isinstance(part, str | os.PathLike)]
    return paths if len(paths) == len(parts) else []


def refuse_database_options(options: Input, *, sheets: bool = False) -> None:
    """Raise for the options that pick rows from a database. `table` can also pick a sheet."""
    for name in ("query",) if sheets else ("table", "query"):
        if getattr(options, name):
            raise OptionError(
                f"{spell(name)} picks rows from a database, and this source is not one. "
                f"To filter it, use {spell('where')}."
            )
