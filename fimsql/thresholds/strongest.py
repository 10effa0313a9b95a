"""With no threshold, find the rules with most evidence.

The pairs tell what evidence the last rule of the list will have at least. That sets how low the
search for the longer rules must go.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import isqrt
from typing import Self

from fimsql.engines.scratch import Table
from fimsql.notices import log
from fimsql.options.requests import RuleRequest
from fimsql.options.thresholds import least_count
from fimsql.prepare.dataset import Dataset
from fimsql.rules.ranking import best, order_of
from fimsql.rules.significance import Family
from fimsql.thresholds.descent import (
    LEAST_USEFUL_SUPPORT,
    SAMPLE_BASKETS,
    USEFUL_RESULTS,
    Attempt,
    Found,
    find_at_counts,
)
from fimsql.thresholds.floors import Floors, GroupFloors
from fimsql.thresholds.wording import tell_of_search

# The first target, as evidence for each basket; and by how much at most a target is lowered.
FIRST_TARGET, STEP = 0.05, 8
# What a sample's evidence is trusted with. Too high a target costs a second search.
SAMPLE_MARGIN = 0.75
# See Floors. Groups share them, so that many groups cost little more than a few.
LEVEL_BUDGET, PAIR_BUDGET, LEAST_BUDGET = 100_000, 1_000_000, 500

# Evidence by group.
Targets = Mapping[int, float]


@dataclass(frozen=True)
class _Outcome:
    found: Found
    floors: Mapping[int, GroupFloors]
    best: Table
    # The evidence of the last rule, in each group that has all that are wanted.
    reached: Targets

    def lowered(self) -> dict[int, float]:
        """Return a lower target for each group whose search aimed too high."""
        return {
            group: max(enough, floors.target / STEP)
            for group, floors in self.floors.items()
            if (enough := self.enough(group)) < floors.target
        }

    def enough(self, group: int) -> float:
        return max(self.reached.get(group, 0), self.floors[group].family.least_evidence(2))

    def unproven(self) -> list[int]:
        return [n for group, each in self.floors.items() for n in each.unproven(self.enough(group))]


@dataclass(frozen=True)
class _Search:
    data: Dataset
    request: RuleRequest
    find: Attempt
    family: Family
    # Each group's N, and the most baskets that can hold one of its items.
    extents: Mapping[int, tuple[int, int]]

    @classmethod
    def of(cls, data: Dataset, request: RuleRequest, find: Attempt) -> Self:
        rows = data.scratch.rows("thresholds/group_extents.sql", counts=data.counts)
        family = Family(request, data.distinct_items(), data.groups.count)
        return cls(data, request, find, family, {row[0]: row[1:] for row in rows})

    @property
    def of_pairs(self) -> Self:
        """The same search for the shortest rules that were asked for."""
        shortest = min(max(self.request.min_length, 2), self.request.max_length or 1 << 30)
        return replace(self, request=self.request.changed(max_length=shortest))

    def run(self, targets: Targets) -> _Outcome:
        request, groups = self.request, {}
        for group, (baskets, commonest) in self.extents.items():
            lowest = least_count(LEAST_USEFUL_SUPPORT, baskets)
            known = [baskets, min(commonest, baskets)]
            groups[group] = GroupFloors(self.family, targets.get(group, 0), lowest, known)
        many = len(groups) or 1
        pair_budget, budget = (
            max(min(each // isqrt(many), request.max_results // (5 * many)), LEAST_BUDGET)
            for each in (PAIR_BUDGET, LEVEL_BUDGET)
        )
        is_narrowed = request.contains or request.antecedent or request.consequent
        floors = Floors(groups, pair_budget, budget, request.max_length, sees_all=not is_narrowed)
        counts = {group: each.aimed_at(2) for group, each in groups.items()}
        found = find_at_counts(self.data, request, counts, self.find, [floors])
        with found.scratch.kept_on_success():
            return self._ranked(found, groups)

    def _ranked(self, found: Found, floors: Mapping[int, GroupFloors]) -> _Outcome:
        scratch, sizes = found.scratch, range(2, max(len(found.stats["levels"]), 2) + 1)
        standing_out = scratch.view(
            "thresholds/standing_out.sql",
            rules=found.table,
            least_evidence=[self.family.least_evidence(size) for size in sizes],
            order=order_of(self.request),
        )
        rules = best(scratch, standing_out, self.request, self.data.counts.grouped)
        reached = scratch.rows("thresholds/last_evidence.sql", rules=rules, wanted=self.request.top)
        return _Outcome(found, floors, rules, dict(reached))


def find_strongest(data: Dataset, request: RuleRequest, find: Attempt) -> Found:
    """Return the best rule of each itemset, for the itemsets whose rules have most evidence."""
    wanted = request.top or USEFUL_RESULTS
    if request.diverse and request.top:
        wanted = max(USEFUL_RESULTS, 10 * request.top)
    search = _Search.of(data, request.changed(top=wanted), find)
    targets = _rough_targets(search)
    while lowered := (outcome := search.run(targets)).lowered():
        outcome.found.scratch.close()
        log.info("too few rules with that much evidence; going lower")
        targets |= lowered
    stats = outcome.found.stats | _stats(outcome)
    tell_of_search(stats, outcome.best.rows, request)
    return replace(outcome.found, table=outcome.best, stats=stats)


def _rough_targets(search: _Search) -> dict[int, float]:
    """Return evidence that enough pairs have in each group. Large data is judged by a sample."""
    step = search.data.counts.baskets // SAMPLE_BASKETS
    scale = 1.0
    if step >= 4:
        search = _Search.of(search.data.one_in(step), search.request, search.find)
        scale = SAMPLE_MARGIN * step
    targets = {group: FIRST_TARGET * baskets for group, (baskets, _) in search.extents.items()}
    while True:
        outcome = search.of_pairs.run(targets)
        outcome.found.scratch.close()
        lowered = outcome.lowered()
        if all(target == outcome.enough(group) for group, target in lowered.items()):
            return {group: scale * outcome.enough(group) for group in targets}
        targets |= lowered


def _stats(outcome: _Outcome) -> dict[str, object]:
    min_counts: dict[int, int] = {}
    for each in outcome.floors.values():
        for size, floor in each.searched.items():
            min_counts[size] = min(floor, min_counts.get(size, floor))
    unproven = outcome.unproven()
    return {
        "min_count": min_counts.get(2, 1),
        "min_counts": min_counts,
        "proven": not unproven,
        "proven_length": min(unproven) - 1 if unproven else None,
    }
