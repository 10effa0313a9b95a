"""Count the baskets and the items of a source, before any threshold applies."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from fimsql.engines.scratch import Scratch, Table
from fimsql.notices import log

# Whole numbers within a range this wide are grouped in an array, which is twice as fast.
BASKETS_IN_ARRAY, ITEMS_IN_ARRAY = 1 << 24, 1 << 18


@dataclass(frozen=True)
class BasketCounts:
    # The (basket, item) rows; and each distinct item, with the number of rows that name it.
    rows: Table
    item_rows: Table
    baskets: int
    rows_without_basket: int
    # With --by, the rows and items have a `group_id`, and this table gives each group's N.
    group_sizes: Table | None
    fewest_baskets: int
    # Whether that table also gives each group a `min_count`.
    has_own_counts: bool = False
    # If they were asked for, the distinct basket ids, from which a sample can be drawn.
    ids: Table | None = None

    @property
    def grouped(self) -> bool:
        return self.group_sizes is not None

    def with_own_counts(self, scratch: Scratch, min_counts: Mapping[int, int]) -> Self:
        """Give each group a minimum count. A group with none is left out of a search."""
        values = {"group_sizes": self.group_sizes, "counts": min_counts}
        sizes = scratch.create("prepare/group_min_counts.sql", **values)
        return replace(self, group_sizes=sizes, has_own_counts=True)


def count_baskets(
    scratch: Scratch, rows: Table, grouped: bool = False, keep_ids: bool = False
) -> BasketCounts:
    # Ids that range far wider than a stored table is long would leave an array nearly empty.
    with scratch.engine.grouping_in_arrays(
        min(2 * rows.rows, BASKETS_IN_ARRAY) or BASKETS_IN_ARRAY
    ):
        ids = scratch.create("prepare/basket_ids.sql", rows=rows) if keep_ids else None
        sizes = scratch.create("prepare/group_sizes.sql", rows=rows) if grouped else None
        values = {"rows": rows, "group_sizes": sizes, "ids": ids}
        baskets, fewest, some_lack_basket = scratch.row("prepare/basket_count.sql", **values)
    dropped = (
        scratch.row("prepare/rows_without_basket.sql", rows=rows)[0] if some_lack_basket else 0
    )
    item_rows = count_items(scratch, rows, grouped, some_lack_basket)
    if dropped:
        log.warning("Rows dropped for having no basket id: %s.", f"{dropped:,}")
    for one, other, such in look_alikes(scratch, item_rows):
        by = "case" if one.lower() == other.lower() else "case, outer marks or Unicode form"
        log.warning(
            "%r and %r differ only by %s and count as two items (%d such in all).",
            *(one, other, by, such),
        )
    return BasketCounts(rows, item_rows, baskets, dropped, sizes, fewest, ids=ids)


def count_items(scratch: Scratch, rows: Table, grouped: bool, some_lack_basket: bool) -> Table:
    values = {"rows": rows, "grouped": grouped, "some_lack_basket": some_lack_basket}
    with scratch.engine.grouping_in_arrays(ITEMS_IN_ARRAY):
        return scratch.create("prepare/item_rows.sql", **values)


def look_alikes(scratch: Scratch, item_rows: Table) -> list[tuple[str, str, int]]:
    """Return the commonest two items that look alike, if any, and how many such there are."""
    is_text = scratch.engine.column_types(item_rows)["item"] == scratch.engine.dialect.spelling(
        "TEXT"
    )
    return scratch.rows("prepare/case_twins.sql", item_rows=item_rows) if is_text else []
