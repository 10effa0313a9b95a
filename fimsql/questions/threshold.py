"""Find a support when the user gives none: one that is just low enough to give enough results."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal
from math import comb, exp, log, sqrt

from fimsql.errors import TooManyResults, counted, spell
from fimsql.mining.log import log as progress
from fimsql.mining.log import muted
from fimsql.options.rules import RuleOptions
from fimsql.options.thresholds import least_count
from fimsql.questions.dataset import Dataset
from fimsql.questions.finding import Found, Request, find

# Mines a dataset at a support, within a limit on the results.
Attempt = Callable[[Dataset, float, int], Found]

# A trial that would list this many times the results wanted has gone too low, and stops early.
OVERSHOOT, LEAST_BUDGET = 50, 50_000
# Larger data is first searched in a sample of about this many baskets.
SAMPLE_BASKETS = 20_000
# With nothing to go by, aim for this many rules, or itemsets of two items or more. A count under
# 3 or a support under 0.01% is never chosen unasked: the one is chance, the other is costly.
USEFUL_RESULTS, LEAST_USEFUL_COUNT, LEAST_USEFUL_SUPPORT = 50, 3, 0.0001
SMALL_GROUP = 10
# Rules at a chosen support get a warning if none has this lift, or if under this count is enough
# among this many baskets.
WEAK_LIFT, CHANCE_COUNT, MANY_BASKETS = 1.25, 10, 1000


@dataclass(frozen=True)
class Goal:
    results: int
    # Itemsets shorter than this are no part of the goal.
    min_size: int = 1
    # Whether the goal must be met if it can be. If not, a bounded answer matters more.
    firm: bool = True
    least_count: int = 1


def find_at_threshold(data: Dataset, request: Request, max_results: int) -> Found:
    """Find the results at the user's threshold, or else at one that suits the question."""
    _warn_of_small_groups(data, request)
    if request.thresholds.has_minimum:
        return find(data, request, max_results)
    questions, baskets = request.questions, data.census.baskets
    max_length = request.thresholds.max_length
    if questions.wants_commonest and questions.top:
        goal = Goal(questions.top)
        request = _no_longer_than_needed(request, questions.top)
    else:
        pairs_possible = not request.rules and max_length != 1
        groups = max(data.segments.count, 1)
        per_group = min(LEAST_USEFUL_COUNT, baskets // groups // 10 + 1)
        floor = max(per_group * groups, least_count(LEAST_USEFUL_SUPPORT, baskets))
        wanted = max(USEFUL_RESULTS, 10 * (questions.top or 0))
        goal = Goal(wanted, 1 + pairs_possible, firm=False, least_count=floor)
    found = _find_support(
        data, lambda some, support, most: find(some, request.at(support), most), goal, max_results
    )
    found.mined.stats["max_length"] = max_length
    if not goal.firm:
        percent = f"{Decimal(str(found.support)).scaleb(2):f}%"
        progress.warning("No threshold was given, so this uses %s.", spell("min_support", percent))
        if request.rules:
            _warn_of_weak_rules(data, found, request.rules)
    return found


def _warn_of_weak_rules(data: Dataset, found: Found, rules: RuleOptions) -> None:
    """Dense data meets the goal with trivial rules, and sparse data with accidents."""
    [lift] = data.scratch.row("questions/best_lift.sql", rules=found.table)
    if lift is None:
        return
    baskets = data.census.baskets
    count = least_count(found.support, baskets)
    if lift < WEAK_LIFT and rules.min_lift is None:
        progress.warning(
            "The best lift is only %.2f, so these rules say little. Try %s with %s.",
            lift,
            spell("min_lift", 1.5),
            spell("non_redundant", True),
        )
    elif count < CHANCE_COUNT and baskets >= MANY_BASKETS and not rules.significance:
        progress.warning(
            "A rule seen in only %s baskets may be chance. A lower %s finds commoner rules, and "
            "%s keeps those that pass a test.",
            count,
            spell("min_confidence"),
            spell("significance", 0.05),
        )


def _warn_of_small_groups(data: Dataset, request: Request) -> None:
    fewest = data.census.fewest_baskets
    if data.segments.count > 1 and fewest < SMALL_GROUP and not request.thresholds.min_count:
        progress.warning(
            "The smallest group has only %s of the baskets, so chance alone can meet a support "
            "there. %s holds every group to the same count.",
            fewest,
            spell("min_count"),
        )


def _no_longer_than_needed(request: Request, top: int) -> Request:
    """Cap the length: an itemset ranks after its subsets, so one with `top` of them is out."""
    questions, thresholds = request.questions, request.thresholds
    if request.rules or questions.kind != "all":
        return request
    fixed = len(questions.contains)
    length = shortest = max(thresholds.min_length, fixed)
    while top > sum(comb(length + 1 - fixed, size - fixed) for size in range(shortest, length + 1)):
        length += 1
    cap = min(length, thresholds.max_length or length)
    return replace(request, thresholds=replace(thresholds, max_length=cap))


def _find_support(data: Dataset, attempt: Attempt, goal: Goal, max_results: int) -> Found:
    """Return what was found at the first support that meets the goal."""
    budget = min(max(OVERSHOOT * goal.results * data.segments.count, LEAST_BUDGET), max_results)
    with muted():
        start = _first_guess(data, goal)
        step = data.census.fewest_baskets // SAMPLE_BASKETS
        if step >= 4:
            sample = data.one_in(step)
            rough = Goal(goal.results, goal.min_size, firm=False, least_count=10)
            found = _descend(sample, attempt, rough, start, budget, budget)
            start = _below_noise(_tally(sample, found, goal)[1] or found.support, sample)
            found.scratch.close()
    return _descend(data, attempt, goal, start, budget, max_results)


def _descend(
    data: Dataset, attempt: Attempt, goal: Goal, support: float, budget: int, max_results: int
) -> Found:
    """Step down while there are too few results, and bisect once there have been too many."""
    baskets = max(data.census.baskets, 1)
    lowest = min(goal.least_count, baskets)
    too_few, too_many = baskets + 1, lowest - 1
    best: Found | None = None
    try:
        while too_few - too_many > 1:
            count = min(max(least_count(_rounded(support), baskets), too_many + 1), too_few - 1)
            support = _roundest(count, baskets)
            try:
                with muted():
                    found = attempt(data, support, budget)
            except TooManyResults:
                too_many = count
            else:
                if best:
                    best.scratch.close()
                best, too_few = found, count
                results, _ = _tally(data, found, goal)
                if results is None or results >= goal.results:
                    return best
                so_far = f"only {counted(results, 'result')}" if results else "no results"
                progress.info(f"support {100 * support:.3g}%: {so_far}; going lower")
                support *= _step_down(results, goal.results, support)
            if too_many >= lowest:
                support = _between(too_many, too_few, baskets)
        if best and (too_many < lowest or not goal.firm):
            return best
        # Many results tie at this count, so only the user's own limit can decide.
        with muted():
            found = attempt(data, _roundest(too_many, baskets), max_results)
    except BaseException:
        if best:
            best.scratch.close()
        raise
    if best:
        best.scratch.close()
    return found


def _first_guess(data: Dataset, goal: Goal) -> float:
    """Start where there are just enough items for their subsets to meet the goal."""
    census = data.census
    supports = data.scratch.rows(
        "questions/commonest_items.sql",
        item_rows=census.item_rows,
        segments=census.segments,
        basket_count=census.baskets,
        items=(goal.results.bit_length() + goal.min_size) * data.segments.count,
    )
    return float(supports[-1][0]) if supports else 1.0


def _tally(data: Dataset, found: Found, goal: Goal) -> tuple[int | None, float | None]:
    results, last_support = data.scratch.row(
        "questions/tally.sql",
        results=found.table,
        segments=data.census.segments,
        support=found.support,
        wanted=goal.results,
        min_size=goal.min_size,
    )
    return results, last_support if (results or 0) >= goal.results else None


def _step_down(results: int, wanted: int, support: float) -> float:
    """Return a factor, supposing that results grow about as the inverse square of the support."""
    return max(0.8 * sqrt((results + 1) / (wanted + 1)), 0.25, support * 0.8)


def _between(low: int, high: int, baskets: int) -> float:
    """Halve the gap in log odds, which suits supports near 1 as well as those near 0."""
    odds = exp(sum(log(count / (baskets + 1.5 - count)) for count in (low, high)) / 2)
    return odds / (1 + odds)


def _below_noise(support: float, sample: Dataset) -> float:
    spread = (support * (1 - support) / max(sample.census.fewest_baskets, 1)) ** 0.5
    return float(max(support - spread, support / 2))


def _rounded(support: float) -> float:
    return float(f"{support:.2g}")


def _roundest(count: int, baskets: int) -> float:
    """Return the support with the fewest digits that means this count."""
    supports = (float(f"{count / baskets:.{digits}g}") for digits in range(1, 18))
    return next(s for s in supports if least_count(s, baskets) == count)
