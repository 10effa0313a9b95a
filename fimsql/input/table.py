"""An opened source: its columns, a look at its first rows, and a way to load the rest."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from fimsql.engines.dialects import DUCKDB
from fimsql.engines.engine import Engine
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError, did_you_mean
from fimsql.input.names import fold, listing

SAMPLE_ROWS = 1000


@dataclass(frozen=True)
class Column:
    # SQL names ignore case and cannot repeat, so `name` may differ from the source's `title`.
    name: str
    title: str
    # DuckDB's id of the type, such as "varchar"; for a list, that of its elements.
    type: str = "varchar"
    is_list: bool = False
    # The names inside a struct.
    fields: tuple[str, ...] = ()

    @property
    def is_text(self) -> bool:
        return self.type in ("varchar", "enum") and not self.is_list


@dataclass
class SourceTable:
    columns: list[Column]
    # Returns the first rows, with each value as text or None.
    head: Callable[[], Sequence[Sequence[str | None]]]
    # Returns a table that is cheap to scan and has at least the given columns. Call it once.
    load: Callable[[Sequence[Column]], Table]
    files: list[Path] = field(default_factory=list)
    # A plain list of baskets: the columns are ours, a number and a list of items.
    bare: bool = False
    has_header: bool = True
    # Whether spaces around the items in a list are padding.
    padded: bool = False
    decimal_comma: bool = False
    # Whether `where` was applied as the source was opened.
    filtered: bool = False

    @cached_property
    def sample(self) -> dict[Column, list[str]]:
        """Each column's values in the first rows, without the missing ones."""
        rows = self.head()
        return {
            column: [value for row in rows if (value := row[position]) is not None]
            for position, column in enumerate(self.columns)
        }

    def column(self, name: str) -> Column:
        """Find a column by its name, spelled as loosely as is unambiguous, or by its number."""
        spellings: list[Callable[[str], str]] = [str, str.casefold, fold]
        for spelling in spellings:
            found = [each for each in self.columns if spelling(each.title) == spelling(name)]
            if len(found) == 1:
                return found[0]
            if found:
                raise InputError(
                    f"Several columns are called {name!r}. Name one by its number, such as "
                    f"{self.columns.index(found[0]) + 1}."
                )
        if name.isdecimal() and 1 <= int(name) <= len(self.columns):
            return self.columns[int(name) - 1]
        nearest = did_you_mean(name, [column.title for column in self.columns])
        raise InputError(
            f"There is no column {name!r}.{nearest} The columns are {titles(self.columns)}."
        )


def titles(columns: Iterable[Column]) -> str:
    """List columns for a message."""
    return listing([column.title for column in columns])


def describe(engine: Engine, query: str) -> list[Column]:
    """Return a query's columns without running it."""
    relation = engine.relation(query)
    return [_column(*each) for each in zip(relation.columns, relation.types, strict=True)]


def columns_of(scratch: Scratch, name: Table | tuple[str, ...]) -> list[Column]:
    return describe(scratch.engine, DUCKDB.render("input/select.sql", table=name, columns=[]))


def typed_table(
    scratch: Scratch, table: Table | tuple[str, ...], columns: list[Column], *, store: bool = False
) -> SourceTable:
    """Open a table or view. With `store`, it is too costly or unsteady to scan repeatedly."""

    def head() -> list[tuple[Any, ...]]:
        return scratch.rows("input/head.sql", table=table, columns=columns, rows=SAMPLE_ROWS)

    def load(wanted: Sequence[Column]) -> Table:
        if isinstance(table, str) and not store:
            return table
        define = scratch.create if store else scratch.view
        return define("source", "input/select.sql", table=table, columns=wanted)

    return SourceTable(columns, head, load)


def bare_table(scratch: Scratch, table: Table) -> SourceTable:
    """Open a table of our own making, with the columns `basket` and `items`."""
    opened = typed_table(scratch, table, columns_of(scratch, table))
    opened.bare = True
    return opened


def _column(name: str, sql_type: Any) -> Column:
    is_list = sql_type.id in ("list", "array")
    value_type = sql_type.children[0][1] if is_list else sql_type
    type_id = "json" if str(value_type) == "JSON" else value_type.id
    fields = tuple(each for each, _ in value_type.children) if type_id == "struct" else ()
    return Column(name, name, type_id, is_list, fields)
