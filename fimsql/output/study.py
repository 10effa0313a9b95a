"""A result that advises: a main table, with further tables, remarks and a plot."""

from collections.abc import Callable, Mapping, Sequence
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any

from fimsql.engines.engine import Order
from fimsql.engines.scratch import Scratch, Table
from fimsql.output.atomic import check_writable
from fimsql.output.result import Result


class Study(Result):
    """Its rows are the main table; `sections` holds the others, by title."""

    def __init__(
        self,
        scratch: Scratch,
        table: Table,
        order: Order,
        stats: dict[str, Any],
        *,
        draw: Callable[[Path], None],
        conclusion: str,
        remarks: Sequence[str] = (),
        sections: Mapping[str, Result] | None = None,
    ) -> None:
        super().__init__(scratch, table, order, stats)
        self.remarks = remarks
        self.sections = sections or {}
        self._draw = draw
        self._conclusion = conclusion

    def plot(self, path: str | PathLike[str]) -> None:
        """Draw the study as a PNG, SVG or PDF file. This needs the `plot` extra."""
        target = Path(path).expanduser()
        check_writable(target, self.reads)
        self._draw(target)

    def summary(self) -> str:
        return self._conclusion

    def _repr_html_(self) -> str | None:
        main = super()._repr_html_()
        return main and "".join(
            [
                *(f"<p>{escape(remark)}</p>" for remark in self.remarks),
                main,
                *(f"<h4>{escape(t)}</h4>{s._repr_html_()}" for t, s in self.sections.items()),
            ]
        )
