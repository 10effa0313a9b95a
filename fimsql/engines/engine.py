"""What the driver needs of a database."""

import logging
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from fimsql.engines.dialect import Dialect
from fimsql.engines.reads import Reads
from fimsql.errors import redacted
from fimsql.options.declare import Options

if TYPE_CHECKING:
    from fimsql.engines.scratch import Scratch
    from fimsql.input.table import SourceTable
    from fimsql.options.input import Input
    from fimsql.results.writer import Writer

sql_log = logging.getLogger("fimsql.sql")


def log_statement(statement: str) -> None:
    if sql_log.isEnabledFor(logging.DEBUG):
        sql_log.debug("%s;", redacted(statement))


class Table(str):
    """The unquoted name of a scratch table or view."""

    # How many rows a stored table has.
    rows = 0


# Column names, each with ASC or DESC. No two rows may tie on all of them.
Order = Sequence[tuple[str, str]]


class Engine(ABC):
    """A connection that stays open for as long as anything holds it."""

    dialect: ClassVar[Dialect]
    writer: ClassVar[type["Writer"]]

    def __init__(self, connection: Any, borrowed: bool) -> None:
        self.connection = connection
        self.borrowed = borrowed
        self.reads = Reads()
        self._holders = 0

    @classmethod
    @abstractmethod
    def opened_for(cls, request: Options) -> "Engine":
        """Return an engine on the request's connection, or on a new one with its resources."""

    @staticmethod
    @abstractmethod
    def reader(scratch: "Scratch", source: object, options: "Input") -> "SourceTable":
        """Open a source, which is None if the options name a table or a query."""

    @abstractmethod
    def register(self, view: Table, frame: Any) -> Callable[[], object]:
        """Name its own kind of frame, or an Arrow table. Return the call that forgets it."""

    @abstractmethod
    def run(self, sql: str) -> list[tuple[Any, ...]]:
        """Run one statement and return its rows."""

    @abstractmethod
    def relation(self, sql: str) -> Any:
        """Bind a query without running it, as the engine's own kind of lazy table."""

    @abstractmethod
    def store(self, table: Table, query: str) -> int:
        """Store a query's rows as a temporary table with row ids, and return how many they are."""

    @abstractmethod
    def append(self, table: Table, query: str) -> int:
        """Add a query's rows to a stored table, and return how many they are."""

    @abstractmethod
    def define_view(self, view: Table, query: str) -> None: ...

    @abstractmethod
    def drop(self, table: Table, is_view: bool) -> None:
        """Drop a stored table or a view, if it exists."""

    @abstractmethod
    def column_types(self, table: Table) -> dict[str, str]:
        """Return each column's type as SQL, except that a list's is its elements' and []."""

    def hold(self) -> None:
        self._holders += 1

    def release(self) -> None:
        self._holders -= 1
        if not self._holders and not self.borrowed:
            self._close()

    # An engine overrides those of the following that it has a use for.

    def _close(self) -> None:
        return

    @classmethod
    def require(cls, feature: str, wording: str | None = None) -> None:
        """Refuse by name a feature that this engine lacks. By default it is named as an option."""
        return

    def record_reads(self, query: str) -> None:
        """Add to `reads` the tables and files behind a query of the user's."""
        return

    def apart(self) -> AbstractContextManager["Engine"]:
        """Yield an engine on which a statement may fail freely. It need see no scratch table."""
        return nullcontext(self)

    def temporary_folder(self) -> Path:
        """Make a private folder, which the caller must remove."""
        return Path(tempfile.mkdtemp(prefix="fimsql-"))

    def in_transaction(self) -> bool:
        """Say whether the caller has a transaction open; otherwise each statement has its own."""
        return False

    def parts_for(self, rows: int) -> int:
        """Return into how many scans a table must be split for all threads to work on it."""
        return 1

    def largest_array(self, slots: int) -> int:
        """Return how many of these slots each thread may hold in an array, which cannot spill."""
        return 0

    def grouping_in_arrays(self, slots: int) -> AbstractContextManager[None]:
        """Let GROUP BY use a plain array, if its keys provably fit in `largest_array`."""
        return nullcontext()

    def keeping_order(self) -> AbstractContextManager[None]:
        """Store rows in the source's order, since a basket with no key goes by its row's number."""
        return nullcontext()

    def reading_once(self) -> AbstractContextManager[None]:
        """Never run a statement again, since it would find only what is left of a stream."""
        return nullcontext()

    def plan_as_written(self) -> Callable[[], object]:
        """Join in the written order, hashing the right side, until the result is called."""
        return lambda: None
