"""Keep a bad file from aborting the open transaction of a caller who lent us a connection."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import DatabaseError, InputError


class UnreadableFile(InputError):
    """DuckDB rejected a file. The message is its own."""


@contextmanager
def reading_files(scratch: Scratch) -> Iterator[Scratch]:
    """Yield a scratch whose statements may fail freely. They see files, but none of our tables."""
    with _blaming_the_file(), scratch.engine.apart() as engine, Scratch(engine) as apart:
        yield apart


def store_file(scratch: Scratch, template: str, /, **values: Any) -> Table:
    """Store the rows that a template reads from files. In a transaction, try it apart first."""
    if scratch.engine.in_transaction():
        with reading_files(scratch) as apart:
            apart.rows("input/rehearse.sql", query=apart.render(template, **values))
    with _blaming_the_file():
        return scratch.create(template, **values)


@contextmanager
def _blaming_the_file() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        raise UnreadableFile(error.reason) from error
