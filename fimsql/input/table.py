"""An opened source: its columns, a look at its first rows, and a way to load the rest."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Protocol

from fimsql.engines.engine import Engine
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError, did_you_mean
from fimsql.input.names import fold, listing

SAMPLE_ROWS = 1000
_MOST_PROBED = 100


@dataclass(frozen=True)
class Column:
    # SQL names ignore case and cannot repeat, so `name` may differ from the source's `title`.
    name: str
    title: str
    # DuckDB's id of the type, such as "varchar"; for a list, that of its elements.
    type: str = "varchar"
    is_list: bool = False
    # What a struct holds.
    fields: tuple["Column", ...] = ()
    # A column that is read only if it is named: a struct's field, the file's name, or one that
    # has no title and starts empty.
    is_spare: bool = False
    # Whether a database may have given its text a collation, under which `a` equals `A`.
    may_collate: bool = False

    @property
    def is_text(self) -> bool:
        return self.type in ("varchar", "enum") and not self.is_list


# The place of a row's file among those of the source, from 0.
FILE_NUMBER = Column("fimsql_file", "file", "integer", is_spare=True)


class Load(Protocol):
    def __call__(self, wanted: Sequence[Column], untrimmed: Collection[Column] = ()) -> Table:
        """Return a table that is cheap to scan and has at least these columns. Call it once."""


@dataclass
class SourceTable:
    columns: list[Column]
    # Returns the first rows, with each value as text or None.
    first_rows: Callable[[], Sequence[Sequence[str | None]]]
    load: Load
    # A plain list of baskets: the first two columns are ours, a number and a list of items.
    bare: bool = False
    # The layout, where the format declares it.
    layout: str | None = None
    # In a text file, the line of its header, or 0; and whether nothing told if it has one.
    header_line: int | None = None
    header_unsure: bool = False
    # Whether the cells were typed as text, so that spaces around an item are padding.
    padded: bool = False
    # The decimal mark that goes with the source's delimiter, if one does.
    usual_mark: str | None = "point"
    # Whether `where` was applied as the source was opened.
    filtered: bool = False
    # Whether each column that is loaded must be fetched from another system.
    is_outside: bool = False
    # The names of its files. With these, FILE_NUMBER can be loaded.
    files: Sequence[str] = ()
    # For a file of one basket a line: the cells of its first lines, and what separates them.
    lines: Sequence[Sequence[str]] = ()
    delimiter: str | None = None
    # What the reader chose by itself, as (logging level, message).
    notices: list[tuple[int, str]] = field(default_factory=list)
    # What it left out, as {reason: rows}.
    dropped: dict[str, int] = field(default_factory=dict)

    @property
    def has_header(self) -> bool:
        return self.header_line != 0

    @cached_property
    def rows(self) -> Sequence[Sequence[str | None]]:
        return self.first_rows()

    @cached_property
    def sample(self) -> dict[Column, list[str]]:
        """Each column's values in the first rows, without the missing ones."""
        return {
            column: [value for row in self.rows if (value := row[position]) is not None]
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

    def mentioned_in(self, sql: str) -> list[Column]:
        """A word before a bracket is a function, and one in single quotes is text."""
        return [
            column
            for column in self.columns
            if re.search(rf"(?<![\w']){re.escape(column.name)}(?![\w']|\s*\()", sql, re.IGNORECASE)
        ]

    def option_for(self, column: Column) -> str:
        """Return what to give an option so that it means this column."""
        shared = sum(each.title == column.title for each in self.columns) > 1
        nameable = self.has_header and column.title.isprintable() and not shared
        return column.title if nameable else str(self.columns.index(column) + 1)


def titles(columns: Iterable[Column]) -> str:
    """List columns for a message."""
    return listing([column.title for column in columns])


def named_apart(column_titles: Sequence[str]) -> list[Column]:
    """Return text columns with these titles, under names that both engines tell apart."""
    columns, taken = [], set()
    for number, title in enumerate(column_titles, 1):
        usable = title and title.lower() not in taken and "${" not in title
        columns.append(Column(title if usable else f"fimsql_column_{number}", title))
        taken.add(title.lower())
    return columns


def describe(engine: Engine, query: str) -> list[Column]:
    """Return a query's columns without running it."""
    relation = engine.relation(query)
    return [_column(*each) for each in zip(relation.columns, relation.types, strict=True)]


def columns_of(scratch: Scratch, name: Table | tuple[str, ...]) -> list[Column]:
    return describe(scratch.engine, scratch.render("select.sql", table=name))


def database_columns(scratch: Scratch, table: Table | tuple[str, ...]) -> list[Column]:
    """Return the columns, marking those with a collation. Taking one off is not free."""
    columns = columns_of(scratch, table)
    texts = [column for column in columns if column.type == "varchar"][:_MOST_PROBED]
    probes = scratch.row("reading/collated.sql", table=table, columns=texts) if texts else ()
    plain = {column for column, collated in zip(texts, probes, strict=True) if not collated}
    return [
        replace(each, may_collate=each.type in ("varchar", "struct") and each not in plain)
        for each in columns
    ]


def typed_table(
    scratch: Scratch, table: Table | tuple[str, ...], columns: list[Column], *, store: bool = False
) -> SourceTable:
    """Open a table or view. With `store`, it is too costly or unsteady to scan repeatedly."""
    if nested := [each for column in columns for each in _nested(column)]:
        table = scratch.view("input/nested_fields.sql", table=table, columns=columns)
        columns = [*columns, *nested]

    def first_rows() -> list[tuple[Any, ...]]:
        with scratch.engine.keeping_order():
            return scratch.rows(
                "input/first_rows.sql", table=table, columns=columns, rows=SAMPLE_ROWS
            )

    def load(wanted: Sequence[Column], untrimmed: Collection[Column] = ()) -> Table:
        if isinstance(table, str) and not store:
            return table
        define = scratch.create if store else scratch.view
        return define("select.sql", table=table, columns=wanted)

    return SourceTable(columns, first_rows, load)


def bare_table(scratch: Scratch, table: Table) -> SourceTable:
    """Open a table of our own making, with the columns `basket` and `items`."""
    return replace(typed_table(scratch, table, columns_of(scratch, table)), bare=True)


def _nested(column: Column) -> Iterator[Column]:
    """Yield a column for each field at any depth, named as in nested_fields.sql."""
    for inner in column.fields:
        each = replace(
            inner,
            name=f"{column.name}.{inner.name}",
            title=f"{column.title}.{inner.title}",
            is_list=column.is_list or inner.is_list,
            is_spare=True,
            may_collate=column.may_collate and inner.type in ("varchar", "struct"),
        )
        yield each
        yield from _nested(each)


def _column(name: str, sql_type: Any) -> Column:
    is_list = sql_type.id in ("list", "array")
    value_type = sql_type.children[0][1] if is_list else sql_type
    type_id = "json" if str(value_type) == "JSON" else value_type.id
    fields = tuple(_column(*each) for each in value_type.children) if type_id == "struct" else ()
    return Column(name, name, type_id, is_list, fields)
