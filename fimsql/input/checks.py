"""Check a reading against the data. One that fails stops with the cause and the ways to go on.

What fimsql chose by itself must pass. Where the options named the columns, a doubt about those is
only a warning, since naming them is how a user overrules it.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError, Reading, UnclearInput, counted, spell
from fimsql.input import names, symptoms
from fimsql.input.layouts import evidence
from fimsql.input.layouts.advice import long_readings
from fimsql.input.layouts.cell_lists import SEPARATORS, has_several_cells, joined_items
from fimsql.input.layouts.plan import BRACKETS, Plan
from fimsql.input.table import FILE_NUMBER, Column, SourceTable, titles
from fimsql.notices import log
from fimsql.options.input import Input

_FIRST_ROWS = 5000
# The shares of rows without an id, and of ids on several days, that are more than strays.
_MANY_WITHOUT_ID, _MANY_RECURRING = 0.1, 0.05
# What Spark, Arrow and Dask call the files into which they cut one table anywhere.
_PART = re.compile(r"(.*/)?part[-.]\d.*")


def scopes_of(source: SourceTable, plan: Plan, options: Input, by: list[Column]) -> list[Column]:
    """Return the columns within which receipt numbers may start again: days, tills and files."""
    if source.bare or len(plan.key) != 1:
        return []
    [key] = plan.key
    # A visit to a site has an id of its own, and may run past midnight.
    if (options.basket and not names.names_basket(key.title)) or "session" in key.title.lower():
        return []
    used, leading = {key, *plan.items, *by}, source.columns[: source.columns.index(key)]
    scopes = [
        column
        for column in source.columns
        if not (column in used or column.is_list or column.fields)
        and (
            names.names_place(column.title)
            # A column with a vaguer name counts if it stands before the id.
            or (column in leading and names.may_scope_ids(column.title))
            or (evidence.is_day(source, column) and not names.names_other_day(column.title))
        )
    ]
    by_file = any(column.title == options.file_column for column in by)
    in_files = len(source.files) > 1 and not by_file and not all(map(_PART.fullmatch, source.files))
    return scopes + [FILE_NUMBER] * in_files


def _is_place(column: Column) -> bool:
    return names.names_place(column.title) or names.may_scope_ids(column.title)


@dataclass
class Checks:
    scratch: Scratch
    source: SourceTable
    plan: Plan
    options: Input

    def check_layout(self) -> None:
        """Check, on the first rows, a layout that no option asked for."""
        source, plan, options = self.source, self.plan, self.options
        if options.layout or options.item_separator or options.basket:
            return
        if readings := symptoms.other_than_baskets(source):
            raise UnclearInput(f"This may not be one basket a line: {readings[0]}.", readings[1])
        if plan.layout == "long" and not source.has_header and source.delimiter != "::":
            ids, items = (set(source.sample[columns[0]]) for columns in (plan.key, plan.items))
            if shared := ids & items:
                long = ("If each row is an id and an item", plan.as_options(source))
                pairs = ("If each row is a basket", {"layout": "baskets"})
                raise UnclearInput(
                    f"{min(shared)!r} is in both columns, so the first may not hold basket ids.",
                    [long, pairs] if all(map(str.isdecimal, ids)) else [pairs, long],
                )

    def check_ids(self, table: Table, kept: Table, scopes: list[Column], by: list[Column]) -> None:
        """`kept` has those rows of `table` that meet the conditions."""
        key = [] if self.source.bare else self.plan.key
        if key and self.scratch.rows("input/checks/any_without_id.sql", table=table, key=key):
            self._check_missing_ids(kept, [*by, *(c for c in scopes if c != FILE_NUMBER)])
        if scopes:
            self._check_recurring_ids(kept, scopes, by)

    def check_values(self, table: Table, marks: Mapping[Column, str], factors: int) -> None:
        for column, mark in marks.items():
            # The product has to fit the decimal type in which values are summed.
            values = {"column": column, "mark": mark, "limit": min(1e20, 1e28 ** (1 / factors))}
            odd, *currencies = self.scratch.row(
                "input/checks/unsummable.sql", table=table, **values
            )
            if odd is not None:
                missing = ("If that stands for no value", {"missing": [*self.options.missing, odd]})
                raise UnclearInput(
                    f"{spell('value')} needs plain numbers, but {column.title!r} holds {odd!r}. "
                    "Correct it.",
                    [] if names.has_digit(odd) else [missing],
                )
            if len(set(currencies)) > 1:
                raise InputError(
                    f"{column.title!r} has amounts in {' and '.join(currencies)}, which cannot "
                    f"be added up. Convert them, or keep one currency with {spell('where')}."
                )

    def check_items(self, table: Table, filtered: Mapping[str, Table], rows: Table) -> None:
        with self.scratch.engine.keeping_order():
            first = self.scratch.rows("input/checks/first_items.sql", rows=rows, most=_FIRST_ROWS)
        if not first:
            raise InputError(f"There are no baskets: {self._why_none(table, filtered)}")
        items = [item for (item,) in first if isinstance(item, str)]
        if not items or self.plan.layout not in ("long", "baskets"):
            return
        if self.plan.separator == BRACKETS:
            self._check_whole_lists(table)
        if self.plan.layout == "long" and not self.options.layout:
            self._check_joined_items(table, items)
        if self.options.item_pattern:
            return
        is_split = bool(self.plan.separator) or (
            self.plan.layout == "baskets" and self.source.padded
        )
        if (
            is_split
            and not self.options.missing
            and (padding := symptoms.padding(self.source, items))
        ):
            raise UnclearInput(
                f"{padding!r} repeats at the end of the rows, as if it filled their empty cells.",
                [
                    ("If it does", {"missing": [padding]}),
                    ("If it is an item", {"item_pattern": ".*"}),
                ],
            )
        found = symptoms.brackets(items) or symptoms.quantities(items, is_split)
        if found:
            what, example, pattern = found
            raise UnclearInput(
                f"Items such as {example!r} seem to hold {what}.",
                [
                    ("To count each item by its name alone", {"item_pattern": pattern}),
                    ("If the items are right as they are", {"item_pattern": ".*"}),
                ],
            )

    def _check_missing_ids(self, table: Table, beside: list[Column]) -> None:
        source, plan, template = self.source, self.plan, "input/checks/without_id.sql"
        rows, without, _ = self.scratch.row(template, table=table, plan=plan, repeats=False)
        if not without or (without < 2 and self.options.basket):
            return
        repeats = self.scratch.row(template, table=table, plan=plan, repeats=True)[2]
        only_once = plan.layout == "long" and not repeats and without < rows
        many = without > 1 and without >= _MANY_WITHOUT_ID * rows and not self.options.basket
        if not (many or (only_once and (without > 1 or source.padded))):
            return
        gappy = [
            c
            for c in (*plan.key, *beside)
            if c in plan.key or len(source.sample[c]) < len(source.rows)
        ]
        named = " AND ".join(
            f"{self.scratch.engine.dialect.ident(column.name)} IS NOT NULL" for column in plan.key
        )
        fill: Reading = (
            "If an id is written only on the first row of its basket",
            {"fill_down": [*self.options.fill_down, *map(source.option_for, gappy)]},
        )
        drop: Reading = ("To leave those rows out", {"where": [*self.options.where, named]})
        # An id that comes again, as on another day, does not speak against filling down.
        ids = [row[source.columns.index(plan.key[0])] for row in source.rows]
        paired = any(one is not None and one == other for one, other in pairwise(ids))
        only_once |= plan.layout == "long" and 0 < 2 * repeats <= rows - without and not paired
        others = [c for c in source.columns if not (c.is_spare or c in plan.key or c in plan.items)]
        other_keys = list(long_readings(source, [], plan.items[0], others)) if not only_once else []
        readings = [fill, drop] if only_once else [drop, fill] if without < rows else []
        if plan.layout == "long" and not self.options.basket:
            readings = other_keys[:1] if without == rows else [*readings, *other_keys[:1]]
        raise UnclearInput(
            f"{without:,} of {counted(rows, 'row')} have no basket id in {titles(plan.key)}.",
            readings,
        )

    def _check_recurring_ids(self, table: Table, scopes: list[Column], by: list[Column]) -> None:
        source, [key] = self.source, self.plan.key
        values = {"table": table, "key": key, "scopes": scopes, "by": by, "rows": _FIRST_ROWS}
        ids, *counts = self.scratch.row("input/checks/recurring_ids.sql", **values)
        varying = [
            c for c, n in zip(scopes, counts, strict=True) if n and n >= _MANY_RECURRING * ids
        ]
        places = [column for column in varying if _is_place(column)]
        days = [c for c in scopes if c != FILE_NUMBER and not _is_place(c)]
        # One steady date shows that an id means one visit, whatever its other dates and its files.
        if days:
            scopes = days[:1] * all(day in varying for day in days) + places
        else:
            scopes = places or varying
        if not scopes:
            return
        settings = self.plan.as_options(source, [*(c for c in scopes if c != FILE_NUMBER), key])
        elsewhere = f"with several values of {titles(scopes)}"
        if scopes == [FILE_NUMBER]:
            taken = {names.fold(column.title) for column in source.columns}
            file = self.options.file_column or ("source_file" if "file" in taken else "file")
            settings |= {"file_column": file, "basket": [file, source.option_for(key)]}
            elsewhere = "in several files"
        problem = f"The same {key.title!r} occurs {elsewhere}, as if the numbers start again."
        restarting = ("If those are different baskets", settings)
        one = ("If they are one basket", self.plan.as_options(source))
        self._doubt(problem, [restarting, one], overruled=bool(self.options.basket))

    def _check_whole_lists(self, table: Table) -> None:
        [column] = self.plan.items
        if self.scratch.rows("input/checks/shortened_list.sql", table=table, column=column):
            raise InputError(
                f"A list in {column.title!r} has '...' for its middle, as NumPy and pandas print "
                "long arrays, so items are lost. Save the file again with plain lists, as "
                ".agg(list) makes them."
            )

    def _check_joined_items(self, table: Table, items: list[str]) -> None:
        one_row_each = self.plan.key[1:] == [] and evidence.is_distinct(
            self.source, self.plan.key[0]
        )
        for separator in (*SEPARATORS, *(" ", "\n", "/", "+") * one_row_each):
            if not (cell := joined_items(items, separator)):
                continue
            is_long = has_several_cells(self.scratch, table, self.plan)
            if is_long and separator not in SEPARATORS:
                return
            is_rare = sum(separator in item for item in items) < len(items) / 4
            self._doubt(
                f"{cell!r} in {titles(self.plan.items)} may be several items.",
                [
                    (f"If {separator!r} separates items", {"item_separator": separator}),
                    ("If each cell is one item", {"layout": "long"}),
                ],
                overruled=is_long and is_rare and self.options.item is not None,
            )
            return

    def _doubt(self, problem: str, readings: Sequence[Reading], *, overruled: bool) -> None:
        if not overruled:
            raise UnclearInput(problem, readings)
        meaning, settings = readings[0]
        flags = " ".join(spell(*setting) for setting in settings.items())
        log.warning("%s %s, give %s.", problem, meaning, flags)

    def _why_none(self, table: Table, filtered: Mapping[str, Table]) -> str:
        if not self.scratch.count(table, most=1):
            conditions = f" that meet {spell('where')}" * (
                self.source.filtered and bool(self.options.where)
            )
            return f"the source has no rows{conditions}."
        for condition, kept in filtered.items():
            if not self.scratch.count(kept, most=1):
                also = " and the conditions before it" * (condition != next(iter(filtered)))
                return f"no row meets {spell('where', condition)}{also}. Loosen it."
        return (
            f"no row has an id in {titles(self.plan.key)}. Name another {spell('basket')} column."
        )
