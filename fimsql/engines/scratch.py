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
        # Each table, and whether it is a view.
        self._made: dict[Table, bool] = {}
        self._cleanups: list[Callable[[], object]] = []
        engine.hold()

    def name(self, step: str) -> Table:
        """Return a name that is new in the database. A template's name serves as a step."""
        return Table(f"fimsql_{self._run}_{Path(step).stem}_{next(self._serial)}")

    def reserve(self, step: str, *, is_view: bool = False) -> Table:
        """Name a table that is about to be made, so that it is dropped even after an interrupt."""
        table = self.name(step)
        self._made[table] = is_view
        return table

    def render(self, template: str, /, **values: Any) -> str:
        return self.engine.dialect.render(template, **values)

    def create(self, template: str, /, **values: Any) -> Table:
        """Store a template's rows as a table."""
        table = self.reserve(template)
        table.rows = self.engine.store(table, self.render(template, **values))
        return table

    def accumulate(self, table: Table | None, template: str, /, **values: Any) -> Table:
        """Add a template's rows to a table, or start one with them."""
        if table is None:
            return self.create(template, **values)
        table.rows += self.engine.append(table, self.render(template, **values))
        return table

    def view(self, template: str, /, **values: Any) -> Table:
        """Name a template's rows without storing them."""
        view = self.reserve(template, is_view=True)
        self.engine.define_view(view, self.render(template, **values))
        return view

    def register(self, frame: object) -> Table:
        """Name a frame of the engine's own kind, or one that it can scan."""
        view = self.name("frame")
        self.on_close(self.engine.register(view, frame))
        return view

    def copy(self, table: Table) -> Table:
        return self.create("select.sql", table=table)

    def in_parts(self, table: Table) -> Table:
        """Return a table's rows in a form that all threads share, for heavy work on each row."""
        parts = self.engine.parts_for(table.rows)
        return self.view("in_parts.sql", table=table, parts=parts) if parts > 1 else table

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
            self.engine.drop(table, self._made.pop(table))

    def close(self) -> None:
        if self.closed:
            return
        self.closed = True
        # A failed cleanup must not hide the error that led here. In an aborted transaction DROP
        # fails, and the caller's rollback removes the tables.
        for table in reversed(list(self._made)):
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
