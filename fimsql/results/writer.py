"""What an engine must do to send a result's rows to a file, a table or a frame."""

import csv
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from fimsql.engines.engine import Order
from fimsql.engines.reads import Reads
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import OptionError, OutputError, spell
from fimsql.options.output import Output


@dataclass(frozen=True)
class Writer(ABC):
    scratch: Scratch
    table: Table
    order: Order
    reads: Reads

    def selection(self, **changes: Any) -> dict[str, Any]:
        """Return the values of results/select.sql."""
        columns = self.scratch.engine.column_types(self.table)
        plain = {"format": None, "limit": None, "order": self.order}
        return {"table": self.table, "columns": columns, **plain, **changes}

    def relation(self, **changes: Any) -> Any:
        query = self.scratch.render("results/select.sql", **self.selection(**changes))
        return self.scratch.engine.relation(query)

    @staticmethod
    @abstractmethod
    def checked(output: Output, source: Path | str | None) -> Output:
        """Refuse before the run what could not be written, and fill in what the source implies."""

    @abstractmethod
    def write(self, path: str, format: str | None) -> None: ...

    @abstractmethod
    def stream(self, stream: BinaryIO, format: str) -> None: ...

    @abstractmethod
    def to_table(self, name: str, replace: bool, database: Path | str | None) -> None: ...

    @abstractmethod
    def to_frame(self, method: str, *packages: str) -> Any:
        """Return what a method of a DuckDB relation makes of the rows."""

    def local_scratch(self) -> Scratch | None:
        """Return a new scratch in DuckDB on this machine, or None if the rows are there already."""
        return None

    def bring(self, local: Scratch, table: Table) -> Table:
        """Copy one of the result's tables into such a scratch."""
        raise NotImplementedError


def name_parts(name: str) -> list[str]:
    """Split catalog.schema.table, in which a part that holds a dot is in double quotes."""
    parts = next(csv.reader([name], delimiter="."), None) or [""]
    if not parts[-1] or len(parts) > 3:
        raise OptionError(f"{name!r} is not a table's name. Write it as table or schema.table.")
    return parts


def check_replaceable(name: str, replace: bool, *, is_view: bool) -> None:
    """Raise unless a result may take the place of what has this name."""
    if is_view:
        raise OutputError(f"{name!r} is a view. Choose another name.")
    if not replace:
        raise OutputError(
            f"The table {name!r} exists. To replace it, add {spell('replace', True)}."
        )
