"""How low a search must go for rules of some evidence, and the constraint that holds it there."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil, e, log

from fimsql.engines.scratch import Table
from fimsql.mining.levelwise import Levelwise
from fimsql.rules.significance import Family


def count_for(evidence: float, baskets: int) -> int:
    """Return the least count at which a rule can have this evidence, or one that none reaches.

    If its shorter rules' antecedents are in at most n `baskets`, a rule in a of them has at most
    a ln(n / a). That is greatest at a = n / e.
    """
    counts = range(1, ceil(baskets / e) + 1)
    below = bisect_left(counts, evidence * (1 - 1e-9), key=lambda a: a * log(baskets / a))
    return below + 1 if below < len(counts) else baskets + 1


@dataclass
class GroupFloors:
    """The minimum count of each size of set in one group."""

    family: Family
    # The evidence that the search aims for, and the count that it does not go under.
    target: float
    lowest: int
    # The most baskets that hold a set of each size, from 0, as far as that is known.
    commonest: list[int]
    by_size: dict[int, int] = field(default_factory=dict)

    def needed(self, size: int, evidence: float) -> int:
        """Return the count under which no rule of this size has that evidence and stands out."""
        evidence = max(evidence, self.family.least_evidence(size))
        longest_consequent = self.family.options.longest_consequent(size)
        return count_for(evidence, min(self.commonest[: size - longest_consequent]))

    def aimed_at(self, size: int) -> int:
        return max(self.needed(size, self.target), self.lowest, *self.by_size.values())

    @property
    def searched(self) -> dict[int, int]:
        """The counts by size, also where there were no two items to pair."""
        return self.by_size or {2: self.aimed_at(2)}

    def unproven(self, evidence: float) -> list[int]:
        """Return the sizes at which a rule that the search left out could have this evidence."""
        return [
            size for size, floor in self.searched.items() if floor > self.needed(size, evidence)
        ]


@dataclass
class Floors:
    """A constraint that raises each group's minimum count from level to level: as far as its target
    allows, and further where the level would pass its budget. It serves one search.
    """

    groups: Mapping[int, GroupFloors]
    # How many pairs a group may keep. Only `budget` of them grow; it may keep as many triples, and
    # at each later level half as many as at the one before.
    pair_budget: int
    budget: int
    max_length: int | None
    # Whether the search sees all the baskets, so that its counts bound those of any antecedent.
    sees_all: bool

    def __call__(self, search: Levelwise, k: int, sets: Table) -> Table:
        if k == 1:
            return sets
        budget = self.budget >> max(k - 3, 0)
        budgets = [self.pair_budget if k == 2 else budget, budget]
        values = {"sets": sets, "items": search.items, "budgets": budgets}
        for group, most, to_keep, to_grow in search.scratch.rows(
            "thresholds/level_counts.sql", **values
        ):
            floors = self.groups[group]
            floors.by_size[k] = max(floors.aimed_at(k), to_keep)
            if self.sees_all:
                floors.commonest.append(most)
            if k != self.max_length:
                floors.by_size[k + 1] = max(floors.aimed_at(k + 1), to_grow)
        return self.growing(search, k, sets)

    def growing(self, search: Levelwise, k: int, sets: Table) -> Table:
        floors = {
            group: each.by_size[k] for group, each in self.groups.items() if k in each.by_size
        }
        values = {"sets": sets, "items": search.items, "floors": floors}
        return search.scratch.create("thresholds/above_floors.sql", **values)
