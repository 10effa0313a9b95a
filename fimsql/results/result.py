"""A computed table that stays in the database until it is asked for."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, ClassVar, Self

from fimsql.engines.engine import Order
from fimsql.engines.reads import Reads
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import FimsqlError, counted
from fimsql.results.display import html_table
from fimsql.results.writer import Writer

if TYPE_CHECKING:
    import pandas
    import polars
    import pyarrow

ROWS_IN_NOTEBOOK = 10


@dataclass(eq=False, repr=False)
class Result:
    """Rows held in temporary tables, which `close()` or the end of a `with` block frees."""

    noun: ClassVar[str] = "row"

    _scratch: Scratch
    table: Table
    order: Order
    stats: dict[str, Any] = field(default_factory=dict)
    # Columns that a narrow screen does without.
    details: Collection[str] = ()

    def __post_init__(self) -> None:
        self.reads = Reads().add(self._scratch.engine.reads)

    @property
    def relation(self) -> Any:
        """The rows as a DuckDB relation or a Spark DataFrame, in no particular order."""
        return self._writer.relation(order=())

    @property
    def columns(self) -> list[str]:
        return list(self.scratch.engine.column_types(self.table))

    def head(self, rows: int = ROWS_IN_NOTEBOOK) -> list[dict[str, Any]]:
        """Return the best rows."""
        selection = self._writer.selection(limit=min(int(rows), 2**31 - 1))
        best = self.scratch.rows("results/select.sql", **selection)
        return [dict(zip(selection["columns"], row, strict=True)) for row in best]

    def write(self, path: str | PathLike[str], format: str | None = None) -> None:
        """Write a Parquet, CSV, JSON or JSON Lines file, which appears whole or not at all.

        Spark writes a folder of parts, and will not replace one.
        """
        self._writer.write(fspath(path), format)

    def stream(self, stream: BinaryIO, format: str = "csv") -> None:
        """Send to an open binary stream the bytes that `write` would put in a file."""
        self._writer.stream(stream, format)

    def to_table(
        self, name: str, *, replace: bool = False, database: str | PathLike[str] | None = None
    ) -> None:
        """Store the rows as a table: on the caller's connection, or in the file `database`."""
        self._writer.to_table(name, replace, Path(database).expanduser() if database else None)

    def to_pandas(self) -> "pandas.DataFrame":
        return self._writer.to_frame("df", "pandas")

    def to_polars(self) -> "polars.DataFrame":
        frame: polars.DataFrame = self._writer.to_frame("pl", "polars", "pyarrow")
        return frame

    def to_arrow(self) -> "pyarrow.Table":
        return self._writer.to_frame("to_arrow_table", "pyarrow")

    def collect(self) -> Self:
        """Bring a result from Spark into DuckDB on this machine, unless it is there already."""
        if not (local := self._writer.local_scratch()):
            return self
        with local.kept_on_success():
            local.engine.reads.add(self.reads)
            return self._moved(local, partial(self._writer.bring, local))

    def as_source(self, reads: Reads) -> Any:
        """Return the rows for another run, which then counts our inputs as its own."""
        reads.add(self.reads)
        return self.relation

    def summary(self) -> str:
        """Describe the result in one line."""
        return counted(len(self), self.noun)

    def close(self) -> None:
        self._scratch.close()

    def __len__(self) -> int:
        return self._length

    def __bool__(self) -> bool:
        return self.scratch.count(self.table, most=1) > 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {'closed' if self._scratch.closed else self.summary()}>"

    def _repr_html_(self) -> str | None:
        if self._scratch.closed:
            return None
        return html_table(self.columns, [[*row.values()] for row in self.head()], self.summary())

    @property
    def scratch(self) -> Scratch:
        if self._scratch.closed:
            raise FimsqlError("This result is closed. Use it before close(), or inside `with`.")
        return self._scratch

    def _moved(self, scratch: Scratch, move: Callable[[Table], Table]) -> Self:
        return replace(self, _scratch=scratch, table=move(self.table))

    @cached_property
    def _length(self) -> int:
        return self.scratch.count(self.table)

    @property
    def _writer(self) -> Writer:
        return self.scratch.engine.writer(self.scratch, self.table, self.order, self.reads)
