"""The rows behind `fimsql theory`, and the bad level."""

import json
import math
from itertools import combinations

import numpy as np
import pytest

from fimsql import theory
from fimsql.errors import OptionError
from fimsql.theory import Level

COINS = {"baskets": 1024, "probability": 0.5}


def test_a_row_holds_plain_values():
    row = theory.table(baskets=4, probability="50%", min_count=2, max_length=2, items=5)[1]
    assert json.loads(json.dumps(row)) == row
    assert {type(value) for value in row.values()} == {int, float, bool, list}
    assert row["success"] == pytest.approx(67 / 256)
    assert row["log10_failure"] == pytest.approx(math.log10(27 / 128))
    assert row["expected_candidates"] == pytest.approx(10 * 121 / 256)
    assert row["work"] == pytest.approx(5 + 10 * 121 / 256)
    assert (row["regions"], row["bad_level"]) == ([4], True)


def test_expected_counts_match_simulated_baskets():
    data = np.random.default_rng(4).random((3000, 40, 7)) < 0.5
    frequent = {(): np.ones(len(data), bool)}
    for row in theory.table(baskets=40, probability=0.5, min_count=6, max_length=4, items=7):
        itemsets = list(combinations(range(7), row["size"]))
        frequent |= {each: data[:, :, each].all(axis=2).sum(axis=1) >= 6 for each in itemsets}
        found = sum(frequent[each] for each in itemsets)
        counted = sum(
            np.all([frequent[part] for part in combinations(each, row["size"] - 1)], axis=0)
            for each in itemsets
        )
        for name, counts in (("expected_itemsets", found), ("expected_candidates", counted)):
            error = counts.std() / math.sqrt(len(data))
            assert row[name] == pytest.approx(counts.mean(), abs=4 * error + 1e-3)


@pytest.mark.parametrize(
    ("options", "thresholds"),
    [
        ({"min_count": [9, 3, 9]}, [3, 9]),
        ({"sweep": 3}, [1, 32, 1024]),
        ({"sweep": 3, "min_count": 256}, [256, 512, 1024]),
        ({"sweep": 3, "min_count": [10, 1000]}, [10, 100, 1000]),
        ({"sweep": 10**12, "min_count": [5, 8]}, [5, 6, 7, 8]),
    ],
)
def test_thresholds(options, thresholds):
    assert [
        row["min_count"] for row in theory.table(**COINS, max_length=1, **options)
    ] == thresholds


def test_the_last_level_follows_the_threshold_and_the_items():
    assert len(theory.table(**COINS, min_count=200)) == 5
    assert len(theory.table(**COINS, min_count=200, max_length=9, items=2)) == 2


def test_the_bad_level_is_the_one_level_in_region_4():
    for probability in (0.1, 0.5, 0.8):
        for min_count in range(1, 101):
            levels = [Level(100, probability, min_count, size) for size in range(1, 24)]
            bad = [level.size for level in levels if 4 in theory.regions_of(level)]
            assert [theory.bad_level(100, probability, min_count)] == (bad or [None])


def test_a_threshold_on_the_edge_of_a_region():
    assert theory.bad_level(10_000, 0.1, 100) == 3
    assert theory.bad_level(10_000, 0.1, 101) == 2


def test_work_ratio():
    assert math.exp(theory.log_work_ratio(Level(4, 0.5, 2, 1), 5)) == pytest.approx(2 * 121 / 256)
    with pytest.raises(OptionError, match="no candidates"):
        theory.log_work_ratio(Level(4, 0.5, 2, 3), 2)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"probability": 0.5, "min_count": 1}, "needs baskets"),
        ({"baskets": 9, "min_count": 1}, "needs probability"),
        (COINS, "needs a threshold"),
        ({**COINS, "min_count": 2000}, "Lower min_count"),
        ({**COINS, "min_count": [1, 2, 3], "sweep": 5}, "two ends"),
        ({**COINS, "min_count": 1, "max_length": 10**6}, "1,000,000 rows"),
        ({**COINS, "min_cuont": 1}, "Did you mean 'min_count'"),
    ],
)
def test_bad_options(options, words):
    with pytest.raises(OptionError, match=words):
        theory.table(**options)


def test_every_public_name_loads():
    assert all(getattr(theory, name) for name in dir(theory))
    assert not hasattr(theory, "no_such_name")
