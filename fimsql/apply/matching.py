"""Find which of some given itemsets each basket holds, and count them."""

from dataclasses import dataclass

from fimsql.engines.scratch import Scratch, Table
from fimsql.prepare.counts import BasketCounts


@dataclass(frozen=True)
class Matching:
    """The tables that apply/matches.sql joins. In them an item goes by its id in `items`."""

    items: Table
    sets: Table
    baskets: Table
    grouped: bool


def match(
    scratch: Scratch,
    counts: BasketCounts,
    sets: Table,
    items: Table | None = None,
    keep: str = "basket",
) -> Matching:
    """`sets` has distinct (group_id, itemset) rows. Baskets keep only their `items`, which by
    default are those of the sets.

    `keep` is what else to keep of a basket: "basket" for its id, "values" for what its items are
    worth, or "weight" to merge equal baskets and know only their number.
    """
    items = items or scratch.view("prepare/items_of.sql", table=sets, column="itemset")
    ids = scratch.create("apply/item_bits.sql", items=items, item_rows=counts.item_rows)
    return Matching(
        ids,
        scratch.create("apply/set_bits.sql", sets=sets, items=ids),
        scratch.in_parts(
            scratch.create("apply/basket_bits.sql", counts=counts, items=ids, keep=keep)
        ),
        counts.grouped,
    )


def count_itemsets(kept: Scratch, counts: BasketCounts, itemsets: Table) -> Table:
    """Return distinct `itemsets`, each with its count in its group, which may be 0."""
    with Scratch(kept.engine) as work:
        matching = match(work, counts, itemsets, keep="weight")
        return kept.create("apply/counted_itemsets.sql", matching=matching, counts=counts)
