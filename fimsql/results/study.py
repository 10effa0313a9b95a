"""A result that advises: a main table, with further tables, remarks and a plot."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from os import PathLike
from pathlib import Path

from fimsql.results.atomic import check_writable
from fimsql.results.result import Result


@dataclass(eq=False, repr=False, kw_only=True)
class Study(Result):
    """Its rows are the main table; `sections` holds the others, by title."""

    draw: Callable[[Path], None]
    conclusion: str
    remarks: Sequence[str] = ()
    sections: Mapping[str, Result] = field(default_factory=dict)

    def plot(self, path: str | PathLike[str]) -> None:
        """Draw the study as a PNG, SVG or PDF file. This needs the `plot` extra."""
        target = Path(path).expanduser()
        check_writable(target, self.reads)
        self.draw(target)

    def summary(self) -> str:
        return self.conclusion

    def _repr_html_(self) -> str | None:
        main = super()._repr_html_()
        return main and "".join(
            [
                *(f"<p>{escape(remark)}</p>" for remark in self.remarks),
                main,
                *(f"<h4>{escape(t)}</h4>{s._repr_html_()}" for t, s in self.sections.items()),
            ]
        )
