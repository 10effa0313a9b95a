"""Results that are larger than memory, and runs that are larger than max_results."""

import csv
import json
import random
import re

import duckdb
import pytest

import fimsql
from fimsql.mining.costs import COSTS
from fimsql.mining.guard import Guard
from tests import oracle


def test_a_sorted_output_larger_than_memory(tmp_path):
    twins, files = [list(range(19))] * 2, [tmp_path / "roomy.csv", tmp_path / "tight.csv"]
    files[1].touch(mode=0o600)
    for file, limit in zip(files, ["2GB", "70MB"], strict=True):
        with fimsql.frequent_itemsets(twins, min_count=2, memory_limit=limit, threads=2) as result:
            result.write(file)
            assert result.relation.query("r", "SELECT current_setting('threads')").fetchall() == [
                (2,)
            ]
    assert files[0].read_bytes() == files[1].read_bytes()
    itemsets = [json.loads(row[0]) for row in csv.reader(files[1].read_text().splitlines()[1::97])]
    assert itemsets == sorted(itemsets, key=lambda items: (len(items), items))
    assert files[1].stat().st_mode & 0o777 == 0o600


def test_a_borrowed_connection_keeps_its_settings_when_memory_runs_out():
    connection = duckdb.connect(config={"memory_limit": "2MB", "threads": 2, "temp_directory": ""})
    with pytest.raises(fimsql.LimitError, match="ran out of memory"):
        fimsql.frequent_itemsets([list(range(20))] * 2, min_count=2, connection=connection)
    assert connection.sql("SELECT current_setting('threads')").fetchall() == [(2,)]


def dense(seed, baskets, items, share):
    rng = random.Random(seed)
    return [[item for item in range(items) if rng.random() < share] for _ in range(baskets)]


@pytest.mark.parametrize("algorithm", ["auto", "apriori"])
def test_dense_baskets_without_equal_counts_are_refused_early(algorithm):
    with pytest.raises(fimsql.LimitError, match=r"Level 2 .* max_length=2, which fits"):
        fimsql.frequent_itemsets(dense(0, 300, 300, 0.9), min_count=100, algorithm=algorithm)


@pytest.mark.parametrize("max_length", [None, 4])
@pytest.mark.parametrize("seed", range(4))
def test_a_refusal_never_overstates(seed, max_length):
    baskets = [[-1, *basket] for basket in dense(seed, 30, 9, 0.9)]
    asked = {"min_count": 3 + 4 * seed, "max_length": max_length}
    total = len(oracle.itemsets(baskets, **asked))
    assert len(fimsql.frequent_itemsets(baskets, max_results=total, **asked)) == total
    with pytest.raises(fimsql.LimitError) as refusal:
        fimsql.frequent_itemsets(baskets, max_results=total // 2, **asked)
    assert int(re.search(r"at least (\d+) ", str(refusal.value))[1]) <= total


def test_one_giant_basket_is_refused_before_its_pairs():
    baskets = [*dense(0, 300, 12, 0.3), list(range(20_000))]
    with pytest.raises(fimsql.LimitError, match=r"has 20,000 items.* min_count=2, which fits"):
        fimsql.frequent_itemsets(baskets, min_count=1, memory_limit="200MB")
    found = fimsql.frequent_itemsets(baskets, min_count=2)
    assert oracle.counts_of(found) == oracle.itemsets([*baskets[:-1], list(range(12))], 2)


@pytest.fixture
def rehearsing(monkeypatch):
    monkeypatch.setattr(COSTS, "least_sets_to_rehearse", 100)
    monkeypatch.setattr(COSTS, "rehearsed_candidates", 2000)


@pytest.mark.parametrize(
    "asked", [{"kind": "closed"}, {"kind": "maximal"}, {"algorithm": "dhp"}, {"max_length": 12}]
)
def test_a_search_far_past_the_limit_is_refused_on_an_estimate(asked, rehearsing):
    asked |= {"min_count": 4, "max_results": 100_000}
    baskets = dense(0, 200, 40, 0.6)
    with pytest.raises(fimsql.LimitError, match="By an estimate") as refusal:
        fimsql.frequent_itemsets(baskets, **asked)
    fitting = int(re.search(r"max_length=(\d+), which fits", str(refusal.value))[1])
    assert len(fimsql.frequent_itemsets(baskets, **asked | {"max_length": fitting})) < 100_000


@pytest.mark.parametrize("seed", range(4))
def test_no_estimate_refuses_a_run_that_just_fits(seed, rehearsing, caplog):
    baskets = dense(seed, 60, 18, 0.6)
    truth = oracle.itemsets(baskets, 4)
    with caplog.at_level("INFO", "fimsql"):
        found = fimsql.frequent_itemsets(baskets, min_count=4, max_results=len(truth))
    assert "estimating" in caplog.text
    assert oracle.counts_of(found) == truth


@pytest.mark.parametrize("seed", range(3))
def test_the_estimate_is_near_the_truth(seed, rehearsing, monkeypatch):
    estimates = []
    monkeypatch.setattr(
        Guard, "foresee_estimates", lambda _, size, levels, lists_all: estimates.extend(levels)
    )
    stats = fimsql.frequent_itemsets(
        dense(seed, 200, 30, 0.5), min_count=5, max_results=10**6
    ).stats
    searched = sum(level["frequent"] - level["implied"] for level in stats["levels"])
    assert searched > 20 * COSTS.rehearsed_candidates
    assert sum(level.searched for level in estimates) == pytest.approx(searched, rel=0.25)


def test_long_steps_after_the_last_level_show_progress(monkeypatch, caplog):
    monkeypatch.setattr("fimsql.notices.MANY_ROWS", 10)
    with caplog.at_level("INFO", "fimsql"):
        fimsql.association_rules([list("abcd")] * 2, min_count=2)
    assert caplog.messages[-2:] == [
        "rules with consequents of size 1, from 15 itemsets",
        "measuring 28 rules",
    ]


def test_a_few_baskets_of_very_many_frequent_items():
    baskets = dense(1, 12, 1000, 0.5)
    holders = [
        sum(1 << n for n, basket in enumerate(map(set, baskets)) if item in basket)
        for item in range(1000)
    ]
    expected = sum(
        (one & other).bit_count() >= 5 for n, one in enumerate(holders) for other in holders[n:]
    )
    result = fimsql.frequent_itemsets(baskets, min_count=5, max_length=2, memory_limit="100MB")
    assert len(result) == expected
