"""The paper's tables, recomputed with exact integers, and cases of up to a billion baskets."""

import csv
import math
from collections import defaultdict
from pathlib import Path

import pytest

from fimsql import theory
from fimsql.theory import Level, brackets


def read(name):
    with (Path(__file__).parent / "reference" / name).open(newline="") as file:
        return list(csv.DictReader(file))


def level_of(row):
    return Level(int(row["b"]), float(row["p"]), int(row["k"]), int(row["l"]))


def tolerance(logarithm):
    return 1e-9 + 1e-13 * abs(logarithm)


def assert_close(logarithm, log10_text, row):
    truth = float(log10_text) * math.log(10)
    assert logarithm == truth or abs(logarithm - truth) <= tolerance(truth) < math.inf, row


def test_every_cell_of_the_four_tables():
    cells = read("success_failure.csv")
    assert len(cells) == 520
    for cell in cells:
        level, rest = level_of(cell), cell["log10_one_minus_value"]
        if cell["quantity"] == "S":
            assert_close(theory.log_success(level), cell["log10_value"], cell)
            assert_close(theory.log_infrequent(level), rest, cell)
        else:
            assert_close(theory.log_failure(level), cell["log10_value"], cell)
            low, high = brackets.log_no_failure(level)
            truth = float(rest) * math.log(10)
            assert low - tolerance(truth) <= truth <= high + tolerance(truth), cell


@pytest.mark.parametrize(
    "row", read("large_b.csv"), ids=lambda row: "{b}-{p}-{k}-{l}".format(**row)
)
def test_many_baskets(row):
    level = level_of(row)
    assert_close(theory.log_success(level), row["log10_S"], row)
    assert_close(theory.log_failure(level), row["log10_F"], row)
    assert_close(theory.log_candidate(level), row["log10_C"], row)


def test_every_region_at_every_threshold():
    thresholds = defaultdict(lambda: defaultdict(set))
    for row in read("regions.csv"):
        inside = thresholds[int(row["b"]), float(row["p"]), int(row["l"])][int(row["region"])]
        if row["true_k_min"]:
            inside.update(range(int(row["true_k_min"]), int(row["true_k_max"]) + 1))
    assert len(thresholds) == 10
    for (baskets, probability, size), by_region in thresholds.items():
        for min_count in range(1, baskets + 1):
            level = Level(baskets, probability, min_count, size)
            truth = [region for region in (1, 2, 3, 4) if min_count in by_region[region]]
            assert theory.regions_of(level) == truth, level
