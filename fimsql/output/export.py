"""Send a result's rows to a file, a table or a frame, from DuckDB."""

import re
import shutil
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import Any, BinaryIO

from fimsql.engines.duckdb import DuckDBEngine
from fimsql.engines.engine import Order
from fimsql.engines.reads import Reads
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import OutputError
from fimsql.output.atomic import check_writable, replacing
from fimsql.output.files import file_format
from fimsql.output.tables import locate_table


@dataclass(frozen=True)
class Export:
    scratch: Scratch
    table: Table
    order: Order
    reads: Reads = field(default_factory=Reads)

    def selection(self, **changes: Any) -> dict[str, Any]:
        """Return the values of output/select.sql."""
        columns = self.scratch.engine.column_types(self.table)
        plain = {"format": None, "limit": None, "order": self.order}
        return {"table": self.table, "columns": columns, **plain, **changes}

    def relation(self, **changes: Any) -> Any:
        query = self.scratch.render("output/select.sql", **self.selection(**changes))
        return self.scratch.engine.relation(query)

    def write(self, path: str, format: str | None) -> None:
        target = Path(path).expanduser()
        format = file_format(target, format)
        check_writable(target, self.reads)
        with replacing(target) as staging:
            self._copy(staging, format)

    def stream(self, stream: BinaryIO, format: str) -> None:
        with Scratch(self.scratch.engine) as scratch:
            staging = scratch.folder() / "result"
            self._copy(staging, file_format(staging, format))
            with staging.open("rb") as file:
                shutil.copyfileobj(file, stream)

    def to_table(self, name: str, replace: bool, database: Path | None) -> None:
        with Scratch(self.scratch.engine) as scratch:
            target = locate_table(scratch, name, database, replace, self.reads)
            scratch.rows(
                "output/create_table.sql", target=target, replace=replace, **self.selection()
            )

    def to_frame(self, method: str, *packages: str) -> Any:
        """Return what a method of a DuckDB relation makes of the rows."""
        if missing := [name for name in packages if not find_spec(name)]:
            raise OutputError(f"This kind of frame needs: pip install {' '.join(missing)}")
        assert isinstance(self.scratch.engine, DuckDBEngine)
        return self.scratch.engine.within_memory(lambda: getattr(self.relation(), method)())

    def _copy(self, path: Path, format: str) -> None:
        selection = self.selection(format=format)
        exact_types = {
            name: self._without_hugeint(name, type)
            for name, type in selection["columns"].items()
            if format == "parquet" and "HUGEINT" in type
        }
        self.scratch.rows("output/copy.sql", path=path, exact_types=exact_types, **selection)

    def _without_hugeint(self, column: str, type: str) -> str:
        """Parquet's widest number has 38 digits. Longer ones are kept as text."""
        too_long = self.scratch.rows("output/past_38_digits.sql", table=self.table, column=column)
        return re.sub(r"\bU?HUGEINT\b(?! )", "VARCHAR" if too_long else "DECIMAL(38, 0)", type)
