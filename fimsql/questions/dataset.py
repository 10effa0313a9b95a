"""A source's baskets, made ready for the questions: named, put in segments, valued and counted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError, OptionError, spell
from fimsql.input import BasketRows, SourceTable, read_opened
from fimsql.mining.load import Census, count_item_rows, take_census
from fimsql.mining.log import muted
from fimsql.options.input import Input
from fimsql.options.questions import Naming
from fimsql.questions.items import Catalogue
from fimsql.questions.naming import name_items


@dataclass(frozen=True)
class Segments:
    """The --by columns' titles, and a table of (segment, carried_1, carried_2 ...)."""

    titles: Sequence[str] = ()
    keys: Table | None = None
    count: int = 1

    def copy_to(self, scratch: Scratch) -> "Segments":
        return self.moved(lambda keys: scratch.create("segments", "copy_table.sql", table=keys))

    def moved(self, move: Callable[[Table], Table]) -> "Segments":
        return replace(self, keys=self.keys and move(self.keys))


@dataclass(frozen=True)
class Dataset:
    scratch: Scratch
    census: Census
    catalogue: Catalogue
    segments: Segments
    related: Table | None
    files: list[Path]
    dropped: dict[str, int]

    def holding(self, all_of: Sequence[str], any_of: Sequence[str] = ()) -> Census:
        """Return the census of only the baskets with these items. N stays that of them all."""
        if not all_of and not any_of:
            return self.census
        segmented = bool(self.segments.keys)
        rows = self.scratch.create(
            "rows",
            "questions/holding_rows.sql",
            rows=self.census.rows,
            segmented=segmented,
            all_of=list(all_of),
            any_of=list(any_of),
            item_type=self.catalogue.item_type,
        )
        item_rows, _ = count_item_rows(self.scratch, rows, segmented, some_lack_basket=False)
        return replace(self.census, rows=rows, item_rows=item_rows)

    def without(
        self, census: Census, excluded: Sequence[str], wanted: Table | None = None
    ) -> Census:
        """Return a census that lacks the excluded items, and any not in the `wanted` itemsets."""
        if not excluded and not wanted:
            return census
        item_rows = self.scratch.create(
            "item_rows",
            "questions/some_items.sql",
            item_rows=census.item_rows,
            excluded=excluded,
            wanted=wanted,
            item_type=self.catalogue.item_type,
        )
        return replace(census, item_rows=item_rows)

    def one_in(self, step: int) -> "Dataset":
        rows = self.scratch.create(
            "sample", "questions/sampled_rows.sql", rows=self.census.rows, step=step
        )
        with muted():
            return replace(self, census=take_census(self.scratch, rows, bool(self.segments.keys)))


def prepare(
    scratch: Scratch,
    kept: Scratch,
    opened: SourceTable,
    where: Input,
    naming: Naming,
    by: Sequence[str] = (),
    value: str | None = None,
) -> Dataset:
    """Read a source into `scratch`. What a result goes on needing is put in `kept`."""
    read = read_opened(scratch, opened, where, [*by, *_factors(value, opened)])
    if value and read.layout != "long":
        raise OptionError(
            f"{spell('value')} needs a row for each item, with what that item is worth. In the "
            f"{read.layout} layout a row has many items, and its value would count once for each."
        )
    rows, segments = read.table, Segments()
    carried = [f"carried_{n}" for n in range(1, len(read.carried) + 1)]
    keys, factors = carried[: len(by)], carried[len(by) :]
    if keys:
        table, count = kept.create_counted(
            "segments", "questions/segment_keys.sql", rows=rows, keys=keys
        )
        segments = Segments(read.carried[: len(by)], table, count)
    if carried:
        _check_numbers(scratch, read, dict(zip(factors, read.carried[len(by) :], strict=True)))
        rows = (scratch.create if keys else scratch.view)(
            "rows",
            "questions/carried_rows.sql",
            rows=rows,
            types=scratch.engine.column_types(rows),
            keys=keys,
            segment_keys=segments.keys,
            factors=factors,
            decimal_comma=read.decimal_comma,
        )
    named = name_items(scratch, rows, naming)
    census = take_census(scratch, named.rows, segmented=bool(keys))
    dropped = {**read.dropped, "no basket id": census.rows_without_basket}
    return Dataset(
        scratch,
        census,
        Catalogue(scratch, census.item_rows, named.names),
        segments,
        named.related,
        read.files + named.files,
        {reason: count for reason, count in dropped.items() if count},
    )


def _factors(value: str | None, opened: SourceTable) -> list[str]:
    """Split a product of columns, unless the star is part of a column's name."""
    if not value:
        return []
    is_title = any(column.title.casefold() == value.casefold() for column in opened.columns)
    return [value] if is_title else [name.strip() for name in value.split("*")]


def _check_numbers(scratch: Scratch, read: BasketRows, titles: dict[str, str]) -> None:
    for column, title in titles.items():
        for (written,) in scratch.rows(
            "questions/not_a_number.sql",
            rows=read.table,
            column=column,
            # The product has to fit the decimal type in which values are summed.
            limit=min(1e20, 1e28 ** (1 / len(titles))),
            decimal_comma=read.decimal_comma,
        ):
            raise InputError(
                f"{spell('value')} needs plain numbers, but {title!r} holds {written!r}. "
                f"Correct it, or leave such rows out with {spell('where')}."
            )
