"""The user's SQL, with a text column read as numbers or dates wherever it is used as such."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import DatabaseError, InputError, OptionError, UnclearInput, spell
from fimsql.input import dates, names
from fimsql.input.conditions import EXACT_DIGITS, Use, text_of, uses_in
from fimsql.input.numbers import decimal_mark
from fimsql.input.parse_trees import Node, descendants, parse
from fimsql.input.table import Column, SourceTable
from fimsql.notices import log
from fimsql.options.input import Input

PREFIX = "SELECT 1 WHERE "
_TIME = re.compile(r"\d\d?:\d\d(:\d\d)?")
_START_OF_ISO_DATE = re.compile(r"\d{4}(-\d\d)?")
_VOLATILE = re.compile(r"\b(random|rand|uuid\w*|now)\b", re.IGNORECASE)
_EXAMPLES = 20
# So many digits leave room for a product in a BIGINT, and fit a HUGEINT.
_SAFE_DIGITS, _HUGE_DIGITS = 9, 38
# Functions that run code or read settings.
_REACHING_OUT = ("reflect", "try_reflect", "java_method", "identifier", "getenv", "current_setting")
_TAKES = {"where": 'a condition such as "Quantity > 0"', "by": 'an expression such as "year(day)"'}
_WANTED = {"TIMESTAMP": "a date", "BOOLEAN": "true or false", "TIME": "a time"}

# A part of the condition, and the text that takes its place.
Edit = tuple[Node, str]


@dataclass
class Expression:
    """The user's SQL, which one `option` gave among its `siblings`."""

    scratch: Scratch
    table: Table
    source: SourceTable
    options: Input
    text: str
    option: str
    siblings: Sequence[str]

    def __post_init__(self) -> None:
        self._mark = cache(
            lambda c: decimal_mark(self.scratch, self.table, c, self.source, self.options)
        )
        self._flag = spell(self.option)
        self._formats = cache(self._date_formats)
        columns = {each.name.lower(): each for each in self.source.columns if each.is_text}
        self._uses = [
            (columns[name], use)
            for use in (uses_in(self._tree) if self._tree else ())
            if (name := use.reference["column_names"][-1].lower()) in columns
        ]

    def check(self, query: str) -> None:
        """Raise unless a query that holds the expression can be bound."""
        try:
            self.scratch.engine.relation(query)
        except DatabaseError as error:
            raise OptionError(f"{self._flag} does not work. {error.reason}") from error

    def with_conversions(self) -> str:
        return self._edited(edit for column, use in self._uses for edit in self._edits(column, use))

    @property
    def is_volatile(self) -> bool:
        """Whether it may give another value each time, so that its rows must be stored."""
        return bool(_VOLATILE.search(self.text))

    @property
    def is_self_contained(self) -> bool:
        """Whether it is known to read nothing but the row."""
        return self._tree is not None and not any(
            node.get("class") == "SUBQUERY" or node.get("function_name") in _REACHING_OUT
            for node in descendants(self._tree)
        )

    @cached_property
    def _tree(self) -> Node | None:
        """None for SQL that only another engine can parse."""
        dialect = self.scratch.engine.dialect
        tree = parse(PREFIX + dialect.with_standard_quotes(self.text))
        statements = tree.get("statements", [])
        clause: Node | None = (
            statements[0]["node"].get("where_clause") if len(statements) == 1 else None
        )
        if clause or (tree["error"] and not dialect.parsed_by_duckdb):
            return clause
        reason = tree.get("error_message", "there is more to it").splitlines()[0]
        raise OptionError(f"{self._flag} takes {_TAKES[self.option]}: {reason}.")

    def _edits(self, column: Column, use: Use) -> list[Edit]:
        sql_type = use.type or self._type_by_values(column, use)
        if sql_type is None:
            return []
        if sql_type == "TIMESTAMP" and _TIME.fullmatch(self._example(column)):
            sql_type = "TIME"
        if use.type == "DOUBLE" and (whole := self._whole_type(column)):
            name = self.scratch.engine.dialect.ident(column.name)
            return [(use.reference, f"CAST({name} AS {whole})")]
        style = self._style(column, sql_type)
        if use.ordered or sql_type != "DOUBLE":
            self._require(column, sql_type, style)
        edits = [(use.reference, self._converted(sql_type, style, column=column))]
        for literal in use.literals if sql_type in ("TIMESTAMP", "TIME") else ():
            written = text_of(literal)
            if sql_type == "TIMESTAMP":
                written = self._as_iso(written, column, self._formats(column))
            edits.append((literal, self._converted(sql_type, None, written=written)))
        return edits

    def _whole_type(self, column: Column) -> str | None:
        """As doubles, long ids would merge, and a group would be called 1.0."""
        sample = self.source.sample[column]
        has_long = any(len(value) > EXACT_DIGITS for value in sample)
        if not (has_long or self.option == "by") or not all(
            v.lstrip("-").isdecimal() for v in sample
        ):
            return None
        [digits] = self.scratch.row("input/most_digits.sql", table=self.table, column=column)
        if not digits or digits > _HUGE_DIGITS:
            return None
        return (
            str(self.scratch.engine.dialect.spelling("HUGEINT"))
            if digits > _SAFE_DIGITS
            else "BIGINT"
        )

    def _type_by_values(self, column: Column, use: Use) -> str | None:
        """As text, '12/1/2010' would come before '2009-01-01', and '9:00' after '10:00'."""
        example, literals = self._example(column), list(map(text_of, use.literals))
        is_local = bool(dates.spellings(example))
        if not literals:
            if not example.isdecimal() and (is_local or dates.is_year_first(example)):
                return "TIMESTAMP"
            return None if self._unconverted(column, "DOUBLE", self._mark(column)) else "DOUBLE"
        if all(map(dates.is_year_first, literals)):
            return "TIMESTAMP" if use.ordered or is_local else None
        if dates.is_year_first(example) and any(map(dates.sorts_wrongly, literals)):
            return "TIMESTAMP"
        if not use.ordered or example.isdecimal():
            return None
        if all(map(_TIME.fullmatch, [example, *literals])):
            return "TIME"
        as_text_is_right = all(map(_START_OF_ISO_DATE.fullmatch, literals))
        is_date = is_local or (dates.is_year_first(example) and not as_text_is_right)
        if not is_date and any(map(dates.sorts_wrongly, literals)):
            name = self.scratch.engine.dialect.ident(column.name)
            raise OptionError(
                f"{self._flag} would compare {column.title!r} as text, since {example!r} is "
                f"no date that fimsql can read. Convert both sides, as in strptime({name}, "
                f"'%m/%Y') >= DATE '2026-01-01'; or compare text with concat({name})."
            )
        return "TIMESTAMP" if is_date else None

    def _style(self, column: Column, sql_type: str) -> object:
        if sql_type == "TIMESTAMP":
            return self._formats(column)
        return self._mark(column) if sql_type == "DOUBLE" else None

    def _date_formats(self, column: Column) -> list[str]:
        """Return the one spelling that fits all of a column's dates; none if the year is first."""
        example = self._example(column)
        if not (possible := dates.spellings(example)):
            return []
        self.scratch.engine.require("local_dates", f"Comparing dates written like {example!r}")
        fitting = {
            first: formats
            for first, formats in possible.items()
            if not self._unconverted(column, "TIMESTAMP", formats)
        }
        if len(fitting) > 1:
            raise UnclearInput(
                f"{self._flag} needs {column.title!r} to be a date, but it holds {example!r}, "
                "and no value tells the order of its parts.",
                [
                    (f"If {first} comes first", {self.option: self._spelled_out(column, formats)})
                    for first, formats in fitting.items()
                ],
            )
        first, formats = next(iter((fitting or possible).items()))
        if fitting:
            log.info("Reading %r as dates with %s first.", column.title, first)
        return formats

    def _spelled_out(self, column: Column, formats: list[str]) -> list[str]:
        """Return the conditions, with this one saying how the column's dates are spelled."""
        dialect = self.scratch.engine.dialect
        in_use = [each for each in formats if dates.parse(self._example(column), [each])]
        spelled = formats if self._unconverted(column, "TIMESTAMP", in_use) else in_use[0]
        call = f"strptime({dialect.ident(column.name)}, {dialect.literal(spelled)})"
        edits: list[Edit] = []
        for used, use in self._uses:
            if used == column and (use.type or self._type_by_values(used, use)) == "TIMESTAMP":
                edits.append((use.reference, call))
                edits += [
                    (each, dialect.literal(self._as_iso(text_of(each), column, formats)))
                    for each in use.literals
                ]
        return [self._edited(edits) if each == self.text else each for each in self.siblings]

    def _as_iso(self, written: str, column: Column, formats: list[str]) -> str:
        if dates.is_year_first(written):
            return written
        if moment := dates.parse(written, formats):
            return str(moment).removesuffix(" 00:00:00")
        raise OptionError(
            f"{self._flag} compares {column.title!r} with {written!r}, which is not a date as "
            f"that column has them, such as {self._example(column)!r}. Write it like '2024-01-31', "
            f"or compare text with concat({self.scratch.engine.dialect.ident(column.name)})."
        )

    def _require(self, column: Column, sql_type: str, style: object) -> None:
        if (value := self._unconverted(column, sql_type, style)) is None:
            return
        name = self.scratch.engine.dialect.ident(column.name)
        raise InputError(
            f"{self._flag} needs {column.title!r} to be {_WANTED.get(sql_type, 'a number')}, "
            f"but it holds {value!r}. If that stands for an empty cell, add "
            f"{spell('missing', value)}; or convert it, as in TRY_CAST({name} AS {sql_type})."
        )

    def _unconverted(self, column: Column, sql_type: str, style: object) -> str | None:
        values = {"table": self.table, "column": column, "type": sql_type, "style": style}
        return next((str(v) for (v,) in self.scratch.rows("input/unconverted.sql", **values)), None)

    def _converted(
        self, sql_type: str, style: object, *, column: Column | None = None, written: str = ""
    ) -> str:
        values = {"type": sql_type, "style": style, "column": column, "written": written}
        return self.scratch.render("input/converted.sql", **values)

    def _example(self, column: Column) -> str:
        values = [each for each in self.source.sample[column] if each not in self.options.missing]
        # The first value may be a stray word among dates.
        dated = [each for each in values[:_EXAMPLES] if names.DATE.fullmatch(each)]
        return next(iter(dated if 2 * len(dated) > len(values[:_EXAMPLES]) else values), "")

    def _edited(self, edits: Iterable[Edit]) -> str:
        statement = (PREFIX + self.text).encode()
        spans = {(n["query_location"], n["query_location_length"]): new for n, new in edits}
        # From the right, so that the positions of the others hold.
        for (start, length), new in sorted(spans.items(), reverse=True):
            statement = statement[:start] + new.encode() + statement[start + length :]
        return statement.decode().removeprefix(PREFIX)
