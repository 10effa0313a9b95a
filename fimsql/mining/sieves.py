"""Conditions, beyond the minimum count, that a set must meet for the search to go on from it."""

from collections import Counter
from collections.abc import Mapping

from fimsql.engines.scratch import Table
from fimsql.mining.search import Search, Sieve

_CANDIDATES_PER_SET = 10


def by_segment(support: float | None) -> Sieve:
    """Hold each segment to the support among its own baskets."""

    def sieve(search: Search, sets: Table) -> tuple[Table, int] | None:
        if search.found and not (support or search.census.has_own_counts):
            return None
        return search.scratch.create_counted(
            "frequent",
            "mining/sieves/segments.sql",
            sets=sets,
            size=len(search.found) + 1,
            items=search.items.table,
            support=support,
            own_counts=search.census.has_own_counts,
            absorb=search.absorb,
        )

    return sieve


class GroupBudget:
    """Stop the search in each group that has more than so many sets. It serves one search."""

    def __init__(self, sets: int) -> None:
        self._budget = sets
        self._spent: Counter[int] = Counter()
        # For each group that was stopped, the length up to which its sets fitted.
        self.fitting: dict[int, int] = {}

    def __call__(self, search: Search, sets: Table) -> tuple[Table, int] | None:
        if not search.found:
            return None
        values, size = {"sets": sets, "items": search.items.table}, len(search.found) + 1
        stopped = {}
        for group, here, joined in search.scratch.rows("mining/sieves/spent.sql", **values):
            self._spent[group] += here
            if self._spent[group] > self._budget:
                stopped[group] = size - 1
            elif joined > _CANDIDATES_PER_SET * self._budget:
                stopped[group] = size
        if not stopped:
            return None
        self.fitting |= stopped
        return search.scratch.create_counted(
            "frequent", "mining/sieves/stopped.sql", groups=list(stopped), only_ties=False, **values
        )


def shorter_ties(lengths: Mapping[int, int]) -> Sieve:
    """Past a length for each of some groups, drop the sets that have just its minimum count."""

    def sieve(search: Search, sets: Table) -> tuple[Table, int] | None:
        if not (groups := [group for group, most in lengths.items() if len(search.found) >= most]):
            return None
        values = {"sets": sets, "items": search.items.table, "groups": groups, "only_ties": True}
        return search.scratch.create_counted("frequent", "mining/sieves/stopped.sql", **values)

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
