"""Run SQL on Spark. A stored table is a view of a local checkpoint, which cuts its lineage."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from fimsql.engines.engine import Engine, Table, log_statement
from fimsql.engines.spark.dialect import SPARK
from fimsql.engines.spark.errors import require, translated_errors
from fimsql.engines.spark.frames import is_spark
from fimsql.engines.spark.reader import open_on_spark
from fimsql.engines.spark.session import session_for
from fimsql.engines.spark.writer import SparkWriter
from fimsql.options.declare import Options
from fimsql.options.requests import OnEngine

if TYPE_CHECKING:
    from pyspark.sql import DataFrame, SparkSession
    from pyspark.sql.types import DataType

# A table this short is one partition, on which a statement needs no shuffle.
ROWS_IN_ONE_TASK = 50_000
# A Connect client cannot ask how many cores there are.
ASSUMED_CORES = 64
# monotonically_increasing_id keeps the partition's number above this many bits.
ROW_BITS = 33


class SparkEngine(Engine):
    """It changes no setting of the session, and never stops it."""

    dialect = SPARK
    reader = staticmethod(open_on_spark)
    writer = SparkWriter
    require = staticmethod(require)
    connection: "SparkSession"

    def __init__(self, session: "SparkSession", borrowed: bool) -> None:
        super().__init__(session, borrowed)
        self._rowid: str = SPARK.spelling("rowid")
        # For each stored table, the calls that free what it holds in the executors.
        self._held: dict[Table, list[Callable[[], object]]] = {}

    @classmethod
    def opened_for(cls, request: Options) -> Engine:
        assert isinstance(request, OnEngine)
        return cls(*session_for(request))

    def register(self, view: Table, frame: Any) -> Callable[[], object]:
        if not is_spark(frame, "DataFrame"):
            with translated_errors():
                frame = self.connection.createDataFrame(frame)
        # Dropping a view of the frame itself would also drop the caller's cache of it.
        frame.where("true").createTempView(view)
        return lambda: self.drop(view, is_view=True)

    def run(self, sql: str) -> list[tuple[Any, ...]]:
        log_statement(sql)
        with self.running():
            return [tuple(row) for row in self.connection.sql(sql).collect()]

    def relation(self, sql: str) -> "DataFrame":
        with translated_errors():
            return self.connection.sql(sql)

    def store(self, table: Table, query: str) -> int:
        log_statement(f"-- Checkpointed as {table}\n{query}")
        return self._keep(table, self.relation(query))

    def append(self, table: Table, query: str) -> int:
        log_statement(f"-- Added to {table}\n{query}")
        with self.running():
            before, added = self.connection.table(table), self.relation(query)
            rows, outdated = before.count(), list(self._held[table])
            both = self._keep(table, before.drop(self._rowid).union(added.drop(self._rowid)))
            for release in outdated:
                self._held[table].remove(release)
                release()
        return both - rows

    def define_view(self, view: Table, query: str) -> None:
        log_statement(f"-- The view {view}\n{query}")
        with translated_errors():
            self.relation(query).createTempView(view)

    def drop(self, table: Table, is_view: bool) -> None:
        with translated_errors():
            self.connection.catalog.dropTempView(table)
            for release in self._held.pop(table, []):
                release()

    def column_types(self, table: Table) -> dict[str, str]:
        with translated_errors():
            fields = self.connection.table(table).schema.fields
        return {each.name: _type(each.dataType) for each in fields if each.name != self._rowid}

    @contextmanager
    def running(self) -> Iterator[None]:
        """Translate errors, and on Ctrl-C cancel the jobs that the block started, and no others."""
        tag = f"fimsql-{secrets.token_hex(4)}"
        with translated_errors():
            self.connection.addTag(tag)
            try:
                yield
            except KeyboardInterrupt:
                self.connection.interruptTag(tag)
                raise
            finally:
                self.connection.removeTag(tag)

    def _keep(self, table: Table, frame: "DataFrame") -> int:
        """A checkpoint inherits its query's estimated size, which joins multiply without bound.
        A limit, or for a long table a cache, tells the planner the true one."""
        with self.running():
            frame = frame.drop(self._rowid)
            if self._speculates:
                # Two attempts may each store a partition, and must give a row the same id.
                frame = frame.sortWithinPartitions(*map(SPARK.ident, frame.columns))
            numbered = frame.selectExpr("*", f"monotonically_increasing_id() AS {self._rowid}")
            kept = self._checkpoint(table, numbered)
            [(rows, last_id)] = kept.selectExpr("count(*)", f"max({self._rowid})").collect()
            if rows <= ROWS_IN_ONE_TASK:
                # Left in the plan, the limit would keep Spark from reusing the code it compiles.
                kept = self._checkpoint(table, kept.coalesce(1).limit(max(rows, 1)))
            else:
                wanted = min(rows // ROWS_IN_ONE_TASK, self._cores)
                if (last_id >> ROW_BITS) + 1 < wanted:
                    kept = kept.repartition(wanted)
                self._held[table].append(kept.unpersist)
                kept.cache().count()
            kept.createOrReplaceTempView(table)
            return int(rows)

    def _checkpoint(self, table: Table, frame: "DataFrame") -> "DataFrame":
        checkpoint = frame.localCheckpoint(eager=False, storageLevel=self._storage)
        self._held.setdefault(table, []).append(partial(_release, checkpoint))
        return checkpoint

    @property
    def keeps_tables(self) -> bool:
        """Say whether the session's own catalog outlasts this process."""
        in_memory = self.connection.conf.get("spark.sql.catalogImplementation") == "in-memory"
        return not (in_memory and self._context)

    @cached_property
    def _speculates(self) -> bool:
        return str(self.connection.conf.get("spark.speculation", "false")).lower() == "true"

    @cached_property
    def _cores(self) -> int:
        return int(self._context.defaultParallelism) if self._context else ASSUMED_CORES

    @cached_property
    def _context(self) -> Any:
        """A Connect client has none."""
        with suppress(AttributeError, NotImplementedError):
            return self.connection.sparkContext

    @cached_property
    def _storage(self) -> Any:
        """A checkpoint cannot be computed again, so on a cluster each block has two homes."""
        from pyspark import StorageLevel

        alone = str(self.connection.conf.get("spark.master", "")).startswith("local")
        return StorageLevel.MEMORY_AND_DISK if alone else StorageLevel.MEMORY_AND_DISK_2


def _release(checkpoint: "DataFrame") -> None:
    """Free a checkpoint's blocks. Spark has no public way, short of a garbage collection in the
    JVM. Under Connect, the server frees them once the frame is no longer referred to."""
    if hasattr(checkpoint, "_jdf"):
        checkpoint._jdf.logicalPlan().rdd().unpersist(False)


def _type(data_type: "DataType") -> str:
    if element := getattr(data_type, "elementType", None):
        return f"{_type(element)}[]"
    return data_type.simpleString().upper()
