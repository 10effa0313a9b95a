"""Tell which decimal mark a column of text uses. One column has one mark."""

from dataclasses import dataclass

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import UnclearInput, spell
from fimsql.input.table import Column, SourceTable
from fimsql.notices import log
from fimsql.options.input import Input


@dataclass(frozen=True)
class NumberStyle:
    """A row of input/number_styles.sql. Each example is None if the column has no such value."""

    title: str
    numbers: int = 0
    words: int = 0
    # Values such as 2.5 and 2,5, and values such as 1.200 and 1,200 that could be thousands.
    only_point: str | None = None
    only_comma: str | None = None
    maybe_point: str | None = None
    maybe_comma: str | None = None

    def mark(self, source: SourceTable, options: Input) -> str:
        if options.decimal_mark:
            return options.decimal_mark
        if self.only_point and self.only_comma:
            raise UnclearInput(
                f"The column {self.title!r} has two decimal marks, in {self.only_point!r} and in "
                f"{self.only_comma!r}.",
                [("If both are decimal marks", {"decimal_mark": "both"})],
            )
        if self.only_point or self.only_comma:
            return "point" if self.only_point else "comma"
        example = self.maybe_point or self.maybe_comma
        if not example:
            return "point"
        used, other = ("point", "comma") if self.maybe_point else ("comma", "point")
        if used == source.usual_mark and not (self.maybe_point and self.maybe_comma):
            log.warning(
                "In %r, the %s of %r is read as a decimal mark. If it marks thousands, give %s.",
                *(self.title, used, example, spell("decimal_mark", other)),
            )
            return used
        raise UnclearInput(
            f"The column {self.title!r} holds {example!r}, whose {used} may mark thousands or "
            "decimals.",
            [
                ("If it marks thousands", {"decimal_mark": other}),
                ("If it marks decimals", {"decimal_mark": used}),
            ],
        )


def number_styles(scratch: Scratch, cells: Table) -> list[NumberStyle]:
    """Describe each title of a table of distinct (title, value) cells."""
    return [
        NumberStyle(*row) for row in sorted(scratch.rows("input/number_styles.sql", cells=cells))
    ]


def decimal_mark(
    scratch: Scratch, table: Table, column: Column, source: SourceTable, options: Input
) -> str:
    if not column.is_text:
        return "point"
    cells = scratch.view("input/marked_cells.sql", table=table, column=column)
    [style] = number_styles(scratch, cells) or [NumberStyle(column.title)]
    return style.mark(source, options)
