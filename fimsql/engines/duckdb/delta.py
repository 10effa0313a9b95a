"""Open a Delta table in a local folder, at the version that is current when the run starts."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from fimsql.engines.duckdb.streams import Outside, open_outside
from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError
from fimsql.extras import from_extra
from fimsql.input.table import SourceTable
from fimsql.notices import log

LOG_FOLDER = "_delta_log"


def is_delta(path: str) -> bool:
    with suppress(OSError):  # Such a path gets its message as a file.
        return (Path(path).expanduser() / LOG_FOLDER).is_dir()
    return False


def open_delta(scratch: Scratch, path: str) -> SourceTable:
    deltalake, folder = from_extra("delta", "deltalake", InputError), Path(path).expanduser()

    @contextmanager
    def blaming_the_table() -> Iterator[None]:
        try:
            yield
        except (deltalake.exceptions.DeltaError, OSError) as error:
            raise InputError(f"Cannot read the Delta table {path!r}. {error}") from None

    @contextmanager
    def fetch(titles: Sequence[str], most: int | None) -> Iterator[object]:
        with blaming_the_table():
            yield table.scan(columns=list(titles))

    with blaming_the_table():
        table = deltalake.DeltaTable(folder.absolute())
        titles = [field.name for field in table.schema().fields]
    scratch.engine.reads.folders.add(folder.resolve())
    log.info("Reading version %s of the Delta table.", table.version())
    return open_outside(scratch, Outside(titles, fetch))
