"""The exact totals of a source. Like the miner's own they take two passes, but say more."""

from dataclasses import dataclass

from fimsql.engines.scratch import Scratch, Table
from fimsql.prepare.counts import count_items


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
    of_baskets = scratch.row("studies/profile/basket_totals.sql", rows=rows)
    item_rows = count_items(scratch, rows, grouped=False, some_lack_basket=of_baskets[-1] > 0)
    of_items = scratch.row("studies/profile/item_totals.sql", item_rows=item_rows)
    return Totals(rows, item_rows, *of_baskets, *of_items)
