"""Step a support down until it gives enough results, and bisect once it has given too many."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import exp, log, sqrt
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.levelwise import Constraint
from fimsql.notices import muted
from fimsql.options.requests import ItemsetRequest
from fimsql.options.thresholds import least_count
from fimsql.prepare.dataset import Dataset

# Larger data is first searched in a sample of about this many baskets.
SAMPLE_BASKETS = 20_000
# With nothing to go by, aim for this many rules, or itemsets of two items or more.
USEFUL_RESULTS = 50
# A trial that would list this many times the results wanted has gone too low, and stops early.
OVERSHOOT, LEAST_BUDGET = 50, 50_000
# A count under 3 or a support under 0.01% is never chosen unasked: one is chance, the other costly.
LEAST_USEFUL_COUNT, LEAST_USEFUL_SUPPORT = 3, 0.0001


@dataclass(frozen=True)
class Found:
    """Itemsets or rules with a `group_id` column, in tables that `scratch` owns."""

    scratch: Scratch
    table: Table
    stats: dict[str, Any]
    # With itemsets, all that were mined; with rules, the frequent items and pairs.
    sets: Table


# Finds what a request asks for, at its threshold and under any further constraints.
Attempt = Callable[[Dataset, ItemsetRequest, Sequence[Constraint]], Found]


@dataclass(frozen=True)
class Goal:
    results: int
    # Itemsets shorter than this are no part of the goal.
    min_size: int = 1
    # Whether the goal must be met if it can be. If not, a bounded answer matters more.
    firm: bool = True

    @property
    def budget(self) -> int:
        return max(OVERSHOOT * self.results, LEAST_BUDGET)

    @property
    def items_needed(self) -> int:
        """About how many items have just enough subsets to meet the goal."""
        return self.results.bit_length() + self.min_size

    def lowest_count(self, baskets: int) -> int:
        if self.firm:
            return 1
        by_chance = min(LEAST_USEFUL_COUNT, baskets // 10 + 1)
        return max(by_chance, least_count(LEAST_USEFUL_SUPPORT, baskets))


@dataclass
class Descent:
    """The search for one minimum count. Its caller mines at each and says what came of it."""

    goal: Goal
    baskets: int
    # The support to try next, and the lowest count to go down to.
    support: float
    lowest: int
    # The lowest count that could be mined, with its results; the highest that could not.
    best: int | None = None
    results: int = 0
    too_low: int | None = None

    def __post_init__(self) -> None:
        self.baskets = max(self.baskets, 1)

    @property
    def is_met(self) -> bool:
        return self.results >= self.goal.results

    def next_count(self) -> int | None:
        floor = (self.too_low or self.lowest - 1) + 1
        ceiling = (self.best or self.baskets + 1) - 1
        if self.is_met or floor > ceiling:
            return None
        support = self.support
        if self.too_low:
            support = _between(self.too_low, ceiling + 1, self.baskets)
        return min(max(least_count(float(f"{support:.2g}"), self.baskets), floor), ceiling)

    def record(self, count: int, results: int) -> None:
        """Suppose that results grow about as the inverse square of the support."""
        self.best, self.results = count, results
        support = self.support_for(count)
        step = 0.8 * sqrt((results + 1) / (self.goal.results + 1))
        self.support = support * max(step, 0.25, support * 0.8)

    def support_for(self, count: int) -> float:
        """Return the support with the fewest digits that means this count."""
        supports = (float(f"{count / self.baskets:.{digits}g}") for digits in range(1, 18))
        return next(each for each in supports if least_count(each, self.baskets) == count)


def find_at_counts(
    data: Dataset,
    request: ItemsetRequest,
    counts: Mapping[int, int],
    find: Attempt,
    constraints: Sequence[Constraint],
) -> Found:
    """Find each group's results at a minimum count of its own. A group with none is left out."""
    if data.counts.grouped:
        data = replace(data, counts=data.counts.with_own_counts(data.scratch, counts))
    with muted():
        found = find(data, request.changed(min_count=min(counts.values(), default=1)), constraints)
    if data.counts.grouped:
        found.stats["own_counts"] = True
    return found


def first_supports(data: Dataset, goal: Goal) -> list[tuple[int, int, float]]:
    """Return (group, N, support) where just enough items are frequent to meet the goal."""
    return data.scratch.rows(
        "thresholds/first_supports.sql", counts=data.counts, items=goal.items_needed
    )


def result_counts(data: Dataset, found: Found, goal: Goal) -> dict[int, tuple[int, float]]:
    """Return, by group, the results towards the goal, and the support that just meets it."""
    values = {"results": found.table, "wanted": goal.results, "min_size": goal.min_size}
    return {row[0]: row[1:] for row in data.scratch.rows("thresholds/result_counts.sql", **values)}


def _between(low: int, high: int, baskets: int) -> float:
    """Halve the gap in log odds, which suits supports near 1 as well as those near 0."""
    odds = exp(sum(log(count / (baskets + 1.5 - count)) for count in (low, high)) / 2)
    return odds / (1 + odds)
