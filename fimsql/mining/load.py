"""Count the baskets and items of a source, and give ids to the items that may be frequent."""

from dataclasses import dataclass
from math import comb

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.log import log


@dataclass(frozen=True)
class Census:
    """What is known of (basket, item) rows before any threshold applies."""

    rows: Table
    baskets: int
    rows_without_basket: int
    item_rows: Table
    distinct_items: int
    # With --by, the rows and items have a `segment`, and this table gives each segment's N.
    segments: Table | None
    fewest_baskets: int
    # Whether that table also gives each segment a `min_count`.
    has_own_counts: bool = False


@dataclass(frozen=True)
class Items:
    """A table of (id, item), with ids from 0 for the rarest up to `count` - 1."""

    table: Table
    count: int


def take_census(scratch: Scratch, rows: Table, segmented: bool = False) -> Census:
    segments = (
        scratch.create("segments", "mining/load/segments.sql", rows=rows) if segmented else None
    )
    baskets, fewest, without_basket = scratch.row(
        "mining/load/basket_count.sql", rows=rows, segments=segments
    )
    item_rows, distinct_items = count_item_rows(scratch, rows, segmented, without_basket > 0)
    if without_basket:
        log.warning("Rows dropped for having no basket id: %s.", f"{without_basket:,}")
    if scratch.engine.column_types(item_rows)["item"] == scratch.engine.dialect.spelling("TEXT"):
        for one, other, such in scratch.rows("mining/load/case_twins.sql", item_rows=item_rows):
            by = "case" if one.lower() == other.lower() else "case, outer marks or Unicode form"
            log.warning(
                "%r and %r differ only by %s and count as two items (%d such in all).",
                *(one, other, by, such),
            )
    return Census(rows, baskets, without_basket, item_rows, distinct_items, segments, fewest)


def count_item_rows(
    scratch: Scratch, rows: Table, segmented: bool, some_lack_basket: bool
) -> tuple[Table, int]:
    return scratch.create_counted(
        "item_rows",
        "mining/load/item_rows.sql",
        rows=rows,
        segmented=segmented,
        some_lack_basket=some_lack_basket,
    )


def number_items(
    scratch: Scratch, census: Census, least_rows: int, support: float | None = None
) -> Items:
    """Number the items with enough rows and, within a segment, enough for the `support`."""
    return Items(
        *scratch.create_counted(
            "items",
            "mining/load/items.sql",
            item_rows=census.item_rows,
            segments=census.segments,
            least_rows=least_rows,
            support=support,
            own_counts=census.has_own_counts,
        )
    )


def list_baskets(scratch: Scratch, census: Census, items: Items, with_ids: bool = False) -> Table:
    """Return one list of item ids for each basket that holds any of `items`."""
    return scratch.create(
        "baskets",
        "mining/load/baskets.sql",
        rows=census.rows,
        items=items.table,
        segmented=bool(census.segments),
        with_ids=with_ids,
    )


def count_subsets(scratch: Scratch, baskets: Table, size: int) -> int:
    """Return how many subsets of one size the baskets hold in all: the work of listing them."""
    lengths = scratch.rows("mining/basket_lengths.sql", baskets=baskets)
    return sum(comb(length, size) * how_many for length, how_many in lengths)


def keep_items(
    scratch: Scratch, baskets: Table, kept: Table, items: Items, shortest: int
) -> tuple[Table, int]:
    """Return the baskets with only the `kept` items, less those too short; and their number."""
    return scratch.create_counted(
        "baskets",
        "mining/keep_items.sql",
        baskets=baskets,
        kept=kept,
        width=items.count,
        shortest=shortest,
    )
