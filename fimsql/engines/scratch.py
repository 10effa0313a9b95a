"""The temporary tables of one piece of work, dropped together when it ends."""

import itertools
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from shutil import rmtree
from typing import Any, Self

from fimsql.engines.engine import Engine
from fimsql.engines.engine import Table as Table
from fimsql.errors import FimsqlError


class Scratch:
    """Runs templates, and owns whatever they create until `close`."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.closed = False
        self._run = secrets.token_hex(4)
        self._serial = itertools.count(1)
        # A view has None.
        self._rows: dict[Table, int | None] = {}
        self._cleanups: list[Callable[[], object]] = []
        engine.hold()

    def name(self, step: str) -> Table:
        """Return a name that nothing else in the database has."""
        return f"fimsql_{self._run}_{step}_{next(self._serial)}"

    def reserve(self, step: str) -> Table:
        """Name a table that is about to be made, so that it is dropped even after an interrupt."""
        table = self.name(step)
        self._rows[table] = 0
        return table

    def render(self, template: str, /, **values: Any) -> str:
        return self.engine.dialect.render(template, **values)

    def create(self, step: str, template: str, /, **values: Any) -> Table:
        """Store a template's rows as a table."""
        return self.create_counted(step, template, **values)[0]

    def create_counted(self, step: str, template: str, /, **values: Any) -> tuple[Table, int]:
        """Store a template's rows as a table, and say how many there are."""
        table = self.reserve(step)
        self._rows[table] = rows = self.engine.store(table, self.render(template, **values))
        return table, rows

    def accumulate(self, table: Table | None, step: str, template: str, /, **values: Any) -> Table:
        """Add a template's rows to a table, or start one with them."""
        if table is None:
            return self.create(step, template, **values)
        added = self.engine.append(table, self.render(template, **values))
        self._rows[table] = (self._rows[table] or 0) + added
        return table

    def view(self, step: str, template: str, /, **values: Any) -> Table:
        """Name a template's rows without storing them."""
        view = self.name(step)
        self._rows[view] = None
        self.engine.define_view(view, self.render(template, **values))
        return view

    def in_parts(self, table: Table) -> Table:
        """Return a table's rows in a form that all threads share, for heavy work on each row."""
        parts = self.engine.parts_for(self._rows.get(table) or 0)
        return self.view("parts", "in_parts.sql", table=table, parts=parts) if parts > 1 else table

    def rows(self, template: str, /, **values: Any) -> list[tuple[Any, ...]]:
        return self.engine.run(self.render(template, **values))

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
            self.engine.drop(table, self._rows.pop(table))

    def close(self) -> None:
        if self.closed:
            return
        self.closed = True
        # A failed cleanup must not hide the error that led here. In an aborted transaction DROP
        # fails, and the caller's rollback removes the tables.
        for table in reversed(list(self._rows)):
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
