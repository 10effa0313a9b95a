"""`max_error`: what it promises, and that estimates stay estimates."""

import random
from functools import cache

import duckdb
import pyarrow as pa
import pytest
from scipy.stats import binom

import fimsql
from fimsql.estimates.sizing import LOTS, size_for
from fimsql.options.algorithm import Algorithm
from fimsql.options.thresholds import Thresholds
from tests import oracle

N = 8000
ASKED = {"basket": "basket", "item": "item", "max_error": 0.25}


@cache
def baskets():
    """Item 1 is in just 10% of them, and so is the pair (2, 3). Item 9 comes with 8."""
    rng = random.Random(0)
    made = [[item for item in range(4, 9) if rng.random() < 0.07 * item] for _ in range(N)]
    for items in ([1], [2, 3]):
        for basket in rng.sample(made, N // 10):
            basket += items
    return [[*basket, *[9] * (8 in basket and rng.random() < 0.7), 0] for basket in made]


def sales(order=lambda rows: rows):
    """Store a has 6000 baskets, b 1800 and c 200."""
    stores = "a" * 30 + "b" * 9 + "c"
    rows = [
        {"basket": n, "store": stores[n % 40], "item": item, "price": 2.0}
        for n, basket in enumerate(baskets())
        for item in basket
    ]
    return pa.Table.from_pylist(order(rows))


@cache
def truth(min_count=1):
    return oracle.itemsets(baskets(), min_count)


def by_itemset(result):
    return {tuple(row["itemset"]): row for row in result.head(10**6)}


@pytest.mark.parametrize(
    ("threshold", "seeds"), [({"min_support": 0.1}, 200), ({"min_count": 800}, 60)]
)
def test_the_promise_holds_over_many_seeds(threshold, seeds):
    connection = duckdb.connect()
    connection.from_arrow(sales()).to_table("sales")
    asked = {"connection": connection, "table": "sales", "max_length": 2, **threshold, **ASKED}
    frequent = {items: count / N for items, count in truth(800).items() if len(items) <= 2}
    on_the_threshold = [items for items, support in frequent.items() if support == 0.1]
    missed = off = uncovered = listed = rules = rules_uncovered = 0
    for seed in range(seeds):
        with fimsql.frequent_itemsets(seed=seed, **asked) as result:
            found = by_itemset(result)
            derived = fimsql.association_rules(result).head(999) if seed % 10 == 0 else []
        missed += sum(items not in found for items in on_the_threshold)
        off += sum(abs(found[s]["support"] - 0.1) > 0.025 for s in on_the_threshold if s in found)
        for items in frequent.keys() & found.keys():
            listed += 1
            uncovered += (
                not found[items]["support_low"] <= frequent[items] <= found[items]["support_high"]
            )
        for rule in derived:
            both, antecedent = sorted(rule["antecedent"] + rule["consequent"]), rule["antecedent"]
            confidence = truth()[(*both,)] / truth()[(*antecedent,)]
            rules += 1
            rules_uncovered += not rule["confidence_low"] <= confidence <= rule["confidence_high"]
    trials = seeds * len(on_the_threshold)
    assert 0 < missed <= 0.05 * trials
    assert off <= 0.05 * trials
    assert 0 < uncovered <= 0.05 * listed
    assert rules_uncovered <= 0.05 * rules


@pytest.mark.parametrize("risk", [0.05, 0.001])
@pytest.mark.parametrize(("support", "error"), [(0.002, 0.1), (0.1, 0.25), (0.5, 0.02)])
def test_the_sample_is_large_enough_and_not_twice_that(support, error, risk):
    asked = Algorithm(max_error=error, miss_probability=risk)

    def strays(trials, chance):
        mean = trials * chance
        below = binom.cdf(mean * (1 - error) - 1e-9, trials, chance)
        return below + binom.sf(mean * (1 + error), trials, chance)

    size = size_for(Thresholds(min_support=support), asked)
    assert all(strays(size.baskets, support * (1 + step / 200)) <= risk for step in range(100))
    assert strays(int(size.baskets / 1.3), support) > risk
    falls_short = binom.cdf([size.min_count - 1, size.min_count], size.baskets, support)
    assert falls_short[0] <= risk < falls_short[1]
    size = size_for(Thresholds(min_count=100_000), asked)
    assert strays(100_000, size.below / LOTS) <= risk < strays(100_000, size.below / LOTS / 1.3)
    assert binom.cdf(size.min_count - 1, 100_000, size.below / LOTS) <= risk


@pytest.mark.parametrize("by", [None, "store"])
def test_one_seed_gives_one_result_for_any_threads_order_and_guess(by, monkeypatch):
    def run(source, seed=3, **options):
        asked = {"min_support": 0.1, "seed": seed, "by": by, **ASKED, **options}
        return fimsql.association_rules(source, **asked).head(10**6)

    first = run(sales(), threads=1)
    assert run(sales(), seed=4) != first
    # Among the first rows in this order each basket has one, so there seem to be far more baskets.
    monkeypatch.setattr("fimsql.estimates.drawing.FIRST_ROWS", 500)
    assert run(sales(lambda rows: sorted(rows, key=lambda row: row["item"])), threads=4) == first


def test_each_group_has_its_own_sample_and_a_small_one_is_exact():
    asked = {"min_support": 0.1, "by": "store", "value": "price", **ASKED}
    result = fimsql.frequent_itemsets(sales(), **asked)
    rows = result.head(10**6)
    small = {tuple(row["itemset"]): row for row in rows if row["store"] == "c"}
    assert {s: row["count"] for s, row in small.items()} == oracle.itemsets(baskets()[39::40], 20)
    assert all(
        row["support_low"] == row["support"] == row["support_high"] for row in small.values()
    )
    everywhere = {row["store"]: row for row in rows if row["itemset"] == [0]}
    assert everywhere["a"]["sample_baskets"] == everywhere["b"]["sample_baskets"] < 900
    for store, size in (("a", 6000), ("b", 1800), ("c", 200)):
        assert everywhere[store]["count"] == pytest.approx(size, rel=0.15)
        assert everywhere[store]["value"] == pytest.approx(2 * everywhere[store]["count"])
    assert result.stats["baskets"] == sum(row["count"] for row in everywhere.values())


@pytest.mark.parametrize("question", [{}, {"by": "store"}, {"consequent": 9}, {"contains": 8}])
def test_verified_counts_are_true(question, caplog):
    asked = {"min_support": 0.1, **question, **ASKED}
    verified = fimsql.association_rules(sales(), verify=True, **asked)
    exact = fimsql.association_rules(sales(), **asked | {"max_error": None}).head(10**6)
    found = verified.head(10**6)
    assert all(rule in exact for rule in found)
    assert len(found) > 0.8 * len(exact)
    assert (verified.stats["baskets"], verified.stats["estimated"]) == (N, False)
    assert "may still be missing" in caplog.text
    assert "some may be missing" in verified.summary()


@pytest.mark.parametrize("threshold", [{"min_support": 0.01}, {"min_count": 50}])
def test_where_a_sample_would_be_most_of_the_data_it_mines_exactly(threshold, caplog):
    result = fimsql.frequent_itemsets(sales(), **threshold, **ASKED)
    assert oracle.counts_of(result) == truth(threshold.get("min_count", 80))
    assert result.stats["exact"]
    assert "Mining exactly" in caplog.text


@pytest.mark.parametrize("by", [None, "store"])
@pytest.mark.parametrize("suffix", ["parquet", "csv", "json"])
def test_saved_estimates_stay_estimates(tmp_path, suffix, by):
    asked = {"min_support": 0.1, "miss_probability": 0.01, "by": by, **ASKED}
    itemsets = fimsql.frequent_itemsets(sales(), **asked)
    direct = fimsql.association_rules(sales(), measure="all", **asked)
    for result in (itemsets, direct):
        result.write(path := tmp_path / f"{result.noun}.{suffix}")
        loaded = fimsql.load(path)
        assert loaded.head(10**6) == result.head(10**6)
        assert loaded.stats["baskets"] == result.stats["baskets"]
        assert "estimated from a sample" in loaded.summary()
    for source in (itemsets, tmp_path / f"itemset.{suffix}"):
        derived = fimsql.association_rules(source, measure="all")
        assert derived.head(10**6) == direct.head(10**6)
        assert derived.stats["estimated"]
    assert "confidence_low" in fimsql.recommend(direct, items=8).columns


def test_an_empty_saved_estimate_claims_no_sample(tmp_path):
    rules = fimsql.association_rules(sales(), min_support=0.1, min_lift=99, **ASKED)
    rules.write(tmp_path / "none.parquet")
    assert "sample" not in fimsql.load(tmp_path / "none.parquet").summary()


def test_estimates_without_their_sample_are_refused():
    frame = fimsql.frequent_itemsets(sales(), min_support=0.1, **ASKED).to_arrow()
    with pytest.raises(fimsql.InputError, match="'sample_baskets' is gone"):
        fimsql.association_rules(frame.drop_columns("sample_baskets"))


def test_the_report_says_that_it_estimates(tmp_path):
    rules = fimsql.association_rules(sales(), min_support=0.1, **ASKED)
    rules.write(tmp_path / "rules.csv")
    for result in (rules, fimsql.load(tmp_path / "rules.csv")):
        result.report(tmp_path / "page.html")
        page = (tmp_path / "page.html").read_text()
        assert "All figures are estimates" in page
        assert "Confidence low" in page


@pytest.mark.parametrize(
    "options",
    [
        {"algorithm": "ds"},
        {"sample": 0.1},
        {"kind": "closed"},
        {"min_support": None, "top": 5},
        {"max_error": 1},
    ],
)
def test_options_that_contradict_it(options):
    with pytest.raises(fimsql.OptionError, match="max_error"):
        fimsql.frequent_itemsets([[1]], **{"min_support": 0.1, "max_error": 0.1, **options})


def test_accuracy_measures_estimates(tmp_path):
    asked = ASKED | {"min_support": 0.1, "max_error": [0.01, 0.25], "repeats": 1, "seed": 5}
    study = fimsql.accuracy(sales(), **asked)
    exact, estimated = study.head()
    assert (exact["sample"], exact["mean_error"], exact["miss_rate"]) == (1, 0, 0)
    found = by_itemset(fimsql.frequent_itemsets(sales(), min_support=0.1, seed=5, **ASKED))
    errors = [abs(found[s]["support"] * N / n - 1) for s, n in truth(800).items() if s in found]
    assert estimated["mean_error"] == pytest.approx(sum(errors) / len(errors))
    assert estimated["miss_rate"] == pytest.approx(1 - len(errors) / len(truth(800)))
    assert estimated["extra"] == len(found) - len(errors)
    study.plot(tmp_path / "dial.png")
    assert (tmp_path / "dial.png").read_bytes().startswith(b"\x89PNG")
