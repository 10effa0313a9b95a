"""Open a table or a query, on the connection itself or in a DuckDB file."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import duckdb

from fimsql.engines.duckdb.dialect import DUCKDB
from fimsql.engines.scratch import Scratch
from fimsql.errors import DatabaseError, InputError, OptionError, did_you_mean, spell
from fimsql.input.files.file import File
from fimsql.input.isolation import reading_files
from fimsql.input.names import listing
from fimsql.input.sources import SeveralTables
from fimsql.input.table import SourceTable, database_columns, typed_table
from fimsql.notices import log
from fimsql.options.input import Input


def open_database_file(scratch: Scratch, files: Sequence[File], options: Input) -> SourceTable:
    if len(files) > 1:
        raise InputError(f"Give one DuckDB file, not {len(files)}.")
    if files[0].origin:
        scratch.engine.reads.databases.add(files[0].origin.absolute())
    return open_database(scratch, options, _attach(scratch, files[0]))


def open_database(scratch: Scratch, options: Input, catalog: str | None = None) -> SourceTable:
    """Open `table` or `query` in an attached catalog, or else wherever the connection looks."""
    if options.query:
        with _looking_in(scratch, catalog):
            scratch.engine.record_reads(_check(scratch, options.query))
            stored = scratch.create("reading/query.sql", query=options.query)
        return typed_table(scratch, stored, database_columns(scratch, stored))
    *name, is_view, file = _find_table(scratch, options.table, catalog)
    table = tuple(name)
    if is_view:
        scratch.engine.record_reads(f"FROM {DUCKDB.ident(table)}")
    else:
        scratch.engine.reads.add_table(Path(file) if file else table[0], *table[1:])
    return typed_table(scratch, table, database_columns(scratch, table))


def _attach(scratch: Scratch, file: File) -> str:
    """Return the file's catalog. The caller's connection may have it open already."""
    path = file.path.resolve()
    for catalog, attached in scratch.rows("reading/attached_files.sql"):
        with suppress(OSError):
            if path.samefile(attached):
                return str(catalog)
    name = scratch.name("database")

    def run(template: str) -> None:
        with reading_files(scratch) as apart:
            apart.rows(template, path=path, catalog=name, writable=False)

    run("attach.sql")
    scratch.on_close(lambda: run("detach.sql"))
    return name


@contextmanager
def _looking_in(scratch: Scratch, catalog: str | None) -> Iterator[None]:
    """Let a query name the catalog's tables plainly."""
    if catalog is None:
        yield
        return
    [before] = scratch.row("reading/search_path.sql")
    scratch.rows("reading/set_search_path.sql", path=DUCKDB.ident((catalog, "main")))
    try:
        yield
    finally:
        with suppress(DatabaseError):
            scratch.rows("reading/set_search_path.sql", path=before)


def _check(scratch: Scratch, query: str) -> str:
    """Return the query if it is one SELECT that binds. Anything else could change the database."""
    try:
        statements = duckdb.extract_statements(query)
        if [statement.type for statement in statements] != [duckdb.StatementType.SELECT]:
            raise OptionError(f"{spell('query')} takes one SELECT statement.")
        scratch.engine.relation(query)
    except (duckdb.Error, DatabaseError) as error:
        raise OptionError(f"{spell('query')} does not work. {error}") from error
    return query


def _find_table(scratch: Scratch, name: str | None, catalog: str | None) -> tuple[Any, ...]:
    tables = scratch.rows("reading/tables.sql", catalog=catalog)
    labels = [table[2] if table[1] == "main" else ".".join(table[1:3]) for table in tables]
    if not tables:
        raise InputError("The database has no tables.")
    if name is None:
        if len(tables) > 1:
            raise SeveralTables(labels)
        log.info("Reading the table %r.", labels[0])
        return tables[0]
    # The tables come in the order in which the database itself would try them.
    for table in tables:
        for parts in (table[2:3], table[1:3], table[:3:2], table[:3]):
            if name.lower() in (".".join(parts).lower(), DUCKDB.ident(parts).lower()):
                return table
    raise InputError(
        f"There is no table {name!r}.{did_you_mean(name, labels)} The tables are {listing(labels)}."
    )
