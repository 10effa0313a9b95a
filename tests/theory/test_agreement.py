"""On random baskets, what Apriori counts is on average what the theory expects."""

from math import sqrt
from statistics import mean, stdev

import pytest

import fimsql
from fimsql import theory

RUNS, LEVELS = 24, 4
STANDARD_ERRORS = 4


def apriori_levels(seed, min_count, **model):
    with (
        fimsql.generate(model="random", seed=seed, **model) as baskets,
        fimsql.frequent_itemsets(
            baskets.relation,
            basket="basket",
            item="item",
            min_count=min_count,
            max_length=LEVELS,
            algorithm="apriori",
        ) as itemsets,
    ):
        return {level["size"]: level for level in itemsets.stats["levels"]}


# Each threshold lies near one level's mean count, where both figures depend on it most.
@pytest.mark.parametrize(
    ("baskets", "items", "probability", "min_count"), [(256, 16, 0.5, 62), (400, 30, 0.2, 16)]
)
def test_mean_candidates_and_successes(baskets, items, probability, min_count):
    model = {"baskets": baskets, "items": items, "probability": probability}
    runs = [apriori_levels(seed, min_count, **model) for seed in range(RUNS)]
    informative = 0
    for size in range(1, LEVELS + 1):
        expected = theory.expected(theory.Level(baskets, probability, min_count, size), items)
        for name, value in ("candidates", expected.candidates), ("frequent", expected.itemsets):
            seen = [run.get(size, {}).get(name, 0) for run in runs]
            # An event too rare to show in these runs leaves no spread to measure.
            error = STANDARD_ERRORS * max(stdev(seen) / sqrt(RUNS), 1 / RUNS)
            assert mean(seen) == pytest.approx(value, abs=error), (size, name)
            informative += stdev(seen) > 0 and error < value / 2
    assert informative >= 2
