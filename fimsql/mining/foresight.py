"""Find out that a search is hopeless while its levels are still small.

A long frequent set proves it, since all its subsets are frequent. Failing a proof, a rehearsal of
the search on a sample of its branches gives an estimate.
"""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from math import comb
from typing import Self

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.costs import COSTS
from fimsql.mining.guard import Estimate, Guard
from fimsql.mining.levelwise import Candidates, Levelwise
from fimsql.mining.load import Baskets
from fimsql.notices import log

MOST_DIVE_STEPS = 60
# Fewer are quick to count, and the later levels can then name a longer length that fits.
MANY_PAIRS = 1_000_000


@dataclass
class Foresight:
    search: Levelwise
    guard: Guard
    # Whether every frequent set counts towards the limit, and not only those that are searched.
    lists_all: bool
    _rehearsed: bool = False

    def look_past(self, size: int) -> None:
        """Raise if the levels after this one, which is the last to be counted, cannot fit."""
        search, guard = self.search, self.guard
        if guard.is_bounded or size >= (guard.max_length or size + 1):
            return
        sets = search.found[size].table.rows
        if size == 1:
            # A constraint may drop sets that are frequent, so they prove nothing.
            if self.lists_all and not search.constraints and self._pairs_may_be_many(sets):
                self._dive()
        elif sets >= COSTS.least_sets_to_rehearse and not self._rehearsed:
            growth = sets / search.found[size - 1].table.rows
            if sets * growth**3 > guard.max_results:
                self._rehearse(size)

    def _pairs_may_be_many(self, items: int) -> bool:
        search, many = self.search, max(self.guard.max_results / 10, MANY_PAIRS)
        return comb(items, 2) > many and search.baskets.subsets(2) > many * search.min_count

    def _dive(self) -> None:
        baskets = self.search.baskets
        needed = self.guard.hopeless_length(baskets.longest)
        if needed and (length := _long_frequent_set(baskets, self.search.min_count, needed)):
            self.guard.refuse_subsets(length, baskets.lengths)

    def _rehearse(self, size: int) -> None:
        search, guard = self.search, self.guard
        self._rehearsed = True
        log.info("estimating the size of the later levels")
        search.plan_as_written()
        with Scratch(search.scratch.engine) as scratch:
            estimates = Rehearsal.of(search, scratch).estimates(guard.max_length)
            guard.foresee_estimates(size, estimates, self.lists_all)


class Rehearsal(Levelwise):
    """Grows only a few sets of each level, drawn by chance, which then stand for all the others."""

    _drawn: Table | None = None

    @classmethod
    def of(cls, search: Levelwise, scratch: Scratch) -> Self:
        common = (search.counts, search.items, search.min_count, deepcopy(search.constraints))
        rehearsal = cls(scratch, *common, search.skips_perfect)
        rehearsal.found = {k: search.found[k] for k in (1, 2)}
        return rehearsal

    def estimates(self, max_length: int | None) -> Iterator[Estimate]:
        """Yield what the search would find on each level, from the first."""
        for k in range(1, (max_length or self.items.rows) + 1):
            if k in self.found:
                yield Estimate(self.found[k].table.rows, self.found[k].table.rows)
                continue
            candidates = self.generate(k)
            if not candidates.size:
                return
            self.found[k] = self.count(k, candidates)
            values = {"sets": self.found[k].table, "drawn": self._drawn}
            sets, itemsets = self.scratch.row("mining/foresight/estimate.sql", **values)
            # Under a cap, most of the itemsets that perfect extensions add could be too long.
            yield Estimate(sets, sets if max_length else itemsets)

    def generate(self, k: int) -> Candidates:
        self._drawn = self.scratch.create(
            "mining/foresight/drawn.sql",
            sets=self.found[k - 1].table,
            drawn=self._drawn,
            min_count=self.min_count,
            budget=COSTS.rehearsed_candidates,
        )
        prunes = k == 3 or bool(self.constraints)
        return self.join(k, only_frequent_pairs=prunes, rarest_first=True, prefixes=self._drawn)

    def plan_as_written(self) -> None:
        """The real search has seen to that."""


def _long_frequent_set(baskets: Baskets, min_count: int, needed: int) -> int | None:
    """Return the length of a frequent set of `needed` items or more, if a greedy dive finds one."""
    if sum(many for length, many in baskets.lengths.items() if length >= needed) < min_count:
        return None
    with Scratch(baskets.scratch.engine) as scratch:
        holding, item, in_all = baskets.table, None, 0
        for _ in range(MOST_DIVE_STEPS):
            values = {"baskets": holding, "shortest": needed, "item": item}
            holding = scratch.create("mining/foresight/long_baskets.sql", **values)
            values = {"baskets": holding, "min_count": min_count, "ids": baskets.items.rows}
            in_all, frequent, item = scratch.row("mining/foresight/next_item.sql", **values)
            if in_all >= needed or frequent < needed:
                break
    return in_all if in_all >= needed else None
