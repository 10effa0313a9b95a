"""A computed table that stays in the database until it is asked for."""

import shutil
from collections.abc import Sequence
from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, ClassVar, Self

import duckdb

from fimsql.engines.scratch import Scratch, Table
from fimsql.engines.templates import render
from fimsql.errors import FimsqlError, OutputError
from fimsql.output.atomic import check_writable, replacing
from fimsql.output.display import counted, html_table
from fimsql.output.files import file_format
from fimsql.output.tables import locate_table

if TYPE_CHECKING:
    import pandas
    import polars
    import pyarrow

ROWS_IN_NOTEBOOK = 10
# Column names, each with ASC or DESC. No two rows may tie on all of them.
Order = Sequence[tuple[str, str]]


class Result:
    """Rows held in temporary tables, which `close()` or the end of a `with` block frees."""

    noun: ClassVar[str] = "row"
    # Columns that a narrow screen does without.
    details: frozenset[str] = frozenset()

    def __init__(
        self,
        scratch: Scratch,
        table: Table,
        order: Order,
        stats: dict[str, Any],
        inputs: Sequence[Path] = (),
    ) -> None:
        self.stats = stats
        self.inputs = inputs
        self._scratch = scratch
        self.table = table
        self._order = order
        self._length: int | None = None

    @property
    def relation(self) -> duckdb.DuckDBPyRelation:
        """The rows as a DuckDB relation, in no particular order."""
        return self._relation(order=())

    @property
    def columns(self) -> list[str]:
        return self.relation.columns

    def head(self, rows: int = ROWS_IN_NOTEBOOK) -> list[dict[str, Any]]:
        """Return the best rows."""
        columns = self.columns
        best = self._scratch.rows("output/select.sql", **self._selection(limit=int(rows)))
        return [dict(zip(columns, row, strict=True)) for row in best]

    def write(self, path: str | PathLike[str], format: str | None = None) -> None:
        """Write a Parquet, CSV, JSON or JSON Lines file, which appears whole or not at all."""
        target = Path(path).expanduser()
        format = file_format(target, format)
        check_writable(target, self.inputs)
        with replacing(target) as staging:
            self._copy(staging, format)

    def stream(self, stream: BinaryIO, format: str = "csv") -> None:
        """Send to an open binary stream the bytes that `write` would put in a file."""
        with Scratch(self.scratch.engine) as scratch:
            staging = scratch.folder() / "result"
            self._copy(staging, file_format(staging, format))
            with staging.open("rb") as file:
                shutil.copyfileobj(file, stream)

    def to_table(
        self, name: str, *, replace: bool = False, database: str | PathLike[str] | None = None
    ) -> None:
        """Store the rows as a table: on the caller's connection, or in the file `database`."""
        with Scratch(self.scratch.engine) as scratch:
            file = Path(database).expanduser() if database else None
            target = locate_table(scratch, name, file, replace)
            scratch.rows(
                "output/create_table.sql", target=target, replace=replace, **self._selection()
            )

    def to_pandas(self) -> "pandas.DataFrame":
        _require("pandas")
        return self.scratch.engine.within_memory(lambda: self._relation().df())

    def to_polars(self) -> "polars.DataFrame":
        _require("polars", "pyarrow")
        frame: polars.DataFrame = self.scratch.engine.within_memory(lambda: self._relation().pl())
        return frame

    def to_arrow(self) -> "pyarrow.Table":
        _require("pyarrow")
        return self.scratch.engine.within_memory(lambda: self._relation().to_arrow_table())

    def summary(self) -> str:
        """Describe the result in one line."""
        return counted(len(self), self.noun)

    def close(self) -> None:
        self._scratch.close()

    def __len__(self) -> int:
        if self._length is None:
            self._length = self.scratch.count(self.table)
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

    def _selection(self, **changes: Any) -> dict[str, Any]:
        columns = self.scratch.engine.column_types(self.table)
        plain = {"format": None, "limit": None, "order": self._order}
        return {"table": self.table, "columns": columns, **plain, **changes}

    def _relation(self, **changes: Any) -> duckdb.DuckDBPyRelation:
        query = render("output/select.sql", **self._selection(**changes))
        return self._scratch.engine.relation(query)

    def _copy(self, path: Path, format: str) -> None:
        self._scratch.rows("output/copy.sql", path=path, **self._selection(format=format))


def _require(*packages: str) -> None:
    if missing := [name for name in packages if not find_spec(name)]:
        raise OutputError(f"This kind of frame needs: pip install {' '.join(missing)}")
