"""The engine behind a call, and its two sets of tables: those its result keeps, and the rest."""

from collections.abc import Iterator
from contextlib import contextmanager

from fimsql.engines.dialect import Dialect
from fimsql.engines.duckdb.dialect import DUCKDB
from fimsql.engines.duckdb.engine import DuckDBEngine
from fimsql.engines.engine import Engine
from fimsql.engines.scratch import Scratch
from fimsql.engines.spark.dialect import SPARK
from fimsql.errors import OptionError, spell
from fimsql.notices import recording
from fimsql.options.cluster import Cluster
from fimsql.options.declare import Options
from fimsql.options.requests import OnEngine, OnSource
from fimsql.results.result import Result

DIALECTS: dict[str, Dialect] = {"duckdb": DUCKDB, "spark": SPARK}


@contextmanager
def scratches(request: Options, held: object = None) -> Iterator[tuple[Scratch, Scratch]]:
    """Yield (kept, work). A call that goes on from a `held` result runs on that result's engine."""
    engine = _engine_of(held, request) if isinstance(held, Result) else _new_engine(request)
    earlier = held.notes if isinstance(held, Result) else ()
    with recording(earlier), Scratch(engine).kept_on_success() as kept, Scratch(engine) as work:
        yield kept, work


def engine_class(request: Options) -> type[Engine]:
    """Only a call that takes the `Cluster` options can run on Spark."""
    if isinstance(request, OnEngine):
        source = request.basket_source
        source = source.relation if isinstance(source, Result) else source
        modules = [type(each).__module__ for each in (source, request.connection)]
        if request.engine == "spark" or any(each.startswith("pyspark.") for each in modules):
            from fimsql.engines.spark.engine import SparkEngine  # Most runs do without it.

            return SparkEngine
    return DuckDBEngine


def _new_engine(request: Options) -> Engine:
    kind = engine_class(request)
    for name in request.given():
        kind.require(name)
    return kind.opened_for(request)


def _engine_of(result: Result, request: Options) -> Engine:
    assert isinstance(request, OnSource)
    engine = result.scratch.engine
    if not isinstance(request, Cluster):
        engine.require("other_commands")
    changed = request.connection_options()
    changed += request.given(Cluster) if isinstance(request, Cluster) else []
    if changed or request.connection not in (None, engine.connection):
        raise OptionError(
            f"{spell([*changed, 'connection'][0])} was settled when this result was made. "
            "Pass it there."
        )
    return engine
