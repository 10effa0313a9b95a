import csv
import io
from dataclasses import asdict
from math import comb

import duckdb
import pytest

import fimsql
from fimsql.studies.profile.sample import BUDGET
from fimsql.studies.profile.tally import CEILING
from tests import oracle

COLUMNS = {"basket": "basket", "item": "item"}


@pytest.fixture
def budget():
    before = asdict(BUDGET)
    yield BUDGET
    vars(BUDGET).update(before)


@pytest.fixture(scope="module")
def quest(tmp_path_factory):
    path = tmp_path_factory.mktemp("quest") / "quest.parquet"
    with fimsql.generate(baskets=10_000, items=200, patterns=150, basket_size=8) as baskets:
        baskets.write(path)
    return path


def ladder(source=None, **options):
    with fimsql.profile(source, **options) as study:
        return {row["min_count"]: row for row in study.head(100)}


def figure(rung):
    return rung["itemsets"], rung["basis"]


def truth(source, min_count):
    with fimsql.frequent_itemsets(source, **COLUMNS, min_count=min_count) as itemsets:
        return len(itemsets)


@pytest.mark.parametrize(("seed", "max_length"), [(0, None), (1, None), (2, 1), (3, 2), (4, 3)])
def test_small_data_is_counted_exactly(seed, max_length):
    baskets = oracle.random_baskets(seed)
    rungs = ladder(baskets, at=[1, 1000], max_length=max_length)
    assert len(rungs) > 4
    for count, rung in rungs.items():
        assert figure(rung) == (len(oracle.itemsets(baskets, count, max_length)), "exact")


@pytest.mark.parametrize(
    "limits",
    [
        {"candidates": 600},
        {"pairs": 80_000},
        {"frequent_pairs": 700},
        {"head_baskets": 256},
        {"rows": 30_000},
    ],
    ids=lambda limits: next(iter(limits)),
)
def test_each_kind_of_sampling_stays_near_the_truth(quest, budget, limits):
    vars(budget).update({"candidates": 10**6} | limits)
    rung = ladder(quest, **COLUMNS, at=60, max_results=1000)[60]
    assert rung["basis"] == "estimate"
    assert rung["itemsets"] == pytest.approx(truth(quest, 60), rel=0.35)


def test_threads_and_row_order_change_nothing(quest, budget, tmp_path):
    vars(budget).update(rows=40_000, pairs=30_000, head_baskets=256, candidates=300)
    shuffled = tmp_path / "shuffled.parquet"
    duckdb.read_parquet(str(quest)).order("hash(item, basket)").write_parquet(str(shuffled))
    assert ladder(quest, **COLUMNS, threads=1) == ladder(shuffled, **COLUMNS, threads=4)


def test_a_rung_too_low_for_the_sample_gets_a_lower_bound(quest, budget):
    vars(budget).update(rows=8000, most_rows=8000)
    rung = ladder(quest, **COLUMNS, at=30)[30]
    assert rung["basis"] == "at least"
    assert 0 < rung["itemsets"] <= truth(quest, 30)
    assert rung["work"] is rung["memory_mb"] is None


def test_the_sample_grows_for_a_rung_that_was_asked_for(quest, budget):
    budget.rows = 8000
    assert min(ladder(quest, **COLUMNS)) > 30
    assert ladder(quest, **COLUMNS, at=30)[30]["basis"] == "estimate"


def test_equal_baskets_are_counted_without_being_listed():
    twins = [list(range(40))] * 2
    assert figure(ladder(twins)[2]) == (2**40 - 1, "exact")
    assert figure(ladder(twins, max_length=2)[2]) == (40 + comb(40, 2), "exact")
    assert figure(ladder([list(range(300))] * 2)[2]) == (CEILING, "at least")


def test_a_deep_search_is_estimated_and_the_ladder_ends_at_the_limit():
    # Each basket lacks one item, so a set of n items is in 24 - n baskets.
    baskets = [[item for item in range(24) if item != lacking] for lacking in range(24)]
    rungs = ladder(baskets, max_results=1_000_000)
    assert [rung["itemsets"] > 1_000_000 for rung in rungs.values()][-2:] == [False, True]
    for count, rung in rungs.items():
        expected = sum(comb(24, size) for size in range(1, 25 - count))
        assert rung["itemsets"] == pytest.approx(expected, rel=0.3)


def test_independent_items_match_the_model():
    with fimsql.generate(model="random", baskets=3000, items=20, probability=0.3) as baskets:
        rung = ladder(baskets.relation, **COLUMNS, at=80)[80]
    assert rung["independent"] == pytest.approx(rung["itemsets"], rel=0.1)


def test_the_suggestion_is_a_rung_that_fits(quest):
    with fimsql.profile(quest, **COLUMNS, max_results=5000) as study:
        support, count = study.stats["suggested_support"], study.stats["suggested_min_count"]
    with fimsql.frequent_itemsets(quest, **COLUMNS, min_support=support, max_results=5000) as mined:
        assert mined.stats["min_count"] == count
        assert len(mined) > 500


def test_oddities_are_counted_and_remarked_on():
    connection = duckdb.connect()
    query = """
        SELECT n AS basket, 'bag' AS item FROM range(20) AS numbers (n)
        UNION ALL SELECT 0, 'x' || n FROM range(150) AS numbers (n)
        UNION ALL VALUES (1, 'Tea'), (2, 'tea'), (2, 'tea'), (NULL, 'tea'), (20, NULL), (1, NULL)
    """
    with fimsql.profile(connection=connection, query=query, **COLUMNS) as study:
        expected = {
            "baskets": 21,
            "items": 153,
            "median_length": 1,
            "longest": 151,
            "empty_baskets": 1,
            "single_item_baskets": 17,
            "repeated_rows": 1,
            "rows_without_basket": 1,
            "rows_without_item": 2,
            "lone_items": 151,
            "common_items": 1,
            "case_twins": 1,
        }
        assert {name: study.stats[name] for name in expected} == expected
        assert set(study.stats["basis"].values()) == {"exact"}
        for words in ("'bag'", "'Tea', 'tea'", "no basket id: 1", "placeholder"):
            assert words in "\n".join(study.remarks)
    assert not connection.sql("SHOW ALL TABLES").fetchall()


def test_figures_from_a_sample_say_so(quest, budget):
    whole = fimsql.profile(quest, **COLUMNS, max_length=1).stats
    budget.rows = 10_000
    stats = fimsql.profile(quest, **COLUMNS, max_length=1).stats
    assert stats["sample_baskets"] < stats["baskets"] == whole["baskets"]
    assert stats["mean_length"] == pytest.approx(whole["mean_length"], rel=0.05)
    assert stats["longest"] >= whole["longest"]
    kinds = [stats["basis"][name] for name in ("baskets", "mean_length", "longest")]
    assert kinds == ["exact", "estimate", "at most"]


@pytest.mark.parametrize("threshold", [{}, {"min_count": 2}])
@pytest.mark.parametrize("rows", ["1, NULL::INTEGER", "1, 1"])
def test_next_to_no_data(rows, threshold, tmp_path):
    query = f"SELECT * FROM (SELECT {rows}) AS given (basket, item)"
    with fimsql.profile(connection=duckdb.connect(), query=query, **COLUMNS, **threshold) as study:
        assert len(study) == 1
        study.plot(tmp_path / "plot.svg")
    assert (tmp_path / "plot.svg").stat().st_size


def test_command(cli, long_csv, tmp_path):
    baskets = oracle.random_baskets(1)
    outcome = cli(
        "profile", long_csv(baskets), "--at", 9, "--at", "25%", "--plot", tmp_path / "ladder.svg"
    )
    rows = {int(row["min_count"]): row for row in csv.DictReader(io.StringIO(outcome.stdout))}
    assert int(rows[9]["itemsets"]) == len(oracle.itemsets(baskets, 9))
    assert rows[17]["support"] == "0.25"
    assert "Try --min-support" in outcome.stderr
    assert "itemsets (exact)" in (tmp_path / "ladder.svg").read_text()


@pytest.mark.parametrize("options", [{"at": 0}, {"at": "many"}, {"at": 2.5}, {"min_length": 2}])
def test_bad_options(options):
    with pytest.raises(fimsql.OptionError):
        fimsql.profile([[1, 2]], **options)
