"""Conditions, beyond the minimum count, that a set must meet for the search to go on from it."""

from collections import Counter
from collections.abc import Mapping

from fimsql.engines.scratch import Table
from fimsql.mining.levelwise import Constraint, Levelwise

_CANDIDATES_PER_SET = 10


def by_group(support: float | None) -> Constraint:
    """Hold each group to the support among its own baskets, or to its own count."""

    def constraint(search: Levelwise, k: int, sets: Table) -> Table:
        own_counts = search.counts.has_own_counts
        if k > 1 and not (support or own_counts):
            return sets
        values = {"support": support, "own_counts": own_counts, "size": k}
        return _kept(search, "frequent_in_group", sets, **values)

    return constraint


def unrelated(related: Table) -> Constraint:
    """Drop the pairs of an item and its ancestor. Pruning then keeps them out of longer sets."""
    return lambda search, k, sets: (
        _kept(search, "unrelated_pairs", sets, related=related) if k == 2 else sets
    )


def shorter_ties(lengths: Mapping[int, int]) -> Constraint:
    """Past a length for each of some groups, drop the sets that have just its minimum count."""

    def constraint(search: Levelwise, k: int, sets: Table) -> Table:
        groups = [group for group, longest in lengths.items() if k > longest]
        return _outside(search, sets, groups, only_ties=True)

    return constraint


class GroupBudget:
    """Stop the search in each group that has more than so many sets. It serves one search."""

    def __init__(self, sets: int) -> None:
        self._budget = sets
        self._spent: Counter[int] = Counter()
        # For each group that was stopped, the length up to which its sets fitted.
        self.fitting: dict[int, int] = {}

    def __call__(self, search: Levelwise, k: int, sets: Table) -> Table:
        if k == 1:
            return sets
        stopped, values = {}, {"sets": sets, "items": search.items}
        rows = search.scratch.rows("mining/constraints/sets_per_group.sql", **values)
        for group, here, joined in rows:
            self._spent[group] += here
            if self._spent[group] > self._budget:
                stopped[group] = k - 1
            elif joined > _CANDIDATES_PER_SET * self._budget:
                stopped[group] = k
        self.fitting |= stopped
        return _outside(search, sets, [*stopped], only_ties=False)


def _outside(search: Levelwise, sets: Table, groups: list[int], *, only_ties: bool) -> Table:
    values = {"groups": groups, "only_ties": only_ties}
    return _kept(search, "outside_groups", sets, **values) if groups else sets


def _kept(search: Levelwise, step: str, sets: Table, **values: object) -> Table:
    values |= {"sets": sets, "items": search.items, "skips_perfect": search.skips_perfect}
    return search.scratch.create(f"mining/constraints/{step}.sql", **values)
