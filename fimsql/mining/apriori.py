"""Apriori (Agrawal and Srikant): a candidate is counted only if all its subsets are frequent."""

from fimsql.engines.scratch import Table
from fimsql.mining.search import Candidates, Search


class Apriori(Search):
    name = "apriori"
    absorb = False

    _sets = ""
    _sets_size = 0

    def candidates(self, frequent: Table, pairs: Table | None) -> Candidates:
        joined = super().candidates(frequent, pairs)
        if not joined.rows or len(self.found) == 1:
            return joined
        pruned = self.scratch.create_counted(
            "candidates",
            "mining/apriori/prune.sql",
            candidates=joined.table,
            sets=self.frequent_sets(),
            size=len(self.found),
        )
        self.scratch.drop(joined.table)
        return Candidates(*pruned)

    def frequent_sets(self) -> Table:
        """Return the last level's frequent sets with all their items as columns."""
        for level in self.found[self._sets_size :]:
            shorter = self._sets
            self._sets_size += 1
            self._sets = self.scratch.create(
                "sets",
                "mining/apriori/sets.sql",
                frequent=level.table,
                shorter=shorter,
                size=self._sets_size,
            )
            if shorter:
                self.scratch.drop(shorter)
        return self._sets
