"""A computed table that stays in the database until it is asked for."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, ClassVar, Self

from fimsql.engines.engine import Order
from fimsql.engines.reads import Reads
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import FimsqlError, counted
from fimsql.notices import recorded
from fimsql.options import parsers
from fimsql.options.output import file_format
from fimsql.results.atomic import check_writable, replacing
from fimsql.results.display import html_table, text_table
from fimsql.results.filtering import filtered
from fimsql.results.workbook import write_workbook
from fimsql.results.writer import Writer

if TYPE_CHECKING:
    import pandas
    import polars
    import pyarrow

ROWS_IN_NOTEBOOK, ROWS_IN_BATCH = 10, 20_000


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
    # The warnings of the call that made it.
    notes: list[str] = field(default_factory=recorded, kw_only=True)

    def __post_init__(self) -> None:
        self.reads = Reads().add(self._scratch.engine.reads)

    @property
    def relation(self) -> Any:
        """The rows as a DuckDB relation or a Spark DataFrame, in no particular order."""
        return self._writer.relation(order=())

    @property
    def columns(self) -> list[str]:
        return list(self.scratch.engine.column_types(self.table))

    @property
    def shown_columns(self) -> list[str]:
        return [name for name in self.columns if name not in self.details]

    def head(self, rows: int = ROWS_IN_NOTEBOOK) -> list[dict[str, Any]]:
        """Return the best rows."""
        selection = self._writer.selection(limit=min(int(rows), 2**31 - 1))
        best = self.scratch.rows("results/select.sql", **selection)
        return [dict(zip(selection["columns"], row, strict=True)) for row in best]

    def filter(
        self,
        condition: str | None = None,
        *,
        contains: object = None,
        antecedent: object = None,
        consequent: object = None,
    ) -> Self:
        """Return another result, of the rows that meet a SQL condition such as "lift > 2".

        The keywords name items, or patterns such as "*milk", as they do in mining.
        """
        asked = {"contains": contains, "antecedent": antecedent, "consequent": consequent}
        with Scratch(self.scratch.engine).kept_on_success() as kept:
            table, filters = filtered(kept, self.table, condition, asked)
            stats = self.stats | {"filters": [*self.stats.get("filters", ()), *filters]}
            stats.setdefault("unfiltered", self.summary())
            return replace(self._narrowed(kept, table), stats=stats)

    def write(self, path: str | PathLike[str], format: str | None = None) -> None:
        """Write a Parquet, CSV, JSON, JSON Lines or Excel file, which appears whole or not at all.

        But for Excel, Spark writes a folder of parts, and will not replace one.
        """
        if file_format(file := Path(parsers.path_or_url("path", path)), format) != "xlsx":
            self._writer.write(fspath(path), format)
            return
        check_writable(file, self.reads)
        with replacing(file) as staging:
            write_workbook(self, staging)

    def stream(self, stream: BinaryIO, format: str = "csv") -> None:
        """Send to an open binary stream the bytes that `write` would put in a file."""
        if format != "xlsx":
            self._writer.stream(stream, format)
            return
        with Scratch(self.scratch.engine) as scratch:
            self.write(staging := scratch.folder() / "result.xlsx")
            stream.write(staging.read_bytes())

    def to_table(
        self, name: str, *, replace: bool = False, database: str | PathLike[str] | None = None
    ) -> None:
        """Store the rows as a table: on the caller's connection, or in `database`, which is a
        DuckDB file or a postgresql:// URL.
        """
        self._writer.to_table(
            name, replace, parsers.database("database", database) if database else None
        )

    def to_pandas(self) -> "pandas.DataFrame":
        """Lists of items become tuples, on which pandas can merge and group."""
        frame = self._writer.to_frame("df", "pandas")
        for name, type in self.scratch.engine.column_types(self.table).items():
            if type.endswith("[]"):
                frame[name] = frame[name].map(
                    lambda items: tuple(items.tolist()), na_action="ignore"
                )
        return frame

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

    @contextmanager
    def locally(self) -> Iterator[Self]:
        """Yield the rows in DuckDB. A copy that this needs is closed afterwards."""
        local = self.collect()
        with nullcontext() if local is self else local:
            yield local

    def as_source(self, reads: Reads) -> Any:
        """Return the rows for another run, which then counts our inputs as its own."""
        reads.add(self.reads)
        return self.relation

    def summary(self) -> str:
        """Describe the result in one line."""
        rows = counted(len(self), self.noun)
        if "filters" in self.stats:
            return (
                f"{rows} with {' and '.join(self.stats['filters'])}, of {self.stats['unfiltered']}"
            )
        return f"{rows}{self._described()}"

    def conditions(self) -> list[tuple[str, str]]:
        """Say how the rows were found, as (what, how)."""
        return []

    def close(self) -> None:
        self._scratch.close()

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[dict[str, Any]]:
        """Yield every row in order. Only a batch is in Python at a time."""
        with self.locally() as local, Scratch(local.scratch.engine) as scratch:
            columns = local.columns
            numbered = scratch.create("results/numbered.sql", table=local.table, order=self.order)
            for start in range(0, numbered.rows, ROWS_IN_BATCH):
                batch = scratch.rows(
                    "results/batch.sql", table=numbered, start=start, rows=ROWS_IN_BATCH
                )
                yield from (dict(zip(columns, row, strict=True)) for row in batch)

    def __bool__(self) -> bool:
        return self.scratch.count(self.table, most=1) > 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {'closed' if self._scratch.closed else self.summary()}>"

    def __str__(self) -> str:
        if self._scratch.closed:
            return repr(self)
        return f"{text_table(self.shown_columns, self.head(), len(self))}\n{self.summary()}"

    def _repr_html_(self) -> str | None:
        if self._scratch.closed:
            return None
        return html_table(self.columns, [[*row.values()] for row in self.head()], self.summary())

    @property
    def scratch(self) -> Scratch:
        if self._scratch.closed:
            raise FimsqlError("This result is closed. Use it before close(), or inside `with`.")
        return self._scratch

    def _described(self) -> str:
        return ""

    def _narrowed(self, scratch: Scratch, table: Table) -> Self:
        return replace(self, _scratch=scratch, table=table)

    def _moved(self, scratch: Scratch, move: Callable[[Table], Table]) -> Self:
        return replace(self, _scratch=scratch, table=move(self.table))

    @cached_property
    def _length(self) -> int:
        return self.scratch.count(self.table)

    @property
    def _writer(self) -> Writer:
        return self.scratch.engine.writer(self.scratch, self.table, self.order, self.reads)
