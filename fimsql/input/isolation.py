"""Keep a bad file from aborting the open transaction of a caller who lent us a connection."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from fimsql.engines.dialects import DUCKDB
from fimsql.engines.duckdb import DuckDBEngine
from fimsql.engines.engine import Engine
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import DatabaseError, InputError
from fimsql.options.resources import Resources


class UnreadableFile(InputError):
    """DuckDB rejected a file. The message is its own."""


@contextmanager
def reading_files(scratch: Scratch) -> Iterator[Engine]:
    """Yield an engine that may fail freely. It sees files, but none of our scratch tables."""
    with _blaming_the_file():
        if scratch.engine.borrowed:
            with scratch.engine.connection.cursor() as cursor:
                yield DuckDBEngine(Resources(), cursor)
        else:
            yield scratch.engine


def store_file(scratch: Scratch, template: str, /, **values: Any) -> Table:
    """Store the rows that a template reads from files. In a transaction, try it apart first."""
    if scratch.engine.in_transaction():
        with reading_files(scratch) as engine:
            engine.run(DUCKDB.render("input/rehearse.sql", query=DUCKDB.render(template, **values)))
    with _blaming_the_file():
        return scratch.create("source", template, **values)


@contextmanager
def _blaming_the_file() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        # The rest quotes our own SQL.
        raise UnreadableFile(str(error).partition("\n\nLINE ")[0]) from error
