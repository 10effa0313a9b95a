"""Give each itemset a 64-bit key from which the keys of its subsets follow."""

from dataclasses import dataclass

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError

# Among 50 million itemsets, two keys collide once in 15,000 tries.
SALTS = 4


@dataclass(frozen=True)
class Keyed:
    """A table of (key, item_keys, itemset, size, count), in which no two keys are equal."""

    table: Table
    longest: int
    salt: int = 0
    total_items: int = 0


def key_itemsets(scratch: Scratch, itemsets: Table) -> Keyed:
    for salt in range(SALTS):
        table = scratch.create("rules/keyed.sql", itemsets=itemsets, salt=salt)
        unique, total_items, longest = scratch.row("rules/keys_are_unique.sql", keyed=table)
        if unique:
            return Keyed(table, longest, salt, total_items)
        scratch.drop(table)
    raise InputError("Two itemsets cannot be told apart. Check that no itemset is listed twice.")
