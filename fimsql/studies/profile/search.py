"""Estimate the itemsets on every rung, by searching a random part of each rung's tree.

This is stochastic enumeration. A level that has too many candidates extends only some of its
sets, and what grows from them is weighted by the inverse of their chance. All rungs share each
statement. The miner's own search cannot serve: its work per level has no limit.
"""

from collections import defaultdict
from collections.abc import Collection
from itertools import count
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.studies.profile.sample import BUDGET, Sample
from fimsql.studies.profile.tally import Families, Tally


class RandomSearch:
    def __init__(self, scratch: Scratch, sample: Sample, max_length: int | None) -> None:
        self._scratch = scratch
        self._sample = sample
        self._max_length = max_length
        self._tallies: dict[int, Tally] = {}

    def run(self, counts: list[int], asked: Collection[int], enough: int) -> dict[int, Tally]:
        """Tally each count. Below one with more than `enough` itemsets, keep only those asked."""
        self._count_items(counts)
        if self._max_length == 1:
            self._abandon_hopeless(asked, enough)
            return self._tallies
        frequent, occurrences = self._count_pairs(counts)
        for size in count(2):
            growing = self._tally(frequent, size)
            self._abandon_hopeless(asked, enough)
            if not (counts := [each for each in growing if each in self._tallies]):
                break
            frequent = self._extend(frequent, size, counts, occurrences)
        return self._tallies

    def _count_items(self, counts: list[int]) -> None:
        sample = self._sample
        for min_count, frequent, proven, item_rows in self._scratch.rows(
            "studies/profile/singles.sql", items=sample.items, counts=counts
        ):
            self._tallies[min_count] = Tally(
                frequent_items=frequent,
                proven=proven,
                itemsets=frequent,
                item_rows=item_rows,
                estimable=min_count >= sample.lowest_count,
                exact=sample.is_whole,
                max_length=self._max_length,
            )

    def _count_pairs(self, counts: list[int]) -> tuple[Table, Table]:
        sample = self._sample
        baskets = self._step("baskets", sample=sample.table, items=sample.items, lowest=min(counts))
        heads = self._step("heads", baskets=baskets, items=sample.items)
        for min_count, pairs, whole in self._scratch.rows(
            "studies/profile/head_totals.sql", heads=heads, counts=counts
        ):
            self._tallies[min_count].pair_occurrences = pairs
            self._tallies[min_count].exact &= whole
        occurrences = self._step("occurrences", baskets=baskets, heads=heads)
        frequent = self._step(
            "pairs",
            occurrences=occurrences,
            heads=heads,
            counts=counts,
            lowest_scaled=sample.lowest_count,
        )
        self._scratch.drop(baskets, heads)
        return frequent, occurrences

    def _tally(self, frequent: Table, size: int) -> list[int]:
        """Count a level, and return the rungs that have another."""
        kinds = defaultdict(list)
        for min_count, *kind in self._scratch.rows("studies/profile/tally.sql", frequent=frequent):
            kinds[min_count].append(Families(*kind))
        return [
            min_count
            for min_count, found in kinds.items()
            if self._tallies[min_count].add_level(size, found, BUDGET.candidates)
        ]

    def _abandon_hopeless(self, asked: Collection[int], enough: int) -> None:
        full = [each for each, tally in self._tallies.items() if tally.itemsets > enough]
        self._tallies = {
            each: tally
            for each, tally in self._tallies.items()
            if each >= max(full, default=0) or each in asked
        }

    def _extend(self, frequent: Table, size: int, counts: list[int], occurrences: Table) -> Table:
        scratch = self._scratch
        candidates = self._step("draw", frequent=frequent, counts=counts, size=size)
        if size == 2:
            [commonest] = scratch.row("studies/profile/highest_count.sql", sets=self._sample.items)
            bitmaps = self._step(
                "pair_bitmaps",
                frequent=frequent,
                candidates=candidates,
                occurrences=occurrences,
                width=min(commonest, BUDGET.head_baskets),
            )
            scratch.drop(occurrences)
        else:
            bitmaps = scratch.view("studies/profile/bitmaps.sql", frequent=frequent)
        longer = self._step("extend", candidates=candidates, bitmaps=bitmaps)
        scratch.drop(bitmaps, candidates, frequent)
        return longer

    def _step(self, name: str, **values: Any) -> Table:
        return self._scratch.create(f"studies/profile/{name}.sql", budget=BUDGET, **values)
