"""The default algorithm, which picks each step's plan by what the earlier levels have shown."""

from dataclasses import replace
from functools import cached_property

from fimsql.engines.scratch import Table
from fimsql.mining.costs import COSTS
from fimsql.mining.counting.heads import find_partners, plans_from_masks
from fimsql.mining.counting.masks import Masks
from fimsql.mining.counting.plan import Plan
from fimsql.mining.counting.projection import Projector
from fimsql.mining.levelwise import Candidates, Level, Levelwise


class Auto(Levelwise):
    name = "auto"

    # Set where the triples were weighed, or listed, before any candidate was joined.
    _projection: Table | None = None
    _partners: Table | None = None

    def generate(self, k: int) -> Candidates:
        if k == 2:
            return super().generate(k)
        if k == 3 and (triples := self._list_triples()):
            return triples
        # A constraint counts on pruning to keep the pairs that it dropped out of longer sets.
        prunes = bool(self.constraints) or k <= COSTS.last_pruned_level
        return self.join(k, only_frequent_pairs=prunes, rarest_first=self.skips_perfect)

    def partners_for(self, triples: Table) -> Table:
        return self._partners or super().partners_for(triples)

    def projected(self, partners: Table) -> Table:
        return self._projection or super().projected(partners)

    def _list_triples(self) -> Candidates | None:
        """Where most joined candidates would fail, list the triples that do occur instead."""
        scratch, pairs, items = self.scratch, self.found[2].table, self.items.rows
        values = {"singles": self.found[1].table, "pairs": pairs, "costs": COSTS}
        joined, work, occurrences = scratch.row("mining/triples/join_cost.sql", **values)
        if (
            not self.skips_perfect
            or items**3 >= 2**63
            or work <= occurrences * COSTS.joined_per_occurrence
        ):
            return None
        self.plan_as_written()
        imperfect = scratch.view("mining/triples/partners.sql", pairs=pairs)
        self._projection = Projector(self.baskets, imperfect).by_lists(by_head=True)
        scratch.drop(self.baskets.table)
        projected = replace(self.baskets, table=self._projection)
        if projected.subsets(2) > work * COSTS.triples_per_joined:
            return None
        values = {"projection": projected.in_parts, "min_count": self.min_count}
        occurring = scratch.create("mining/triples/occurring.sql", pairs=pairs, n=items, **values)
        needed = find_partners(scratch, pairs, occurring)
        self._partners = scratch.create("mining/triples/renumbered.sql", partners=needed)
        table = scratch.create(
            "mining/triples/candidates.sql", occurring=occurring, pairs=self._partners
        )
        scratch.drop(occurring, needed)
        return Candidates(table, joined if table.rows else 0)


class AutoInOneMask(Levelwise):
    """With at most 64 items a whole basket is one mask, and the empty set is the only head."""

    name = "auto"

    @cached_property
    def masks(self) -> Masks:
        values = {"rows": self.counts.rows, "items": self.items}
        return Masks(
            self.scratch, self.scratch.create("mining/counting/masks/from_rows.sql", **values)
        )

    def count_items(self) -> Level:
        values = {"items": self.items, "basket_count": self.counts.baskets}
        singles = self.scratch.create("mining/counting/masks/item_candidates.sql", **values)
        return self.count_by_plans(1, Candidates(singles, self.counts.item_rows.rows), [self.masks])

    def generate(self, k: int) -> Candidates:
        return self.join(k, only_frequent_pairs=False)

    def first_plans(self, pairs: Table) -> list[Plan]:
        return plans_from_masks(self.masks, self.items.rows, self.found[1].table, pairs)
