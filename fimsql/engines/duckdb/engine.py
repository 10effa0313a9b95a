"""Run SQL on DuckDB, on a connection of our own or on one that the caller lends."""

import shutil
import sys
import tempfile
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import duckdb

from fimsql.engines.duckdb.dialect import DUCKDB
from fimsql.engines.duckdb.errors import OutOfMemory, translated_errors
from fimsql.engines.duckdb.lineage import record_query
from fimsql.engines.duckdb.reader import open_in_duckdb
from fimsql.engines.duckdb.writer import DuckDBWriter
from fimsql.engines.engine import Engine, Table, log_statement
from fimsql.errors import FimsqlError, OptionError, spell
from fimsql.options.declare import Options
from fimsql.options.resources import Resources

Outcome = TypeVar("Outcome")
_own_connections: weakref.WeakSet[duckdb.DuckDBPyConnection] = weakref.WeakSet()

# What our SQL takes for granted, by the setting that could change it.
ASSUMPTIONS = {
    "default_collation": "current_setting('default_collation') = ''",
    "default_order": "list_sort([2, 1])[1] = 1",
    "ieee_floating_point_ops": "current_setting('ieee_floating_point_ops')",
    "integer_division": "1 / 2 > 0",
}
NEEDED_OPTIMIZERS = {
    "column_lifetime",
    "cte_inlining",
    "filter_pushdown",
    "statistics_propagation",
    "unused_columns",
}
# DuckDB gives a thread this many rows of a table at a time, so a shorter table has only one.
ROWS_PER_THREAD = 122_880
WORTH_A_THREAD, MOST_PARTS = 4096, 8
WORTH_DROPPING = 10_000
BYTES_PER_ARRAY_SLOT = 32  # A count and a flag, with room to spare.


class DuckDBEngine(Engine):
    dialect = DUCKDB
    reader = staticmethod(open_in_duckdb)
    writer = DuckDBWriter
    connection: duckdb.DuckDBPyConnection

    def __init__(
        self, resources: Resources, connection: duckdb.DuckDBPyConnection | None = None
    ) -> None:
        borrowed = connection is not None
        self._spill: str | None = None
        self._in_order = self._is_streaming = False
        if connection is None:
            self._spill = spill = tempfile.mkdtemp(prefix="fimsql-", dir=resources.temp_dir)
            connection = _connect(resources, spill)
            # A relation keeps its connection alive, so the folder lasts as long as it is needed.
            self._remove_spill = weakref.finalize(connection, shutil.rmtree, spill, True)
        else:
            # A proxy, such as dbt's `session`, forwards to the connection behind it.
            connection = getattr(getattr(connection, "sql", None), "__self__", connection)
            _check_borrowed(connection, resources)
        super().__init__(connection, borrowed)

    @classmethod
    def opened_for(cls, request: Options) -> Engine:
        resources = request if isinstance(request, Resources) else Resources()
        return cls(resources, getattr(request, "connection", None))

    def register(self, view: Table, frame: Any) -> Callable[[], object]:
        with translated_errors():
            self.connection.register(view, frame)
        return lambda: self.connection.unregister(view)

    def record_reads(self, query: str) -> None:
        record_query(self.reads, lambda sql: self.connection.sql(sql).fetchall()[0][0], query)

    @contextmanager
    def apart(self) -> Iterator[Engine]:
        if not self.borrowed:
            yield self
            return
        with self.connection.cursor() as cursor:
            yield DuckDBEngine(Resources(), cursor)

    def run(self, sql: str) -> list[tuple[Any, ...]]:
        log_statement(sql)
        return self.within_memory(lambda: self.connection.execute(sql).fetchall())

    def store(self, table: Table, query: str) -> int:
        return int(self.run(f"CREATE TEMPORARY TABLE {DUCKDB.ident(table)} AS\n{query}")[0][0])

    def append(self, table: Table, query: str) -> int:
        return int(self.run(f"INSERT INTO {DUCKDB.ident(table)}\n{query}")[0][0])

    def define_view(self, view: Table, query: str) -> None:
        self.run(f"CREATE TEMPORARY VIEW {DUCKDB.ident(view)} AS\n{query}")

    def drop(self, table: Table, is_view: bool) -> None:
        # On our own connection a small table costs less to keep, until that closes.
        if self.borrowed or table.rows >= WORTH_DROPPING:
            kind = "VIEW" if is_view else "TABLE"
            self.run(f"DROP {kind} IF EXISTS {DUCKDB.ident(('temp', table))}")

    def within_memory(self, query: Callable[[], Outcome]) -> Outcome:
        """Run a query. If memory runs out, run it again in the slow way that needs least."""
        try:
            with translated_errors():
                return query()
        except OutOfMemory:
            # The settings and the aborted transaction would be the caller's.
            if self.borrowed or self._is_streaming:
                raise
        # Left alone, a large sort starts to spill too late, and each thread buffers its output.
        with translated_errors():
            threads = self.threads
            self.connection.execute("SET threads = 1; SET debug_force_external = true")
            try:
                return query()
            finally:
                with suppress(duckdb.Error):
                    self.connection.execute(f"RESET debug_force_external; SET threads = {threads}")

    def relation(self, sql: str) -> duckdb.DuckDBPyRelation:
        """A failure here leaves a caller's transaction intact."""
        with translated_errors():
            return self.connection.sql(sql)

    def column_types(self, table: Table) -> dict[str, str]:
        relation = self.relation(f"FROM {DUCKDB.ident(table)}")
        return dict(zip(relation.columns, map(str, relation.types), strict=True))

    @cached_property
    def threads(self) -> int:
        return int(self.relation("SELECT current_setting('threads')").fetchall()[0][0])

    def parts_for(self, rows: int) -> int:
        parts = min(self.threads, rows // WORTH_A_THREAD, MOST_PARTS)
        return parts if rows < 2 * parts * ROWS_PER_THREAD else 1

    def largest_array(self, slots: int) -> int:
        return min(slots, self._bytes_for_each_thread // BYTES_PER_ARRAY_SLOT)

    @cached_property
    def _bytes_for_each_thread(self) -> int:
        # No limit is written in a unit that cannot be parsed.
        [(limit,)] = self.run("SELECT try(parse_formatted_bytes(current_setting('memory_limit')))")
        return int((limit or sys.maxsize) // self.threads)

    def in_transaction(self) -> bool:
        ask = "SELECT txid_current()"
        return self.borrowed and self.run(ask) == self.run(ask)

    @contextmanager
    def grouping_in_arrays(self, slots: int) -> Iterator[None]:
        # A failure would abort a transaction, and then the setting could not be put back.
        is_locked = "SELECT current_setting('lock_configuration')"
        if self.in_transaction() or (self.borrowed and self.run(is_locked)[0][0]):
            yield
            return
        ask = "SELECT current_setting('perfect_ht_threshold')"
        before = self.run(ask)
        bits = max(self.largest_array(slots).bit_length() - 1, 0)
        self.run(f"SET SESSION perfect_ht_threshold = {bits}")
        try:
            yield
        finally:
            with suppress(FimsqlError):
                self.run("RESET SESSION perfect_ht_threshold")
                if self.run(ask) != before:
                    self.run(f"SET SESSION perfect_ht_threshold = {before[0][0]}")

    @contextmanager
    def keeping_order(self) -> Iterator[None]:
        # A borrowed connection does by default, and is not ours to change.
        if self.borrowed or self._in_order:
            yield
            return
        self.run("SET preserve_insertion_order = true")
        self._in_order = True
        try:
            yield
        finally:
            self._in_order = False
            with suppress(FimsqlError):
                self.run("SET preserve_insertion_order = false")

    @contextmanager
    def reading_once(self) -> Iterator[None]:
        self._is_streaming = True
        try:
            yield
        finally:
            self._is_streaming = False

    def plan_as_written(self) -> Callable[[], object]:
        """The planner cannot foresee how an unnest or a sibling join multiplies rows, and on small
        levels it takes longer than they do. The setting is global, so a caller's stays as it is.
        """
        if self.borrowed:
            return lambda: None
        passes = {name for (name,) in self.run("FROM duckdb_optimizers()")} - NEEDED_OPTIMIZERS
        self.run(f"SET disabled_optimizers = {DUCKDB.literal(','.join(sorted(passes)))}")
        return lambda: self.run("RESET disabled_optimizers")

    def temporary_folder(self) -> Path:
        return Path(tempfile.mkdtemp(prefix="fimsql-", dir=self._spill))

    def _close(self) -> None:
        with suppress(duckdb.Error):
            self.connection.close()
        self._remove_spill()


def machine_memory() -> int:
    """Return the bytes of RAM, on any system. DuckDB's default limit is 80% of them."""
    with duckdb.connect() as connection:
        ask = "SELECT parse_formatted_bytes(current_setting('memory_limit'))"
        return int(connection.sql(ask).fetchall()[0][0] / 0.8)


def interrupt_queries() -> None:
    """From another thread, stop whatever is running on the connections that we opened."""
    for connection in list(_own_connections):
        with suppress(duckdb.Error):
            connection.interrupt()


def _connect(resources: Resources, spill: str) -> duckdb.DuckDBPyConnection:
    config: dict[str, Any] = {
        "temp_directory": spill,
        "threads": resources.threads,
        "memory_limit": resources.memory_limit,
        "preserve_insertion_order": False,
        "autoinstall_known_extensions": False,
        # Otherwise a mistyped table name could resolve to one of our own variables.
        "python_enable_replacements": False,
    }
    with translated_errors():
        connection = duckdb.connect(config={k: v for k, v in config.items() if v is not None})
        connection.execute("SET enable_progress_bar = false")
    _own_connections.add(connection)
    return connection


def _check_borrowed(connection: object, resources: Resources) -> None:
    if not isinstance(connection, duckdb.DuckDBPyConnection):
        raise OptionError(
            f"connection takes what duckdb.connect() returns, not {type(connection).__name__}. "
            "An ADBC connection is a source. "
            "Only mining, related_items, evaluate and compare also take a SparkSession."
        )
    with translated_errors():
        [outcomes] = connection.sql(f"SELECT {', '.join(ASSUMPTIONS.values())}").fetchall()
    for name, holds in zip(ASSUMPTIONS, outcomes, strict=True):
        if not holds:
            raise OptionError(
                f"Your connection's {name} would change the results. Run RESET {name} on it first."
            )
    for name in resources.connection_options():
        raise OptionError(
            f"{spell(name)} would change the whole database behind your connection. "
            "Leave it out, and SET it on the connection yourself."
        )
