import logging
from itertools import combinations, count

import duckdb
import pytest

import fimsql
from tests import oracle


def rows_by_threshold(study):
    found = {}
    for row in study.head(1000):
        found.setdefault(row["min_count"], []).append(row)
    return found


def brute_force_levels(baskets, min_count, max_length):
    """Yield (size, candidates, frequent) until a level has no candidates."""
    frequent = {(), *oracle.itemsets(baskets, min_count)}
    items = sorted({item for basket in baskets for item in basket})
    for size in count(1):
        candidates = [
            itemset
            for itemset in combinations(items, size)
            if frequent.issuperset(combinations(itemset, size - 1))
        ]
        if not candidates or size > (max_length or size):
            return
        yield size, len(candidates), len(frequent.intersection(candidates))


@pytest.mark.parametrize(("seed", "max_length"), [(0, None), (1, None), (2, 1), (3, 2), (4, 3)])
def test_every_threshold_matches_brute_force(seed, max_length):
    baskets = oracle.random_baskets(seed)
    with fimsql.profile(baskets, min_count=2, at=[3, 5, 99], max_length=max_length) as study:
        thresholds = rows_by_threshold(study)
    assert {2, 3, 5, 99} < set(thresholds)
    for min_count, rows in thresholds.items():
        levels = [(row["size"], row["candidates"], row["frequent"]) for row in rows]
        assert levels == list(brute_force_levels(baskets, min_count, max_length))
        for row in rows:
            assert row["bound"] >= row["candidates"] == row["frequent"] + row["failures"]
            assert row["failure_rate"] == row["failures"] / row["candidates"]
        most = max(row["failures"] for row in rows)
        assert [row["failures"] for row in rows if row["bad"]] == ([most] if most else [])


def test_one_run_gives_what_apriori_reports_at_each_threshold():
    columns = {"basket": "basket", "item": "item"}
    with fimsql.generate(baskets=2000, items=100, patterns=40, basket_size=6) as baskets:
        study = fimsql.profile(baskets.relation, **columns, min_support="1%")
        thresholds = rows_by_threshold(study)
        for min_count in (20, 40, 100):
            run = fimsql.frequent_itemsets(
                baskets.relation, **columns, min_count=min_count, algorithm="apriori"
            )
            ours, theirs = (
                [(level["candidates"], level["frequent"]) for level in levels]
                for levels in (thresholds[min_count], run.stats["levels"])
            )
            assert ours == theirs


def test_the_worked_example():
    with fimsql.profile([[*"ACD"], [*"BCE"], [*"ABCE"], [*"BE"]], min_count=2) as study:
        rows = rows_by_threshold(study)[2]
        assert [(row["bound"], row["failures"]) for row in rows] == [(5, 1), (6, 2), (1, 0)]
        assert study.stats["bad_level"] == 2
        assert "2 of 6 candidates fail" in study.summary()


def test_the_guard_applies_and_leaves_no_table():
    connection = duckdb.connect()
    with pytest.raises(fimsql.LimitError):
        fimsql.profile([list(range(40))] * 2, connection=connection, min_count=2)
    assert not connection.sql("SHOW ALL TABLES").fetchall()


def test_a_rung_below_the_threshold_is_refused():
    with pytest.raises(fimsql.OptionError, match="below the threshold"):
        fimsql.profile([[1, 2]] * 5, min_count=3, at=2)


def test_the_inner_run_logs_no_levels(caplog):
    caplog.set_level(logging.INFO, "fimsql")
    fimsql.profile(oracle.random_baskets(1), min_count=2).close()
    assert "level" not in caplog.text


def test_command(cli, long_csv, tmp_path):
    source, plot = long_csv(oracle.random_baskets(1)), tmp_path / "levels.svg"
    outcome = cli("profile", source, "--min-count", 3, "--plot", plot, "--format", "table")
    assert "failure_rate" in outcome.stdout
    assert "is the bad level" in outcome.stderr
    assert "level 3" in plot.read_text()
