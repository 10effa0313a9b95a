"""Find or start the Spark session that the options ask for."""

import logging
import os
import signal
import threading
import warnings
from importlib.util import find_spec
from shutil import which
from typing import TYPE_CHECKING, Any

from fimsql.engines.duckdb.engine import machine_memory
from fimsql.engines.spark.errors import translated_errors
from fimsql.engines.spark.frames import is_spark
from fimsql.errors import OptionError, spell
from fimsql.options.requests import OnEngine
from fimsql.options.resources import Resources
from fimsql.results.result import Result

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

OLDEST_SPARK = 4
SHUFFLE_PARTITIONS_PER_CORE = 4
UNDER_SPARK_SUBMIT = "PYSPARK_GATEWAY_PORT"
# Each level repeats the same few small statements. By default Spark would soon forget the code
# that it compiled for them, look up each class through the session's own loader, and clear up to
# 64 MB for each hash table.
MANY_SMALL_STATEMENTS = {
    "spark.sql.codegen.cache.maxEntries": "3000",
    "spark.sql.artifact.isolation.enabled": "false",
    "spark.buffer.pageSize": "4m",
}
# The sessions that we started, with the options that asked for each.
_started: "dict[SparkSession, dict[str, Any]]" = {}


def session_for(request: OnEngine) -> tuple["SparkSession", bool]:
    """Return the session, and whether it is the caller's."""
    source: Any = request.basket_source
    source = source.relation if isinstance(source, Result) else source
    session = source.sparkSession if is_spark(source, "DataFrame") else request.connection
    if request.engine == "duckdb" or not (session is None or is_spark(session, "SparkSession")):
        raise OptionError(
            f"{spell('engine', request.engine)} does not match the source or the connection. "
            "Leave it out."
        )
    if request.connection not in (None, session):
        raise OptionError("A Spark DataFrame is mined in its own session. Leave out connection.")
    if not find_spec("pyspark"):
        raise OptionError('Spark needs its extra. In the fimsql folder: pip install ".[spark]"')
    from pyspark.sql import SparkSession

    local_only = request.connection_options()
    asked = {name: getattr(request, name) for name in (*request.address(), *local_only)}
    running = session or SparkSession.getActiveSession()
    if running and asked and asked != _started.get(running):
        raise OptionError(
            f"{spell(next(iter(asked)))} cannot change a Spark session that is already running. "
            "Leave it out, or stop that session first."
        )
    elsewhere = request.address() or {"SPARK_REMOTE", UNDER_SPARK_SUBMIT} & os.environ.keys()
    if elsewhere and local_only:
        raise OptionError(
            f"{spell(local_only[0])} is for a Spark that fimsql starts on this machine. Otherwise "
            "set resources with spark-submit or in spark-defaults.conf."
        )
    with translated_errors():
        if not running:
            running = _start(request)
            _started[running] = asked
        if int(running.version.partition(".")[0]) < OLDEST_SPARK:
            raise OptionError(f"fimsql needs Spark 4.0 or later, and this is {running.version}.")
    return running, session is not None or running not in _started


def _start(request: OnEngine) -> "SparkSession":
    """The session lasts until the process ends, as later calls and their results share it."""
    from pyspark.sql import SparkSession

    # pyspark would print each error that we go on to report, with its Java stack.
    logging.getLogger("SQLQueryContextLogger").disabled = True
    # It also warns of pandas 3, which nothing here uses with it.
    warnings.filterwarnings("ignore", "PySpark does not yet fully support pandas")
    if remote := request.remote or os.environ.get("SPARK_REMOTE"):
        return SparkSession.builder.remote(remote).getOrCreate()
    if not (which("java") or os.environ.get("JAVA_HOME")):
        raise OptionError("Spark needs Java 17 or later. Install it, or set JAVA_HOME.")
    settings = {"spark.ui.showConsoleProgress": "false", "spark.log.level": "OFF"}
    settings |= MANY_SMALL_STATEMENTS
    settings |= {"spark.master": request.master} if request.master else _on_this_machine(request)
    on_interrupt = signal.getsignal(signal.SIGINT)
    session = SparkSession.builder.appName("fimsql").config(map={**settings}).getOrCreate()
    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGINT, on_interrupt)
    if str(session.sparkContext.master).startswith("local"):
        partitions = SHUFFLE_PARTITIONS_PER_CORE * session.sparkContext.defaultParallelism
        session.conf.set("spark.sql.shuffle.partitions", partitions)
    return session


def _on_this_machine(resources: Resources) -> dict[str, Any]:
    """Under spark-submit the JVM is already running, with its master and memory."""
    if UNDER_SPARK_SUBMIT in os.environ:
        return {}
    half_of_ram = machine_memory() // 2
    return {
        "spark.master": f"local[{resources.threads or '*'}]",
        "spark.driver.memory": f"{(resources.memory_bytes() or half_of_ram) >> 20}m",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.driver.host": "127.0.0.1",
        "spark.ui.enabled": "false",
        **({"spark.local.dir": str(resources.temp_dir)} if resources.temp_dir else {}),
    }
