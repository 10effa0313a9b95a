"""A source's baskets, made ready for the questions: named, put in segments, valued and counted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from fimsql.engines.scratch import Scratch, Table
from fimsql.input import SourceTable, read_opened
from fimsql.mining.load import Census, count_item_rows, take_census
from fimsql.mining.log import muted
from fimsql.mining.search import Sieve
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
    dropped: dict[str, int]
    # Limits on the search for all the itemsets, which a trial of thresholds may set.
    sieves: Sequence[Sieve] = ()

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
    read = read_opened(scratch, opened, where, by=by, value=value)
    rows, segments = read.table, Segments()
    carried = [f"carried_{n + 1}" for n in range(len(read.by) + len(read.marks))]
    keys, factors = carried[: len(by)], dict(zip(carried[len(by) :], read.marks, strict=True))
    if keys:
        table, count = kept.create_counted(
            "segments", "questions/segment_keys.sql", rows=rows, keys=keys
        )
        segments = Segments(read.by, table, count)
    if carried:
        rows = (scratch.create if keys else scratch.view)(
            "rows",
            "questions/carried_rows.sql",
            rows=rows,
            types=scratch.engine.column_types(rows),
            keys=keys,
            segment_keys=segments.keys,
            factors=factors,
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
        {reason: count for reason, count in dropped.items() if count},
    )
