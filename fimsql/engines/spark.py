"""Run SQL on Spark. A stored table is a view of a local checkpoint, which cuts its lineage."""

import os
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from fimsql.engines.dialects import SPARK
from fimsql.engines.disk import reports_no_room
from fimsql.engines.engine import Engine, Table, log_statement
from fimsql.errors import DatabaseError, FimsqlError, LimitError, OptionError, redacted, spell

if TYPE_CHECKING:
    from pyspark.sql import DataFrame, SparkSession
    from pyspark.sql.types import DataType

# A table this short is one partition, on which a statement needs no shuffle.
ROWS_IN_ONE_TASK = 50_000
# A Connect client cannot ask how many cores there are.
ASSUMED_CORES = 64
# monotonically_increasing_id keeps the partition's number above this many bits.
ROW_BITS = 33
LACKS = frozenset({"categorical", "fill_down", "local_dates"})


class SparkEngine(Engine):
    """It changes no setting of the session, and never stops it."""

    dialect = SPARK
    connection: "SparkSession"

    def __init__(self, session: "SparkSession", borrowed: bool) -> None:
        super().__init__(session, borrowed)
        self._rowid: str = SPARK.spelling("rowid")
        # For each stored table, the calls that free what it holds in the executors.
        self._held: dict[Table, list[Callable[[], object]]] = {}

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

    def drop(self, table: Table, rows: int | None) -> None:
        with translated_errors():
            self.connection.catalog.dropTempView(table)
            for release in self._held.pop(table, []):
                release()

    def column_types(self, table: Table) -> dict[str, str]:
        with translated_errors():
            fields = self.connection.table(table).schema.fields
        return {each.name: _type(each.dataType) for each in fields if each.name != self._rowid}

    def require(self, feature: str, wording: str | None = None) -> None:
        if feature in LACKS:
            raise unsupported(wording or spell(feature))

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
        return not (in_memory and hasattr(self.connection, "_sc"))

    @cached_property
    def _speculates(self) -> bool:
        return str(self.connection.conf.get("spark.speculation", "false")).lower() == "true"

    @cached_property
    def _cores(self) -> int:
        context = getattr(self.connection, "_sc", None)
        return int(context.defaultParallelism) if context else ASSUMED_CORES

    @cached_property
    def _storage(self) -> Any:
        """A checkpoint cannot be computed again, so on a cluster each block has two homes."""
        from pyspark import StorageLevel

        alone = str(self.connection.conf.get("spark.master", "")).startswith("local")
        return StorageLevel.MEMORY_AND_DISK if alone else StorageLevel.MEMORY_AND_DISK_2


def unsupported(what: str) -> OptionError:
    return OptionError(f"{what} is not supported on Spark. Reshape the data first, or use DuckDB.")


def is_spark(thing: object, kind: str) -> bool:
    """Recognise a `SparkSession` or a `DataFrame`, classic or Connect, without importing Spark."""
    return any(
        each.__name__ == kind and each.__module__.startswith("pyspark.sql")
        for each in type(thing).__mro__
    )


def spark_path(path: str | os.PathLike[str]) -> str:
    """Spark knows no ~, and a Path would drop one of a URL's slashes."""
    return os.path.expanduser(path)  # noqa: PTH111


def files_of(frame: "DataFrame") -> list[Path]:
    """Return the files that a frame reads. One on another file system keeps its whole URL."""
    urls = [unquote(url) for url in frame.inputFiles()]
    return [Path(re.sub("^file:/+", "/", url)).absolute() for url in urls]


def is_stored_table(session: "SparkSession", name: str) -> bool:
    return session.catalog.getTable(name).tableType in ("MANAGED", "EXTERNAL")


@contextmanager
def translated_errors() -> Iterator[None]:
    """Turn Spark's exceptions into ours."""
    try:
        yield
    except FimsqlError:
        raise
    except Exception as error:
        if not type(error).__module__.startswith(("pyspark", "py4j", "grpc")):
            raise
        # A traceback would show a credential in Spark's own message.
        raise _translated(str(error)) from (error if redacted(str(error)) == str(error) else None)


def _translated(message: str) -> FimsqlError:
    if reports_no_room(message):
        return LimitError(
            f"A disk of the cluster is full. Add room, or raise {spell('min_support')}."
        )
    if "OutOfMemoryError" in message or "spark.driver.maxResultSize" in message:
        return LimitError(
            f"Spark ran out of memory. Give it more, raise {spell('min_support')}, or write a "
            "large result to files or a table."
        )
    if "CHECKPOINT_RDD_BLOCK_ID_NOT_FOUND" in message:
        return DatabaseError(
            "Spark lost the executors that held a level's tables. Nothing was written; run it "
            "again. With dynamic allocation, executors that hold cached blocks must be kept."
        )
    lines = [line for line in message.splitlines() if line and not line[0].isspace()]
    causes = [line.removeprefix("Caused by: ") for line in lines if line.startswith("Caused by")]
    told = [line for line in lines if not line.startswith("An error occurred while calling")]
    return DatabaseError("Spark says: " + " ".join([*told[:1], *causes[-1:]]).removeprefix(": "))


def _release(checkpoint: "DataFrame") -> None:
    """Free a checkpoint's blocks. Spark has no public way, short of a garbage collection in the
    JVM. Under Connect, the server frees them once the frame is no longer referred to."""
    if hasattr(checkpoint, "_jdf"):
        checkpoint._jdf.logicalPlan().rdd().unpersist(False)


def _type(data_type: "DataType") -> str:
    if element := getattr(data_type, "elementType", None):
        return f"{_type(element)}[]"
    return data_type.simpleString().upper()
