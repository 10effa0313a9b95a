"""DHP (Park, Chen and Yu): bucket counts rule candidates out, and trimming shrinks the baskets."""

from dataclasses import dataclass, field, replace
from math import comb

from fimsql.engines.scratch import Table
from fimsql.mining.apriori import Apriori
from fimsql.mining.costs import COSTS
from fimsql.mining.counting.projection import Projector
from fimsql.mining.levelwise import Candidates, Level
from fimsql.mining.load import Baskets


@dataclass(frozen=True)
class Buckets:
    """H_k. Of `total` buckets, the table lists those that reached the threshold."""

    full: Table
    total: int


@dataclass(frozen=True)
class Trimmed:
    """D_k: the baskets with only what can matter from level k on."""

    baskets: Baskets
    k: int
    # What C_2 was counted in, which serves again until the baskets are trimmed further.
    projection: Table | None = None


@dataclass
class Dhp(Apriori):
    name = "dhp"

    buckets: int | None = None
    trimmed: Trimmed = field(init=False)
    _subset_budget: int = 0

    def prune(self, k: int, candidates: Candidates) -> Candidates:
        candidates = super().prune(k, candidates)
        if not candidates.size:
            return candidates
        if k == 2:
            return self.pair_candidates()
        # Once a level is too costly to trim for, the later ones go on as Apriori.
        if self.trimmed.k == k - 1 and self._affordable_subsets(k - 1) is not None:
            self.trim(k)
        left_over = self.trimmed.baskets.table.rows
        notes = {"buckets": None, "removed_by_buckets": 0, "baskets_left": left_over}
        subsets = self._affordable_subsets(k) if self.trimmed.k == k else None
        if subsets is None:
            return replace(candidates, notes=notes)
        buckets = self.hash_subsets(k, subsets)
        values = {"candidates": candidates.table, "sets": self.frequent_sets(k - 1), "size": k}
        left = self.scratch.create("mining/dhp/in_full_buckets.sql", buckets=buckets, **values)
        self.scratch.drop(buckets.full, *filter(None, [candidates.table]))
        notes |= {"buckets": buckets.total, "removed_by_buckets": candidates.size - left.rows}
        return Candidates(left, left.rows, notes)

    def count(self, k: int, candidates: Candidates) -> Level:
        if k == 2:
            return self.pair_level(*self.count_pair_candidates(candidates))
        return super().count(k, candidates)

    def pair_candidates(self) -> Candidates:
        """C_2: the pairs of frequent items whose bucket in H_2 reaches the threshold."""
        return self.pairs_in(self.hash_pairs(self.baskets, self.min_count), self.found[1].table)

    def hash_pairs(self, baskets: Baskets, min_count: int) -> Buckets:
        """Build H_2."""
        scratch, possible = self.scratch, comb(self.items.rows, 2)
        pairs = baskets.subsets(2)
        self._subset_budget = max(int(pairs * COSTS.rehash_share), COSTS.negligible_subsets)
        total = min(self._table_size(pairs, min_count), possible)
        with scratch.engine.grouping_in_arrays(COSTS.largest_array):
            full = scratch.create(
                "mining/dhp/pair_buckets.sql",
                baskets=baskets.in_parts,
                possible=possible,
                buckets=total,
                min_count=min_count,
            )
        return Buckets(full, total)

    def pairs_in(self, buckets: Buckets, items: Table) -> Candidates:
        """Form C_2 from `items`: all the frequent ones, or those that a sample let through."""
        table = self.scratch.create(
            "mining/dhp/pair_candidates.sql", singles=items, buckets=buckets
        )
        possible = self.possible_pairs(items)
        notes = {
            "buckets": buckets.total,
            "removed_by_buckets": possible - table.rows,
            "removed_by_filter": self.possible_pairs(self.found[1].table) - possible,
        }
        return Candidates(table, table.rows, notes)

    def count_pair_candidates(self, candidates: Candidates) -> tuple[Table, Candidates]:
        """Count C_2, skipping the filter F: the items that are in none of its pairs."""
        assert candidates.table
        used = self.scratch.create("mining/dhp/used_items.sql", candidates=candidates.table)
        baskets = self.without_filter(used)
        projection = Projector(baskets, candidates.table, least_partners=1).project()
        self.trimmed = Trimmed(baskets, 2, projection)
        values = {"candidates": candidates.table, "min_count": self.min_count}
        counted = self.scratch.create(
            "mining/dhp/pair_supports.sql", projection=projection, **values
        )
        notes = {
            "items_filtered": self.found[1].table.rows - used.rows,
            "baskets_left": baskets.table.rows,
        }
        return counted, replace(candidates, notes=candidates.notes | notes)

    def without_filter(self, used: Table) -> Baskets:
        """Make D_2."""
        return self.keep_items(used)

    def keep_items(self, kept: Table) -> Baskets:
        """Return the baskets that have two or more of some items, with those alone."""
        values = {"baskets": self.baskets.table, "kept": kept, "width": self.items.rows}
        return replace(
            self.baskets, table=self.scratch.create("mining/dhp/keep_items.sql", **values)
        )

    def trim(self, k: int) -> None:
        """Make D_k from D_(k-1)."""
        before = self.trimmed.baskets
        values = {"baskets": before.table, "sets": self.frequent_sets(k - 1), "size": k - 1}
        table = self.scratch.create("mining/dhp/trim.sql", **values)
        self.scratch.drop(before.table)
        self.trimmed = Trimmed(replace(before, table=table), k)

    def hash_subsets(self, k: int, subsets: int) -> Buckets:
        """Build H_k from D_k."""
        total = self._table_size(subsets, self.min_count)
        values = {"baskets": self.trimmed.baskets.table, "size": k, "min_count": self.min_count}
        return Buckets(
            self.scratch.create("mining/dhp/buckets.sql", buckets=total, **values), total
        )

    def projected(self, partners: Table) -> Table:
        return self.trimmed.projection or Projector(self.trimmed.baskets, partners).project()

    def _affordable_subsets(self, size: int) -> int | None:
        subsets = self.trimmed.baskets.subsets(size)
        return subsets if subsets <= self._subset_budget else None

    def _table_size(self, subsets: int, min_count: int) -> int:
        # An odd size spreads the rows of the triangle of pairs.
        roomy = COSTS.bucket_headroom * subsets // min_count | 1
        return self.buckets or min(roomy, COSTS.most_buckets - 1)
