"""Find which of some given itemsets each basket holds, and count them."""

from contextlib import ExitStack
from dataclasses import dataclass, replace

from fimsql.engines.scratch import Scratch, Table
from fimsql.prepare.counts import BasketCounts

_WORDS_IN_BLOCK = 4


@dataclass(frozen=True)
class Matching:
    """Sets and baskets as ids and bits. In them an item goes by its id in `items`."""

    items: Table
    sets: Table
    baskets: Table
    grouped: bool


def match(
    scratch: Scratch,
    counts: BasketCounts,
    sets: Table,
    items: Table | None = None,
    *,
    with_values: bool = False,
    every_basket: bool = False,
) -> Matching:
    """`sets` has distinct (group_id, itemset) rows. Baskets keep only their `items`, which by
    default are those of the sets. Those with none are left out, but for `every_basket`.
    """
    items = items or scratch.view("prepare/items_of.sql", table=sets, sides=["itemset"])
    ids = scratch.create("apply/item_bits.sql", items=items, item_rows=counts.item_rows)
    return Matching(
        ids,
        scratch.create("apply/set_bits.sql", sets=sets, items=ids),
        scratch.create(
            "apply/basket_bits.sql",
            counts=counts,
            items=ids,
            with_values=with_values,
            every_basket=every_basket,
        ),
        counts.grouped,
    )


def count_itemsets(kept: Scratch, counts: BasketCounts, itemsets: Table) -> Table:
    """Return distinct `itemsets`, each with its count in its group, which may be 0.

    Counting needs no row for each match, so this intersects bitmaps of each head's baskets.
    """
    with Scratch(kept.engine) as work:
        matching = match(work, counts, itemsets)
        matching = replace(matching, baskets=work.in_parts(matching.baskets))
        values = {"matching": matching, "words": _WORDS_IN_BLOCK}
        members = work.create("apply/set_members.sql", **values)
        with ExitStack() as planner:
            # It cannot tell how many rows an unnest gives, and would hash those.
            planner.callback(work.engine.plan_as_written())
            bitmaps = work.create("apply/pair_bitmaps.sql", members=members, **values)
        values |= {"members": work.in_parts(members), "bitmaps": bitmaps}
        return kept.create("apply/counted_itemsets.sql", counts=counts, **values)
