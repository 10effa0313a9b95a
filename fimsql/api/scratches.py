"""The engine behind a call, and its two sets of tables: those its result keeps, and the rest."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from fimsql.engines.duckdb import DuckDBEngine
from fimsql.engines.engine import Engine
from fimsql.engines.scratch import Scratch
from fimsql.engines.spark import SparkEngine, is_spark
from fimsql.engines.spark_session import spark_engine
from fimsql.errors import OptionError, spell
from fimsql.options.cluster import Cluster
from fimsql.options.resources import CONNECTION_OPTIONS, Resources
from fimsql.output.result import Result


@contextmanager
def scratches(
    connection: Any, resources: Resources, source: object = None, cluster: Cluster | None = None
) -> Iterator[tuple[Scratch, Scratch]]:
    """Yield (kept, work), on the connection of a `source` that has one. A call that can run on
    Spark gives its `cluster` options."""
    if isinstance(source, Result):
        engine = _engine_of(source, connection, resources, cluster)
    elif cluster and on_spark(connection, source, cluster):
        engine = _spark(connection, resources, source, cluster)
    else:
        engine = DuckDBEngine(resources, connection)
    with Scratch(engine).kept_on_success() as kept, Scratch(engine) as work:
        yield kept, work


def on_spark(connection: object, source: object, cluster: Cluster) -> bool:
    if isinstance(source, Result):
        return isinstance(source.scratch.engine, SparkEngine)
    given = is_spark(connection, "SparkSession") or is_spark(source, "DataFrame")
    return given or cluster.engine == "spark"


def _spark(connection: Any, resources: Resources, source: Any, cluster: Cluster) -> Engine:
    session = source.sparkSession if is_spark(source, "DataFrame") else connection
    if cluster.engine == "duckdb" or not (session is None or is_spark(session, "SparkSession")):
        raise OptionError(
            f"{spell('engine', cluster.engine)} does not match the source or the connection. "
            "Leave it out."
        )
    if connection not in (None, session):
        raise OptionError("A Spark DataFrame is mined in its own session. Leave out connection.")
    return spark_engine(cluster, resources, session)


def _engine_of(
    result: Result, connection: object, resources: Resources, cluster: Cluster | None
) -> Engine:
    engine = result.scratch.engine
    if isinstance(engine, SparkEngine) and not cluster:
        raise OptionError("This does not run on Spark. Pass result.collect(), which is in DuckDB.")
    changed = [name for name in resources.given() if name in CONNECTION_OPTIONS]
    changed += cluster.given() if cluster else []
    if changed or connection not in (None, engine.connection):
        raise OptionError(
            f"{spell([*changed, 'connection'][0])} was settled when this result was made. "
            "Pass it there."
        )
    return engine
