"""The level-wise search that all the algorithms share: generate, prune and count, for each k."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Any, ClassVar, Protocol, runtime_checkable

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.costs import COSTS
from fimsql.mining.counting.heads import find_partners, start_plans
from fimsql.mining.counting.pairs import PairCounter
from fimsql.mining.counting.plan import Plan
from fimsql.mining.counting.projection import Projector
from fimsql.mining.load import Baskets, common_items
from fimsql.prepare.counts import BasketCounts


@dataclass(frozen=True)
class Candidates:
    """C_k. All the pairs of the frequent items are too many to list, and have no table."""

    table: Table | None
    # How many there are, with any that were ruled out without being listed.
    size: int
    # What was done to get them, for the level's stats.
    notes: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Level:
    """L_k: the frequent sets of one size, each a row of (id, prefix, item, count, perfect)."""

    table: Table
    candidates: Candidates
    plan: str | None


# Takes k and the sets of that size that reach the minimum count. Returns those to keep.
Constraint = Callable[["Levelwise", int, Table], Table]


@runtime_checkable
class Limiting(Protocol):
    """A constraint that also keeps some of a level's sets from growing."""

    def growing(self, search: "Levelwise", k: int, sets: Table) -> Table:
        """Return those sets of size k - 1 that a candidate of size k may hold."""


@dataclass
class Levelwise:
    """An algorithm overrides the steps in which it differs."""

    name: ClassVar[str]
    keeps_basket_ids: ClassVar[bool] = False

    scratch: Scratch
    counts: BasketCounts
    items: Table
    min_count: int
    constraints: Sequence[Constraint] = ()
    # Whether to stop at perfect extensions, which the listing then puts back.
    skips_perfect: bool = False

    def __post_init__(self) -> None:
        self.found: dict[int, Level] = {}
        # What the algorithm adds to the run's stats.
        self.stats: dict[str, Any] = {}
        self._plans: list[Plan] | None = None
        self._planner_is_off = False

    def levels(self) -> Iterator[Level]:
        """Yield L_1, L_2 and so on. No work is done on a level until it is asked for."""
        self.found[1] = self.count_items()
        yield self.found[1]
        for k in count(2):
            candidates = self.prune(k, self.generate(k))
            if not (candidates.size or candidates.notes):
                return
            self.found[k] = self.count(k, candidates)
            yield self.found[k]

    def count_items(self) -> Level:
        singles = self.constrained(1, self.items_reaching(self.min_count, self.baskets))
        return Level(singles, Candidates(None, self.counts.item_rows.rows), "lists")

    def generate(self, k: int) -> Candidates:
        """The join step: two sets of L_(k-1) that differ in their last item make a candidate."""
        if k == 2:
            return Candidates(None, self.possible_pairs(self.found[1].table))
        return self.join(k, only_frequent_pairs=k == 3)

    def prune(self, k: int, candidates: Candidates) -> Candidates:
        return candidates

    def count(self, k: int, candidates: Candidates) -> Level:
        """Count the candidates in the baskets, and keep those that reach the minimum."""
        if candidates.table is None:
            return self.pair_level(self.count_all_pairs(), candidates)
        return self.count_by_plans(k, candidates, self.plans_for(k, candidates.table))

    # What the steps are made of.

    @cached_property
    def baskets(self) -> Baskets:
        """One list of item ids for each basket that holds any of the items."""
        counts, items = self.counts, self.items
        values = {"rows": counts.rows, "items": items, "ids": items.rows, "grouped": counts.grouped}
        table = self._sets("mining/basket_lists.sql", with_ids=self.keeps_basket_ids, **values)
        return Baskets(self.scratch, table, items, common_items(counts))

    def items_reaching(self, min_count: int, baskets: Baskets) -> Table:
        with self.scratch.engine.grouping_in_arrays(COSTS.largest_array):
            values = {"baskets": baskets.table, "ids": self.items.rows, "min_count": min_count}
            return self._sets("mining/item_counts.sql", **values)

    def possible_pairs(self, singles: Table) -> int:
        return int(self.scratch.row("mining/counting/pairs/possible.sql", singles=singles)[0])

    def count_all_pairs(self) -> Table:
        singles, grouped = self.found[1].table, self.counts.grouped
        return PairCounter(self.scratch, self.baskets, singles, self.min_count, grouped).count()

    def pair_level(self, counted: Table, candidates: Candidates) -> Level:
        # The constraints come first, before each pair takes one of its head's 64 bits.
        values = {"counted": self.constrained(2, counted), "singles": self.found[1].table}
        pairs = self._sets("mining/counting/pairs/frequent.sql", **values)
        self.scratch.drop(counted)
        return Level(pairs, candidates, "lists")

    def join(
        self,
        k: int,
        *,
        only_frequent_pairs: bool,
        rarest_first: bool = False,
        prefixes: Table | None = None,
    ) -> Candidates:
        """With `only_frequent_pairs`, the last two items of a candidate must be in L_2.

        With `prefixes`, only those sets of L_(k-1) grow.
        """
        self.plan_as_written()
        frequent = self.found[k - 1].table
        for constraint in self.constraints:
            if isinstance(constraint, Limiting):
                frequent = constraint.growing(self, k, frequent)
        table = self.scratch.create(
            "mining/candidates.sql",
            prefixes=prefixes,
            frequent=frequent,
            pairs=only_frequent_pairs and (frequent if k == 3 else self.found[2].table),
            rarest_first=rarest_first,
        )
        return Candidates(table, table.rows)

    def plans_for(self, k: int, candidates: Table) -> list[Plan]:
        """Each level's plans hold only what its candidates need of the level before's."""
        if not candidates.rows:
            return []
        if self._plans is None:
            self._plans = self.first_plans(candidates)
        else:
            narrowed = [each.narrowed(self.found[k - 1].table, candidates) for each in self._plans]
            self._plans = [each for each in narrowed if each.table.rows]
        return self._plans

    def first_plans(self, triples: Table, /) -> list[Plan]:
        partners = self.partners_for(triples)
        projection = self.projected(partners)
        return start_plans(self.scratch, projection, partners, self.found[2].table, triples)

    def partners_for(self, triples: Table) -> Table:
        return find_partners(self.scratch, self.found[2].table, triples)

    def projected(self, partners: Table) -> Table:
        projection = Projector(self.baskets, partners).project()
        self.scratch.drop(self.baskets.table)
        return projection

    def count_by_plans(self, k: int, candidates: Candidates, plans: Sequence[Plan]) -> Level:
        assert candidates.table
        values = {"candidates": candidates.table, "plans": plans, "min_count": self.min_count}
        frequent = self._sets("mining/counting/frequent.sql", **values)
        self.scratch.drop(candidates.table)
        names = " and ".join(plan.name for plan in plans)
        return Level(self.constrained(k, frequent), candidates, names or None)

    def constrained(self, k: int, sets: Table) -> Table:
        for constraint in self.constraints:
            sets = constraint(self, k, sets)
        return sets

    def plan_as_written(self) -> None:
        """From the first join on, the database's planner does more harm than good."""
        if not self._planner_is_off:
            self.scratch.on_close(self.scratch.engine.plan_as_written())
            self._planner_is_off = True

    def _sets(self, template: str, /, **values: Any) -> Table:
        common = {"basket_count": self.counts.baskets, "skips_perfect": self.skips_perfect}
        return self.scratch.create(template, **common, **values)
