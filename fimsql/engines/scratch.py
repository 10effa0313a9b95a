"""The temporary tables of one piece of work, dropped together when it ends."""

import itertools
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from shutil import rmtree
from typing import Any, Self

from fimsql.engines.duckdb import Engine
from fimsql.engines.templates import ident, render
from fimsql.errors import FimsqlError

# The unquoted name of a scratch table or view.
Table = str

# DuckDB gives a thread this many rows of a table at a time, so a shorter table has only one.
ROWS_PER_THREAD = 122_880
WORTH_A_THREAD, MOST_PARTS = 4096, 8
WORTH_DROPPING = 10_000


class Scratch:
    """Runs templates, and owns whatever they create until `close`."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.closed = False
        self._run = secrets.token_hex(4)
        self._serial = itertools.count(1)
        self._kinds: dict[Table, str] = {}
        self._rows: dict[Table, int] = {}
        self._cleanups: list[Callable[[], object]] = []
        engine.hold()

    def name(self, step: str) -> Table:
        """Return a name that nothing else in the database has."""
        return f"fimsql_{self._run}_{step}_{next(self._serial)}"

    def create(self, step: str, template: str, /, **values: Any) -> Table:
        """Store a template's rows as a table."""
        return self.create_counted(step, template, **values)[0]

    def create_counted(self, step: str, template: str, /, **values: Any) -> tuple[Table, int]:
        """Store a template's rows as a table, and say how many there are."""
        table, [(rows,)] = self._define("TABLE", step, render(template, **values))
        self._rows[table] = rows
        return table, rows

    def accumulate(self, table: Table | None, step: str, template: str, /, **values: Any) -> Table:
        """Add a template's rows to a table, or start one with them."""
        if table is None:
            return self.create(step, template, **values)
        [(rows,)] = self.engine.run(f"INSERT INTO {ident(table)}\n{render(template, **values)}")
        self._rows[table] += rows
        return table

    def view(self, step: str, template: str, /, **values: Any) -> Table:
        """Name a template's rows without storing them."""
        return self._define("VIEW", step, render(template, **values))[0]

    def in_parts(self, table: Table) -> Table:
        """Return a table's rows in a form that all threads share, for heavy work on each row."""
        rows = self._rows.get(table, 0)
        parts = min(self.engine.threads, rows // WORTH_A_THREAD, MOST_PARTS)
        if parts < 2 or rows >= 2 * parts * ROWS_PER_THREAD:
            return table
        return self.view("parts", "in_parts.sql", table=table, parts=parts)

    def rows(self, template: str, /, **values: Any) -> list[tuple[Any, ...]]:
        return self.engine.run(render(template, **values))

    def row(self, template: str, /, **values: Any) -> tuple[Any, ...]:
        [row] = self.rows(template, **values)
        return row

    def count(self, table: Table, most: int | None = None) -> int:
        return int(self.row("count_rows.sql", table=table, most=most)[0])

    def folder(self) -> Path:
        """Make a private folder that lasts until `close`."""
        folder = self.engine.temporary_folder()
        self.on_close(lambda: rmtree(folder, ignore_errors=True))
        return folder

    def on_close(self, cleanup: Callable[[], object]) -> None:
        """Call `cleanup` once the tables are dropped."""
        self._cleanups.append(cleanup)

    def drop(self, *tables: Table) -> None:
        for table in tables:
            kind = self._kinds.pop(table)
            # On our own connection a small table costs less to keep, until that closes.
            if self.engine.borrowed or self._rows.get(table, 0) >= WORTH_DROPPING:
                self.engine.run(f"DROP {kind} IF EXISTS {ident(('temp', table))}")

    def close(self) -> None:
        if self.closed:
            return
        self.closed = True
        # A failed cleanup must not hide the error that led here. In an aborted transaction DROP
        # fails, and the caller's rollback removes the tables.
        for table in reversed(list(self._kinds)):
            with suppress(FimsqlError):
                self.drop(table)
        for cleanup in reversed(self._cleanups):
            with suppress(Exception):
                cleanup()
        self.engine.release()

    @contextmanager
    def kept_on_success(self) -> Iterator[Self]:
        """Close only if the block fails; otherwise a result takes the tables over."""
        try:
            yield self
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _define(self, kind: str, step: str, query: str) -> tuple[Table, list[tuple[Any, ...]]]:
        table = self.name(step)
        self._kinds[table] = kind
        return table, self.engine.run(f"CREATE TEMPORARY {kind} {ident(table)} AS\n{query}")
