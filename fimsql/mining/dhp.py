"""DHP (Park, Chen and Yu): bucket counts rule candidates out, and trimming shrinks the baskets."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import comb
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.apriori import Apriori
from fimsql.mining.costs import COSTS
from fimsql.mining.counters import project
from fimsql.mining.load import Census, Items, count_subsets, keep_items, list_baskets
from fimsql.mining.pairs import largest_array
from fimsql.mining.search import Candidates, Level


@dataclass(frozen=True)
class Buckets:
    """Of `total` buckets, the table lists those that reached the threshold."""

    full: Table
    total: int


class Dhp(Apriori):
    name = "dhp"

    def __init__(
        self, scratch: Scratch, census: Census, items: Items, min_count: int, buckets: int | None
    ) -> None:
        super().__init__(scratch, census, items, min_count)
        self._buckets = buckets
        # The baskets as last trimmed, and the level that they were trimmed for.
        self._baskets, self._baskets_left, self._trimmed_for = "", 0, 2
        self._projection: Table | None = None
        self._subset_budget = 0

    def steps(self) -> Iterator[Level]:
        baskets = self.load()
        yield self.count_items(baskets, self.min_count)
        if not self.possible_pairs(self.found[0].table):
            return
        yield self.find_pairs(baskets, self.found[0])
        yield from self.grow_from_pairs(self._projected)

    def load(self) -> Table:
        return list_baskets(self.scratch, self.census, self.items)

    def find_pairs(self, baskets: Table, singles: Level) -> Level:
        buckets = self.hash_pairs(baskets, self.min_count)
        candidates = self.pair_candidates(singles.table, buckets)
        counted, notes = self.count_pair_candidates(baskets, candidates)
        return self.keep_pairs(counted, candidates.rows, **notes)

    def hash_pairs(self, baskets: Table, min_count: int) -> Buckets:
        """Build H_2."""
        pairs = count_subsets(self.scratch, baskets, 2)
        self._subset_budget = max(int(pairs * COSTS.rehash_share), COSTS.negligible_subsets)
        possible = comb(self.items.count, 2)
        total = min(self._table_size(pairs, min_count), possible)
        with self.scratch.engine.grouping_in_arrays(min(total, largest_array(self.scratch))):
            full = self.scratch.create(
                "buckets",
                "mining/dhp/pair_buckets.sql",
                baskets=self.scratch.in_parts(baskets),
                first=1,
                last=self.items.count,
                places=possible,
                buckets=total,
                min_count=min_count,
            )
        return Buckets(full, total)

    def pair_candidates(self, items: Table, buckets: Buckets) -> Candidates:
        """Form C_2 from `items`: all the frequent ones, or those that a sample let through."""
        table, rows = self.scratch.create_counted(
            "candidates",
            "mining/dhp/pair_candidates.sql",
            singles=items,
            full_buckets=buckets.full,
            buckets=buckets.total,
        )
        possible = self.possible_pairs(items)
        notes = {
            "buckets": buckets.total,
            "removed_by_buckets": possible - rows,
            "removed_by_filter": self.possible_pairs(self.found[0].table) - possible,
        }
        return Candidates(table, rows, notes=notes)

    def count_pair_candidates(
        self, baskets: Table, candidates: Candidates
    ) -> tuple[Table, dict[str, Any]]:
        """Count C_2, skipping the filter F: the items that are in none of its pairs."""
        scratch = self.scratch
        used, how_many = scratch.create_counted(
            "used", "mining/dhp/used_items.sql", candidates=candidates.table
        )
        self._baskets, self._baskets_left = keep_items(scratch, baskets, used, self.items, 2)
        self._projection = project(scratch, self._baskets, candidates.table, self.items.count, 1)
        counted = scratch.create(
            "pairs",
            "mining/dhp/pair_supports.sql",
            projection=self._projection,
            candidates=candidates.table,
            min_count=self.min_count,
        )
        filtered = self.found[0].rows - how_many
        notes = {"items_filtered": filtered, "baskets_left": self._baskets_left}
        return counted, candidates.notes | notes

    def restart_from(self, baskets: Table) -> None:
        """Forget the filter, because pairs outside C_2 turned out to be frequent."""
        self._baskets, self._baskets_left = baskets, self.scratch.count(baskets)
        self._projection = None

    def candidates(self, frequent: Table, pairs: Table | None) -> Candidates:
        pruned, size = super().candidates(frequent, pairs), len(self.found) + 1
        if not pruned.rows:
            return pruned
        if self._trimmed_for == size - 1 and self._affordable_subsets(size - 1) is not None:
            self._trim(size - 1)
        notes = {"buckets": None, "removed_by_buckets": 0, "baskets_left": self._baskets_left}
        subsets = self._affordable_subsets(size) if self._trimmed_for == size else None
        if subsets is None:
            return Candidates(pruned.table, pruned.rows, notes=notes)
        total = self._table_size(subsets, self.min_count)
        full = self.scratch.create(
            "buckets",
            "mining/dhp/buckets.sql",
            baskets=self._baskets,
            size=size,
            buckets=total,
            min_count=self.min_count,
        )
        table, rows = self.scratch.create_counted(
            "candidates",
            "mining/dhp/sift.sql",
            candidates=pruned.table,
            sets=self.frequent_sets(),
            size=size,
            full_buckets=full,
            buckets=total,
        )
        self.scratch.drop(full, pruned.table)
        sifted = {"buckets": total, "removed_by_buckets": pruned.rows - rows}
        return Candidates(table, rows, notes=notes | sifted)

    def _trim(self, size: int) -> None:
        untrimmed = self._baskets
        self._baskets, self._baskets_left = self.scratch.create_counted(
            "baskets",
            "mining/dhp/trim.sql",
            baskets=untrimmed,
            sets=self.frequent_sets(),
            size=size,
        )
        self.scratch.drop(untrimmed)
        self._trimmed_for, self._projection = size + 1, None

    def _projected(self, partners: Table) -> Table:
        # What C_2 was counted in serves again, unless trimming has since made the baskets smaller.
        return self._projection or project(
            self.scratch, self._baskets, partners, self.items.count, least_partners=2
        )

    def _affordable_subsets(self, size: int) -> int | None:
        subsets = count_subsets(self.scratch, self._baskets, size)
        return subsets if subsets <= self._subset_budget else None

    def _table_size(self, subsets: int, min_count: int) -> int:
        # An odd size spreads the rows of the triangle of pairs.
        roomy = COSTS.bucket_headroom * subsets // min_count | 1
        return self._buckets or min(roomy, COSTS.most_buckets - 1)
