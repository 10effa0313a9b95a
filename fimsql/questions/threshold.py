"""Find a support when the user gives none: one that is just low enough to give enough results."""

from dataclasses import replace
from decimal import Decimal
from math import comb

from fimsql.errors import TooManyResults, counted, spell
from fimsql.mining.log import log as progress
from fimsql.mining.log import muted
from fimsql.options.rules import RuleOptions
from fimsql.options.thresholds import least_count
from fimsql.questions.dataset import Dataset
from fimsql.questions.descent import Descent, Goal, roundest
from fimsql.questions.finding import Found, Request, find
from fimsql.questions.group_thresholds import find_in_groups

# Larger data is first searched in a sample of about this many baskets, down to this count.
SAMPLE_BASKETS, LEAST_SAMPLE_COUNT = 20_000, 10
# With nothing to go by, aim for this many rules, or itemsets of two items or more.
USEFUL_RESULTS = 50
SMALL_GROUP = 10
# Rules at a chosen support get a warning if none has this lift, or if under this count is enough
# among this many baskets.
WEAK_LIFT, CHANCE_COUNT, MANY_BASKETS = 1.25, 10, 1000


def find_at_threshold(data: Dataset, request: Request, max_results: int) -> Found:
    """Find the results at the user's threshold, or else at one that suits the question."""
    if request.thresholds.has_minimum:
        _warn_of_small_groups(data, request)
        return find(data, request, max_results)
    questions, max_length = request.questions, request.thresholds.max_length
    if questions.wants_commonest and questions.top:
        goal = Goal(questions.top)
        request = _no_longer_than_needed(request, questions.top)
    else:
        pairs_possible = not request.rules and max_length != 1
        goal = Goal(max(USEFUL_RESULTS, 10 * (questions.top or 0)), 1 + pairs_possible, firm=False)
    found = (find_in_groups if data.segments.keys else _find_support)(
        data, request, goal, max_results
    )
    found.mined.stats["max_length"] = max_length
    if not (goal.firm or data.segments.keys):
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


def _find_support(data: Dataset, request: Request, goal: Goal, max_results: int) -> Found:
    """Return what was found at the first support that meets the goal."""
    budget, baskets = min(goal.budget, max_results), data.census.baskets
    with muted():
        *_, start = data.scratch.row(
            "questions/commonest_items.sql",
            item_rows=data.census.item_rows,
            segments=None,
            basket_count=baskets,
            items=goal.items_needed,
        )
        start, step = start or 1.0, baskets // SAMPLE_BASKETS
        if step >= 4:
            sample, rough = data.one_in(step), replace(goal, firm=False)
            found = _descend(sample, request, rough, start, LEAST_SAMPLE_COUNT, budget, budget)
            start = _below_noise(_tally(sample, found, goal)[1] or found.support, sample)
            found.scratch.close()
    return _descend(data, request, goal, start, goal.lowest_count(baskets), budget, max_results)


def _descend(
    data: Dataset,
    request: Request,
    goal: Goal,
    start: float,
    lowest: int,
    budget: int,
    max_results: int,
) -> Found:
    baskets = max(data.census.baskets, 1)
    descent = Descent(goal, baskets, start, min(lowest, baskets))
    best: Found | None = None
    try:
        while count := descent.next_count():
            support = roundest(count, baskets)
            try:
                with muted():
                    found = find(data, request.at(support), budget)
            except TooManyResults:
                descent.too_low = count
                continue
            if best:
                best.scratch.close()
            best = found
            descent.record(count, _tally(data, found, goal)[0])
            if not descent.is_met:
                so_far = (
                    f"only {counted(descent.results, 'result')}"
                    if descent.results
                    else "no results"
                )
                progress.info(f"support {100 * support:.3g}%: {so_far}; going lower")
        if best and (descent.is_met or not descent.too_low or not goal.firm):
            return best
        # Many results tie at this count, so only the user's own limit can decide.
        with muted():
            found = find(data, request.at(roundest(descent.too_low or 1, baskets)), max_results)
    except BaseException:
        if best:
            best.scratch.close()
        raise
    if best:
        best.scratch.close()
    return found


def _tally(data: Dataset, found: Found, goal: Goal) -> tuple[int, float | None]:
    """Return how many results count towards the goal, and the support that would just meet it."""
    values = {"results": found.table, "wanted": goal.results, "min_size": goal.min_size}
    for _, results, last_support in data.scratch.rows("questions/tally.sql", **values):
        return results, last_support if results >= goal.results else None
    return 0, None


def _below_noise(support: float, sample: Dataset) -> float:
    spread = (support * (1 - support) / max(sample.census.baskets, 1)) ** 0.5
    return float(max(support - spread, support / 2))
