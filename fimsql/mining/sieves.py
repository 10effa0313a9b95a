"""Conditions, beyond the minimum count, that a set must meet for the search to go on from it."""

from fimsql.engines.scratch import Table
from fimsql.mining.search import Search, Sieve


def by_segment(support: float | None) -> Sieve:
    """Hold each segment to the support among its own baskets."""

    def sieve(search: Search, sets: Table) -> tuple[Table, int] | None:
        if search.found and not support:
            return None
        return search.scratch.create_counted(
            "frequent",
            "mining/sieves/segments.sql",
            sets=sets,
            size=len(search.found) + 1,
            items=search.items.table,
            support=support,
            absorb=search.absorb,
        )

    return sieve


def unrelated(related: Table) -> Sieve:
    """Drop the pairs of an item and its ancestor. Pruning then keeps them out of longer sets."""

    def sieve(search: Search, sets: Table) -> tuple[Table, int] | None:
        if len(search.found) != 1:
            return None
        return search.scratch.create_counted(
            "pairs",
            "mining/sieves/unrelated.sql",
            sets=sets,
            items=search.items.table,
            related=related,
        )

    return sieve


def among(wanted: Table, salt: int) -> Sieve:
    """Keep only the sets of a keyed table that holds all their subsets. It serves one search."""
    prefixes: Table | None = None

    def sieve(search: Search, sets: Table) -> tuple[Table, int]:
        nonlocal prefixes
        scratch = search.scratch
        keying = {
            "items": search.items.table,
            "salt": salt,
            "segmented": bool(search.census.segments),
        }
        if search.found:
            shorter = search.found[-1].table
            prefixes = scratch.create(
                "keys", "mining/sieves/keys.sql", sets=shorter, prefixes=prefixes, **keying
            )
        keyed = scratch.view(
            "keys", "mining/sieves/keys.sql", sets=sets, prefixes=prefixes, **keying
        )
        return scratch.create_counted(
            "frequent", "mining/sieves/wanted.sql", sets=keyed, wanted=wanted
        )

    return sieve
