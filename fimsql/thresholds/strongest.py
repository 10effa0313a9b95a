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
# The sets that a level may keep. Pairs alone cost less, since no candidates grow from them.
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
        budget = PAIR_BUDGET if request.max_length == 2 else LEVEL_BUDGET
        budget = min(
            budget // isqrt(len(groups) or 1), request.max_results // (8 * len(groups) or 1)
        )
        is_narrowed = request.contains or request.antecedent or request.consequent
        floors = Floors(groups, max(budget, LEAST_BUDGET), sees_all=not is_narrowed)
        counts = {group: each.aimed_at(2) for group, each in groups.items()}
        found = find_at_counts(self.data, request, counts, self.find, [floors])
        with found.scratch.kept_on_success():
            return self.ranked(found, groups, [found.table])

    def ranked(
        self, found: Found, floors: Mapping[int, GroupFloors], tables: list[Table]
    ) -> _Outcome:
        scratch, sizes = found.scratch, range(2, max(len(found.stats["levels"]), 2) + 1)
        standing_out = scratch.view(
            "thresholds/standing_out.sql",
            tables=tables,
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
    with outcome.found.scratch.kept_on_success():
        outcome = _with_all_pairs(search, outcome)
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


def _with_all_pairs(search: _Search, outcome: _Outcome) -> _Outcome:
    """Where the budget left out pairs that might make the list, look for those by themselves."""
    targets = {group: outcome.enough(group) for group in outcome.floors}
    if (
        search.request.max_length == 2
        or search.request.min_length > 2
        or all(
            each.by_size.get(2, 0) <= max(each.needed(2, targets[group]), each.lowest)
            for group, each in outcome.floors.items()
        )
    ):
        return outcome
    pairs, found = search.of_pairs.run(targets), outcome.found
    found.scratch.on_close(pairs.found.scratch.close)
    for group, each in outcome.floors.items():
        each.by_size[2] = min(each.searched[2], pairs.floors[group].aimed_at(2))
    found = replace(found, sets=pairs.found.sets)
    return search.ranked(found, outcome.floors, [outcome.best, pairs.best])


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
