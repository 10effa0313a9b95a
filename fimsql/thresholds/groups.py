"""Find a minimum count for each group, all in the same runs.

One support cannot serve them all: where a large group has its first rules, every subset of a small
group's baskets is frequent.
"""

from collections.abc import Mapping

from fimsql.errors import counted, spell
from fimsql.mining.constraints import GroupBudget, shorter_ties
from fimsql.notices import log
from fimsql.options.requests import ItemsetRequest
from fimsql.prepare.dataset import Dataset
from fimsql.thresholds.descent import (
    Attempt,
    Descent,
    Found,
    Goal,
    find_at_counts,
    first_supports,
    result_counts,
)

# Unasked, a group gets no more than this many times the results wanted, unless they rest on so
# many baskets that they are no accident.
SHORT_ANSWER, NO_ACCIDENT = 4, 10


def find_in_groups(data: Dataset, request: ItemsetRequest, goal: Goal, find: Attempt) -> Found:
    descents = {
        # What one basket holds is no pattern.
        group: Descent(goal, baskets, support, max(goal.lowest_count(baskets), 2 - goal.firm))
        for group, baskets, support in first_supports(data, goal)
    }
    fitting = _descend(data, request, goal, descents, find)
    counts = {group: each.best for group, each in descents.items() if each.best}
    tied = {
        group: each.too_low
        for group, each in descents.items()
        if each.too_low and not each.is_met
        if goal.firm or (not each.results and each.too_low >= NO_ACCIDENT)
    }
    shortest = max(request.min_length, 2)
    lengths = {group: max(fitting[group], shortest) for group in tied if group in fitting}
    if lengths:
        log.warning(
            "In %s, too many sets share the lowest count to list them all, so of those only the "
            "shortest are ranked. Give %s to leave such groups out.",
            *(counted(len(lengths), "group"), spell("min_count")),
        )
    if not goal.firm:
        _announce(counts | tied, sum(not d.results and g not in tied for g, d in descents.items()))
    return find_at_counts(
        data, request, counts | tied, find, [shorter_ties(lengths)] if lengths else []
    )


def _descend(
    data: Dataset,
    request: ItemsetRequest,
    goal: Goal,
    descents: Mapping[int, Descent],
    find: Attempt,
) -> dict[int, int]:
    """Run the descents. Return, for each group that passed its budget, the length that fitted."""
    fitting: dict[int, int] = {}
    while counts := {group: n for group, each in descents.items() if (n := each.next_count())}:
        budget = GroupBudget(goal.budget if goal.firm else goal.budget // SHORT_ANSWER)
        found = find_at_counts(data, request, counts, find, [budget])
        with found.scratch:
            tallies = result_counts(data, found, goal)
        fitting |= budget.fitting
        for group, count in counts.items():
            descent, results = descents[group], tallies.get(group, (0, 0))[0]
            is_long = not goal.firm and results > SHORT_ANSWER * goal.results
            if group in budget.fitting or (is_long and (descent.results or count < NO_ACCIDENT)):
                descent.too_low = count
            else:
                descent.record(count, results)
        log.info(f"tried a minimum count for {counted(len(counts), 'group')}")
    return fitting


def _announce(counts: Mapping[int, int], without_results: int) -> None:
    lowest, highest = min(counts.values(), default=0), max(counts.values(), default=0)
    chosen = f", from {lowest:,} to {highest:,}" * (lowest < highest)
    empty = f" Too few baskets leave {counted(without_results, 'group')} with no result."
    log.warning(
        "No threshold was given, so each group has a minimum count of its own%s.%s",
        *(chosen, empty * bool(without_results)),
    )
