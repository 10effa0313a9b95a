"""The exact level-wise search: join the frequent sets, prune, count, and go one item longer."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.costs import COSTS
from fimsql.mining.counters import (
    Counter,
    Masks,
    find_partners,
    list_triples,
    project,
    start_by_head,
    start_from_masks,
)
from fimsql.mining.load import Census, Items, count_subsets, list_baskets
from fimsql.mining.pairs import count_pairs


@dataclass(frozen=True)
class Level:
    """The frequent sets of one size, each a row of (id, prefix, item, count, perfect)."""

    table: Table
    rows: int
    counted: int
    plan: str | None
    notes: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Candidates:
    table: Table
    rows: int
    # Further candidates that were counted, and failed, without being listed.
    unlisted: int = 0
    # What was done to get them, for the level's stats.
    notes: dict[str, Any] = field(default_factory=dict)


# Takes a level's frequent sets and the candidates that grow from them.
StartCounters = Callable[[Table, Table], list[Counter]]
# Takes the newest level's sets. Returns those to keep and their number, or None to keep all.
Sieve = Callable[["Search", Table], tuple[Table, int] | None]


class Search:
    """Yields levels one by one, and does no work on a level until it is asked for."""

    name = "auto"
    # Whether to set perfect extensions aside, for the listing to put back.
    absorb = True

    def __init__(self, scratch: Scratch, census: Census, items: Items, min_count: int) -> None:
        self.scratch = scratch
        self.census = census
        self.items = items
        self.min_count = min_count
        self.sieves: list[Sieve] = []
        self.found: list[Level] = []
        # What the search adds to the run's stats.
        self.stats: dict[str, Any] = {}

    def levels(self) -> Iterator[Level]:
        for level in self.steps():
            # Pairs are sifted sooner, before each takes one of its head's 64 bits.
            if len(self.found) != 1:
                table, rows = self.sift(level.table, level.rows)
                level = replace(level, table=table, rows=rows)
            self.found.append(level)
            yield level

    def sift(self, sets: Table, rows: int = 0) -> tuple[Table, int]:
        for sieve in self.sieves:
            sets, rows = sieve(self, sets) or (sets, rows)
        return sets, rows

    def steps(self) -> Iterator[Level]:
        if self.items.count <= COSTS.items_in_one_mask and not self.sieves:
            return self._from_masks()
        return self._from_lists()

    def _from_masks(self) -> Iterator[Level]:
        scratch, items = self.scratch, self.items
        masks = Masks(
            scratch.create(
                "masks", "mining/masks/from_rows.sql", rows=self.census.rows, items=items.table
            )
        )
        candidates = scratch.create(
            "candidates",
            "mining/masks/item_candidates.sql",
            items=items.table,
            basket_count=self.census.baskets,
        )
        yield self.count(Candidates(candidates, self.census.distinct_items), [masks])
        yield from self.grow(partial(start_from_masks, scratch, masks, items.count), None)

    def _from_lists(self) -> Iterator[Level]:
        baskets = list_baskets(self.scratch, self.census, self.items)
        yield self.count_items(baskets, self.min_count)
        if not (possible := self.possible_pairs(self.found[0].table)):
            return
        counted = self.count_all_pairs(baskets)
        yield self.keep_pairs(counted, possible)
        yield from self._grow_from_lists(baskets)

    def _grow_from_lists(self, baskets: Table) -> Iterator[Level]:
        scratch, singles, pairs = self.scratch, self.found[0].table, self.found[1].table
        joined, work, occurrences = scratch.row(
            "mining/triples/outlook.sql",
            singles=singles,
            pairs=pairs,
            candidates_per_block=COSTS.candidates_per_block,
        )
        listable = self.absorb and self.items.count**3 < 2**63
        if not listable or work <= occurrences * COSTS.joined_per_occurrence:
            return self.grow_from_pairs(partial(self.project_once, baskets))
        imperfect = scratch.view("partners", "mining/triples/partners.sql", pairs=pairs)
        projection = self.project_once(baskets, imperfect, by_head=True)
        if count_subsets(scratch, projection, 2) > work * COSTS.triples_per_joined:
            return self.grow_from_pairs(lambda _: projection)
        partners, table, rows = list_triples(
            scratch, projection, pairs, self.items.count, self.min_count
        )
        start = partial(start_by_head, scratch, projection, partners)
        return self.grow(start, pairs, Candidates(table, rows, joined - rows))

    def count_items(self, baskets: Table, min_count: int) -> Level:
        table, rows = self.scratch.create_counted(
            "frequent",
            "mining/item_counts.sql",
            baskets=baskets,
            basket_count=self.census.baskets,
            min_count=min_count,
            absorb=self.absorb,
        )
        return Level(table, rows, self.census.distinct_items, "lists")

    def count_all_pairs(self, baskets: Table) -> Table:
        singles = self.found[0].table
        return count_pairs(self.scratch, baskets, singles, self.items.count, self.min_count)

    def possible_pairs(self, singles: Table) -> int:
        return int(self.scratch.row("mining/pairs/possible.sql", singles=singles)[0])

    def keep_pairs(self, counted: Table, candidates: int, **notes: Any) -> Level:
        table, rows = self.scratch.create_counted(
            "frequent",
            "mining/pairs/frequent.sql",
            counted=self.sift(counted)[0],
            singles=self.found[0].table,
            absorb=self.absorb,
        )
        self.scratch.drop(counted)
        return Level(table, rows, candidates, "lists", notes)

    def project_once(self, baskets: Table, partners: Table, *, by_head: bool = False) -> Table:
        projection = project(
            self.scratch, baskets, partners, self.items.count, least_partners=2, by_head=by_head
        )
        self.scratch.drop(baskets)
        return projection

    def grow_from_pairs(self, projected: Callable[[Table], Table]) -> Iterator[Level]:
        """Yield the levels from 3 on. `projected` cuts the baskets down to the given partners."""

        def start(pairs: Table, candidates: Table) -> list[Counter]:
            partners = find_partners(self.scratch, pairs, candidates)
            return start_by_head(self.scratch, projected(partners), partners, pairs, candidates)

        return self.grow(start, self.found[1].table)

    def grow(
        self, start: StartCounters, pairs: Table | None, first: Candidates | None = None
    ) -> Iterator[Level]:
        """Yield each further level, until one has no candidates."""
        self.scratch.on_close(self.scratch.engine.plan_as_written())
        counters: list[Counter] | None = None
        while True:
            frequent = self.found[-1].table
            candidates, first = first or self.candidates(frequent, pairs), None
            if not candidates.rows:
                if candidates.notes:
                    yield self.count(candidates, [])
                return
            if counters is None:
                counters = start(frequent, candidates.table)
            else:
                narrowed = [c.narrowed(self.scratch, frequent, candidates.table) for c in counters]
                counters = [counter for counter in narrowed if counter]
            yield self.count(candidates, counters)

    def candidates(self, frequent: Table, pairs: Table | None) -> Candidates:
        """Join siblings, and prune those whose last two items are not a frequent pair."""
        # A sieve counts on pruning to keep the pairs that it dropped out of longer sets.
        prunes = self.sieves or len(self.found) < COSTS.last_pruned_level
        return Candidates(
            *self.scratch.create_counted(
                "candidates",
                "mining/candidates.sql",
                frequent=frequent,
                pairs=pairs if prunes else None,
                rarest_first=self.absorb and bool(pairs),
            )
        )

    def count(self, candidates: Candidates, counters: list[Counter]) -> Level:
        table, rows = self.scratch.create_counted(
            "frequent",
            "mining/frequent.sql",
            candidates=candidates.table,
            counters=counters,
            min_count=self.min_count,
            absorb=self.absorb,
        )
        self.scratch.drop(candidates.table)
        plan = " and ".join(counter.name for counter in counters) or None
        return Level(table, rows, candidates.rows + candidates.unlisted, plan, candidates.notes)
