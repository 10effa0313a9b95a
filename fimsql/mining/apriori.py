"""Apriori (Agrawal and Srikant): a candidate is counted only if all its subsets are frequent."""

from fimsql.engines.scratch import Table
from fimsql.mining.levelwise import Candidates, Levelwise


class Apriori(Levelwise):
    name = "apriori"

    def __post_init__(self) -> None:
        super().__post_init__()
        self._spelled_out: dict[int, Table] = {}

    def prune(self, k: int, candidates: Candidates) -> Candidates:
        """The prune step. Up to k = 3 the join has tested every subset already."""
        if k <= 3 or not (candidates.table and candidates.size):
            return candidates
        values = {"candidates": candidates.table, "sets": self.frequent_sets(k - 1), "size": k - 1}
        pruned = self.scratch.create("mining/apriori/prune.sql", **values)
        self.scratch.drop(candidates.table)
        return Candidates(pruned, pruned.rows)

    def frequent_sets(self, k: int) -> Table:
        """Return L_k with all its items as columns. That of a lower k is not asked for again."""
        if k not in self._spelled_out:
            shorter = self.frequent_sets(k - 1) if k > 1 else None
            values = {"frequent": self.found[k].table, "shorter": shorter, "size": k}
            self._spelled_out[k] = self.scratch.create("mining/apriori/sets.sql", **values)
            self.scratch.drop(*filter(None, [shorter]))
        return self._spelled_out[k]
