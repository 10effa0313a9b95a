"""The totals and the sample of baskets from which a profile estimates, and its limits on work."""

from dataclasses import dataclass
from math import ceil

from fimsql.engines.scratch import Scratch, Table
from fimsql.prepare.counts import count_items


@dataclass
class Budget:
    # Rows in the sample; and how far it may grow for a low threshold that was asked for.
    rows: int = 1_100_000
    most_rows: int = 8_000_000
    # With a lower count than this in the sample, too many sets would pass by chance.
    least_count: int = 10
    least_head_count: int = 5
    # The baskets of one head, which are the bits of a bitmap.
    head_baskets: int = 4096
    # Pairs to list before heads are drawn by chance.
    pairs: int = 1_000_000
    # Frequent pairs to keep on each rung.
    frequent_pairs: int = 200_000
    # Candidates to count on each level of each rung.
    candidates: int = 10_000


BUDGET = Budget()


@dataclass(frozen=True)
class Totals:
    rows: Table
    item_rows: Table
    baskets: int
    most_rows_in_basket: int
    rows_without_item: int
    rows_without_basket: int
    distinct_items: int
    rows_with_item: int
    most_rows_of_item: int
    lone_items: int


def take_totals(scratch: Scratch, rows: Table) -> Totals:
    """Like the miner's own totals these are exact and take two passes, but they say more."""
    of_baskets = scratch.row("studies/profile/basket_totals.sql", rows=rows)
    item_rows = count_items(scratch, rows, grouped=False, some_lack_basket=of_baskets[-1] > 0)
    of_items = scratch.row("studies/profile/item_totals.sql", item_rows=item_rows)
    return Totals(rows, item_rows, *of_baskets, *of_items)


@dataclass(frozen=True)
class Sample:
    """Whole baskets as distinct (basket, item) rows, and items as (id, item, count, in_sample)."""

    table: Table
    items: Table
    share: float

    @property
    def is_whole(self) -> bool:
        return self.share == 1

    @property
    def lowest_count(self) -> int:
        """The lowest threshold of which this sample gives an estimate."""
        return 1 if self.is_whole else ceil(round(BUDGET.least_count / self.share, 6))


def draw_sample(scratch: Scratch, totals: Totals, lowest_asked: int) -> Sample:
    rows = max(totals.rows_with_item + totals.rows_without_item, 1)
    wanted = min(BUDGET.least_count / lowest_asked, BUDGET.most_rows / rows)
    share = min(1.0, max(BUDGET.rows / rows, wanted))
    table = scratch.create("studies/profile/sample.sql", rows=totals.rows, share=share)
    items = scratch.create(
        "studies/profile/items.sql",
        sample=table,
        item_rows=totals.item_rows,
        basket_count=totals.baskets,
        least_rows=min(2, lowest_asked),
    )
    return Sample(table, items, share)
