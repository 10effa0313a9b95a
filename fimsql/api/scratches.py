"""The two sets of tables behind a call: those its result keeps, and those it only works with."""

from collections.abc import Iterator
from contextlib import contextmanager

from duckdb import DuckDBPyConnection

from fimsql.engines.duckdb import Engine
from fimsql.engines.scratch import Scratch
from fimsql.errors import OptionError, spell
from fimsql.options.resources import CONNECTION_OPTIONS, Resources
from fimsql.output.result import Result


@contextmanager
def scratches(
    connection: DuckDBPyConnection | None, resources: Resources, beside: object = None
) -> Iterator[tuple[Scratch, Scratch]]:
    """Yield (kept, work). If `beside` is a result, they are on its connection."""
    if isinstance(beside, Result):
        engine = beside.scratch.engine
        changed = [name for name in resources.given() if name in CONNECTION_OPTIONS]
        if changed or connection not in (None, engine.connection):
            raise OptionError(
                f"{spell([*changed, 'connection'][0])} was settled when this result was made. "
                "Pass it there."
            )
    else:
        engine = Engine(resources, connection)
    with Scratch(engine).kept_on_success() as kept, Scratch(engine) as work:
        yield kept, work
