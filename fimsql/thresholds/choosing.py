"""Find a support when the user gives none: one that is just low enough to give enough results."""

from contextlib import ExitStack
from dataclasses import replace
from decimal import Decimal
from math import comb

from fimsql.errors import TooManyResults, counted, spell
from fimsql.notices import TOLD_ANYWAY, log, muted
from fimsql.options.requests import ItemsetRequest, RuleRequest
from fimsql.options.rules import RuleOptions
from fimsql.prepare.dataset import Dataset
from fimsql.thresholds.descent import (
    SAMPLE_BASKETS,
    USEFUL_RESULTS,
    Attempt,
    Descent,
    Found,
    Goal,
    first_supports,
    result_counts,
)
from fimsql.thresholds.groups import find_in_groups
from fimsql.thresholds.strongest import find_strongest

# A sample is searched down to this count.
LEAST_SAMPLE_COUNT = 10
SMALL_GROUP = 10
# Rules at a chosen support get a warning if none has this lift, or if under this count is enough
# among this many baskets.
WEAK_LIFT, CHANCE_COUNT, MANY_BASKETS = 1.25, 10, 1000


def find_at_threshold(data: Dataset, request: ItemsetRequest, find: Attempt) -> Found:
    """Find the results at the user's threshold, or else at one that suits the question."""
    if request.has_minimum:
        _warn_of_small_groups(data, request)
        return find(data, request, ())
    if isinstance(request, RuleRequest) and request.seeks_evidence:
        return find_strongest(data, request, find)
    max_length = request.max_length
    if request.wants_commonest and request.top:
        goal = Goal(request.top)
        if request.rules and not request.sort:
            log.info(
                "Finding the commonest rules. For the strongest, add %s.", spell("sort", "evidence")
            )
        request = _no_longer_than_needed(request, request.top)
    else:
        pairs_possible = not request.rules and max_length != 1
        goal = Goal(max(USEFUL_RESULTS, 10 * (request.top or 0)), 1 + pairs_possible, firm=False)
    found = (find_in_groups if data.groups.keys else _find_support)(data, request, goal, find)
    found.stats["max_length"] = max_length
    if not (goal.firm or data.groups.keys):
        percent = f"{Decimal(str(found.stats['min_support'])).scaleb(2):f}%"
        log.warning(
            "No threshold was given, so this uses %s.",
            spell("min_support", percent),
            extra=TOLD_ANYWAY,
        )
        if request.rules:
            _warn_of_weak_rules(data, found, request.rules)
    return found


def _warn_of_weak_rules(data: Dataset, found: Found, rules: RuleOptions) -> None:
    """Dense data meets the goal with trivial rules, and sparse data with accidents."""
    [lift] = data.scratch.row("thresholds/best_lift.sql", rules=found.table)
    if lift is None:
        return
    baskets = data.counts.baskets
    count = found.stats["min_count"]
    if lift < WEAK_LIFT and rules.min_lift is None:
        log.warning(
            "The best lift is only %.2f, so these rules say little. Try %s with %s.",
            lift,
            spell("min_lift", 1.5),
            spell("non_redundant", True),
            extra=TOLD_ANYWAY,
        )
    elif count < CHANCE_COUNT and baskets >= MANY_BASKETS and not rules.significance:
        log.warning(
            "A rule seen in only %s baskets may be chance. A lower %s finds commoner rules, and "
            "%s keeps those that pass a test.",
            count,
            spell("min_confidence"),
            spell("significance", 0.05),
        )


def _warn_of_small_groups(data: Dataset, request: ItemsetRequest) -> None:
    fewest = data.counts.fewest_baskets
    is_small = fewest < SMALL_GROUP or request.count_among(fewest) == 1
    if data.groups.count > 1 and is_small and not request.min_count:
        log.warning(
            "The smallest group has only %s of the baskets, so chance alone can meet a support "
            "there. %s holds every group to the same count.",
            fewest,
            spell("min_count"),
        )


def _no_longer_than_needed(request: ItemsetRequest, top: int) -> ItemsetRequest:
    """Cap the length: an itemset ranks after its subsets, so one with `top` of them is out."""
    if request.rules or request.kind != "all":
        return request
    fixed = len(request.contains)
    length = shortest = max(request.min_length, fixed)
    while top > sum(comb(length + 1 - fixed, size - fixed) for size in range(shortest, length + 1)):
        length += 1
    cap = min(length, request.max_length or length)
    return request.changed(max_length=cap)


def _find_support(data: Dataset, request: ItemsetRequest, goal: Goal, find: Attempt) -> Found:
    """Return what was found at the first support that meets the goal."""
    baskets, [(_, _, start)] = data.counts.baskets, first_supports(data, goal)
    start, step = start or 1.0, baskets // SAMPLE_BASKETS
    if step >= 4:
        sample = data.one_in(step)
        drawn = sample.counts.baskets
        bounded = request.changed(max_results=min(goal.budget, request.max_results))
        descent = Descent(replace(goal, firm=False), drawn, start, min(LEAST_SAMPLE_COUNT, drawn))
        with muted():
            found = _descend(sample, bounded, descent, find)
        with found.scratch:
            results, enough = result_counts(sample, found, goal).get(0, (0, 0))
        support = enough if results >= goal.results else found.stats["min_support"]
        noise = (support * (1 - support) / max(drawn, 1)) ** 0.5
        start = float(max(support - noise, support / 2))
    return _descend(data, request, Descent(goal, baskets, start, goal.lowest_count(baskets)), find)


def _descend(data: Dataset, request: ItemsetRequest, descent: Descent, find: Attempt) -> Found:
    def attempt(count: int, max_results: int) -> Found:
        asked = request.changed(min_support=descent.support_for(count), max_results=max_results)
        with muted():
            return find(data, asked, ())

    # Each attempt that succeeds takes the place of the one before.
    with ExitStack() as latest:
        while count := descent.next_count():
            try:
                found = attempt(count, min(descent.goal.budget, request.max_results))
            except TooManyResults:
                descent.too_low = count
                continue
            latest.close()
            latest.enter_context(found.scratch)
            descent.record(count, result_counts(data, found, descent.goal).get(0, (0, 0))[0])
            if not descent.is_met:
                results = descent.results
                so_far = f"only {counted(results, 'result')}" if results else "no results"
                log.info(f"support {100 * descent.support_for(count):.3g}%: {so_far}; going lower")
        if descent.best and (descent.is_met or not (descent.too_low and descent.goal.firm)):
            latest.pop_all()
            return found
    # Many results tie at this count, so only the user's own limit can decide.
    return attempt(descent.too_low or 1, request.max_results)
