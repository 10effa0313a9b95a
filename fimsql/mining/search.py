"""The exact level-wise search: join the frequent sets, prune, count, and go one item longer."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from math import comb
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.costs import COSTS
from fimsql.mining.counters import Counter, Masks, start_by_head, start_from_masks
from fimsql.mining.load import Census, Items, list_baskets
from fimsql.mining.pairs import count_pairs


@dataclass(frozen=True)
class Level:
    """The frequent sets of one size, each a row of (id, prefix, item, count, perfect)."""

    table: Table
    rows: int
    counted: int
    plan: str
    notes: dict[str, Any] = field(default_factory=dict)


# Takes a level's frequent sets and the candidates that grow from them.
StartCounters = Callable[[Table, Table], list[Counter]]


@dataclass
class Search:
    """Yields levels one by one, and does no work on a level until it is asked for."""

    scratch: Scratch
    census: Census
    items: Items
    min_count: int
    # Whether to set perfect extensions aside, for the listing to put back.
    absorb = True

    def levels(self) -> Iterator[Level]:
        if self.items.count <= COSTS.items_in_one_mask:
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
        singles = self.count(candidates, self.census.distinct_items, [masks])
        yield singles
        yield from self.grow(singles, None, partial(start_from_masks, scratch, masks, items.count))

    def _from_lists(self) -> Iterator[Level]:
        baskets = list_baskets(self.scratch, self.census, self.items)
        singles = self.count_items(baskets)
        yield singles
        if singles.rows < 2:
            return
        counted = count_pairs(self.scratch, baskets, self.items.count, self.min_count)
        pairs = self.keep_pairs(counted, singles, comb(singles.rows, 2))
        yield pairs
        yield from self.grow_from_pairs(pairs, baskets)

    def count_items(self, baskets: Table) -> Level:
        table, rows = self.scratch.create_counted(
            "frequent",
            "mining/item_counts.sql",
            baskets=baskets,
            basket_count=self.census.baskets,
            min_count=self.min_count,
            absorb=self.absorb,
        )
        return Level(table, rows, self.census.distinct_items, "lists")

    def keep_pairs(self, counted: Table, singles: Level, candidates: int) -> Level:
        table, rows = self.scratch.create_counted(
            "frequent",
            "mining/pairs/frequent.sql",
            counted=counted,
            singles=singles.table,
            absorb=self.absorb,
        )
        self.scratch.drop(counted)
        return Level(table, rows, candidates, "lists")

    def grow_from_pairs(self, pairs: Level, baskets: Table) -> Iterator[Level]:
        def start(frequent: Table, candidates: Table) -> list[Counter]:
            counters = start_by_head(self.scratch, baskets, self.items.count, frequent, candidates)
            self.scratch.drop(baskets)
            return counters

        return self.grow(pairs, pairs.table, start)

    def grow(self, level: Level, pairs: Table | None, start: StartCounters) -> Iterator[Level]:
        """Yield each level after `level`, until one has no candidates."""
        counters: list[Counter] | None = None
        while True:
            candidates, how_many = self.join_and_prune(level.table, pairs)
            if not how_many:
                return
            if counters is None:
                counters = start(level.table, candidates)
            else:
                narrowed = [c.narrowed(self.scratch, level.table, candidates) for c in counters]
                counters = [counter for counter in narrowed if counter]
            level = self.count(candidates, how_many, counters)
            yield level

    def join_and_prune(self, frequent: Table, pairs: Table | None) -> tuple[Table, int]:
        return self.scratch.create_counted(
            "candidates", "mining/candidates.sql", frequent=frequent, pairs=pairs
        )

    def count(self, candidates: Table, how_many: int, counters: list[Counter]) -> Level:
        table, rows = self.scratch.create_counted(
            "frequent",
            "mining/frequent.sql",
            candidates=candidates,
            counters=counters,
            min_count=self.min_count,
            absorb=self.absorb,
        )
        self.scratch.drop(candidates)
        return Level(table, rows, how_many, " and ".join(counter.name for counter in counters))
