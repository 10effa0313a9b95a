"""Saved rules, counted in other baskets."""

import json
import random

import pyarrow as pa
import pytest
from scipy.stats import fisher_exact

import fimsql
from fimsql.engines.choosing import engine_class
from fimsql.engines.scratch import Scratch
from fimsql.options.requests import ItemsetRequest
from tests import oracle
from tests.apply.changes import check_row
from tests.baskets import as_parquet, in_rows, in_stores, independent, rows_of, sides

BEFORE = oracle.random_baskets(1, baskets=150, items=10, longest=4)
GONE = BEFORE[0][0]
AFTER = [
    [item for item in each if item != GONE]
    for each in BEFORE[40:] + oracle.random_baskets(1, items=10)
]


def test_p_values_equal_scipys(connection):
    rng = random.Random(1)
    tables = {(0, 1, 0, 1), (5, 5, 0, 5), (3, 10, 7, 10), (0, 900, 400, 1000), (1, 10**7, 9, 10**7)}
    for _ in range(300):
        trials = [rng.choice([3, 20, 200, 5000, 300_000]) + rng.randint(0, 1) for _ in range(2)]
        rate = rng.random() ** 3
        hits = [
            min(max(round(rng.gauss(rate * n, 3 * (rate * n + 1) ** 0.5)), 0), n) for n in trials
        ]
        tables.add((hits[0], trials[0], hits[1], trials[1]))
    request = ItemsetRequest(connection=connection)
    with Scratch(engine_class(request).opened_for(request)) as scratch:
        rows = [dict(zip(("a", "nX", "a0", "nX0"), each, strict=True)) for each in tables]
        found = scratch.rows(
            "apply/change/two_sided.sql", cells=scratch.register(pa.Table.from_pylist(rows))
        )
    assert {row[:4]: row[4] for row in found} == pytest.approx(
        {(a, n, b, m): fisher_exact([[a, n - a], [b, m - b]]).pvalue for a, n, b, m in tables},
        rel=1e-6,
        abs=1e-290,
    )


@pytest.mark.parametrize("mine", [fimsql.association_rules, fimsql.frequent_itemsets])
@pytest.mark.parametrize("saved", [None, "saved.csv", "saved.json"])
def test_every_row_equals_the_oracle(tmp_path, caplog, mine, saved):
    source = mined = mine(BEFORE, min_count=4)
    if saved:
        mined.write(source := tmp_path / saved)
    evaluation = fimsql.evaluate(source, baskets=AFTER)
    rows = rows_of(evaluation)
    assert len(rows) == len(mined) and any(row["count"] == 0 for row in rows)
    for row in rows:
        check_row(row, AFTER, BEFORE)
    assert f"such as {GONE}" in caplog.text
    assert evaluation.stats["held"] == sum(bool(row["held"]) for row in rows)
    evaluation.write(again := tmp_path / f"again.{(saved or '.parquet').split('.')[1]}")
    assert rows_of(fimsql.load(again)) == rows


@pytest.mark.parametrize("saved", [False, True])
def test_in_groups_on_each_engine(connection, tmp_path, saved):
    before, after = (
        {"a": BEFORE, "b": BEFORE[:80], "shut": BEFORE[:30]},
        {"a": AFTER, "b": BEFORE[60:]},
    )
    old = as_parquet(in_stores(**before), tmp_path / "old.parquet")
    new = as_parquet(in_stores(**after, opened=AFTER[:5]), tmp_path / "new.parquet")
    asked = {"by": "store", "min_count": 8, "max_length": 3}
    with fimsql.association_rules(old, **asked, connection=None if saved else connection) as rules:
        if saved:
            rules.write(tmp_path / "rules.csv")
        source = tmp_path / "rules.csv" if saved else rules
        with fimsql.evaluate(source, baskets=new, connection=connection) as evaluation:
            rows = rows_of(evaluation)
        assert len(rows) == len(rules)
    for row in rows:
        check_row(row, after.get(row["store"], []), before[row["store"]])


def test_names_levels_ranges_and_expressions_apply_as_in_mining(tmp_path):
    aisles = pa.table({"id": [1, 2, 3], "aisle": ["x", "x", "y"]})
    rules = fimsql.association_rules([[1, 3]] * 4, labels=aisles, level="aisle", min_count=1)
    assert [r["count"] for r in fimsql.evaluate(rules, baskets=[[2, 3], [1, 2]]).head()] == [1, 1]

    on_ids = fimsql.association_rules([[1, 3]] * 4, min_count=1)
    named = fimsql.evaluate(on_ids, baskets=[[1, 3], [1]], labels={1: "gin", 3: "lime"})
    assert {sides(r): r["confidence"] for r in named.head()}[("gin",), ("lime",)] == 0.5

    def people(ages):
        days = [f"{1 + n % 28}/0{1 + 3 * (n % 2)}/2026" for n in range(len(ages))]
        return pa.table({"day": days, "age": ages, "old": [age > 50 for age in ages]})

    asked = {"layout": "categorical", "by": "quarter(day)"}
    rules = fimsql.association_rules(people(list(range(100))), **asked, min_count=5)
    rules.write(tmp_path / "rules.csv")
    young = people([n % 10 for n in range(60)])
    rows = rows_of(fimsql.evaluate(tmp_path / "rules.csv", baskets=young, layout="categorical"))
    assert sorted(
        (r["quarter(day)"], r["count"])
        for r in rows
        if r["consequent"] == ["old=false"] and r["count"]
    ) == [("1", 30), ("2", 30)]


def test_a_saved_group_cannot_run_a_subquery(tmp_path):
    rules = fimsql.association_rules(in_stores(a=BEFORE), by="store", min_count=30)
    table = rules.to_arrow()
    table = table.rename_columns(["store || (SELECT 1)", *table.column_names[1:]])
    with pytest.raises(fimsql.OptionError, match="no subquery"):
        fimsql.evaluate(table, baskets=in_stores(a=AFTER))


def test_what_held():
    before = (
        [["a", "b"]] * 50 + [["c", "d"]] * 50 + [["e", "f"]] * 3 + [["g", "h"]] * 9 + [["z"]] * 300
    )
    after = (
        [["a", "b"]] * 45
        + [["a"], ["b"], ["e"], ["f"]] * 2
        + [["c", "d"]] * 15
        + [["c"], ["d"]] * 35
        + [["z"]] * 300
    )
    evaluation = fimsql.evaluate(fimsql.association_rules(before, min_count=3), baskets=after)
    told = {row["antecedent"][0]: (row["change"], row["held"]) for row in rows_of(evaluation)}
    assert [told[item] for item in "aceg"] == [
        ("no clear change", True),
        ("weaker", False),
        ("no clear change", False),
        ("no clear change", None),
    ]
    assert (
        "2 held, and 2 could not be tried. Changes: 0 clearly stronger and 2 clearly weaker"
        in evaluation.summary()
    )


def test_an_estimate_is_tested_by_its_sample():
    baskets = in_rows(independent(1, 30_000, [0.6, 0.6]))
    estimate = fimsql.association_rules(baskets, min_support=0.3, max_error=0.2)
    [row, _] = fimsql.evaluate(estimate, baskets=baskets).head()
    seen = estimate.stats["sample_baskets"] / estimate.stats["baskets"]
    hits = round(row["baseline_count"] * seen)
    before = [hits, round(hits / row["baseline_confidence"]) - hits]
    now = [row["count"], row["antecedent_count"] - row["count"]]
    assert row["change_p"] == pytest.approx(fisher_exact([now, before]).pvalue)


# Whichever item is hidden, a known pair gives a hit and any other none.
KNOWN, OTHERS = (
    [["gin", "lime"]] * 30,
    [["gin", "tea"]] * 10 + [["jam", "tea"]] * 10 + [["gin"]] * 7,
)


@pytest.mark.parametrize("options", [{}, {"taxonomy": {"jam": "sweet", "tea": "hot"}}])
def test_hit_rates(options):
    rules = fimsql.association_rules(KNOWN, min_count=1)
    stats = fimsql.evaluate(rules, baskets=KNOWN + OTHERS, top=9, **options).stats
    assert (stats["tried_baskets"], stats["hit_rate"]) == (50, 0.6)
    assert 0.6 < stats["offer_rate"] < 0.8
    assert stats["popularity_hit_rate"] == stats["popularity_offer_rate"] == 1
    by_seed = {
        fimsql.evaluate(rules, baskets=KNOWN + OTHERS, seed=n % 4).stats["offer_rate"]
        for n in range(8)
    }
    assert 1 < len(by_seed) <= 4


def test_one_baskets_rule_is_offered_last():
    baskets = [["saffron", "foil"]] + [["gin", "lime"]] * 6 + [["gin"]] * 6 + [["tea"]] * 20
    related = fimsql.related_items(baskets)
    for sort, first in ((None, "lime"), ("confidence", "foil")):
        assert (
            fimsql.recommend(related, items=["gin", "saffron"], sort=sort).head()[0]["item"]
            == first
        )


@pytest.mark.parametrize("command", [["rules", "--min-count", 5], ["rules"], ["related"]])
def test_a_holdout_is_not_mined_and_is_reported(cli, long_csv, tmp_path, command):
    baskets = BEFORE * 3
    saved, stats = tmp_path / "rules.csv", tmp_path / "stats.json"
    outcome = cli(*command, long_csv(baskets), "--holdout", "20%", "-o", saved, "--stats", stats)
    stats, rows = json.loads(stats.read_text()), rows_of(fimsql.load(saved))
    assert stats["baskets"] + stats["holdout_baskets"] == len(baskets)
    assert stats["holdout_baskets"] == pytest.approx(len(baskets) / 5, rel=0.3)
    for row in rows:
        items = [*map(int, row["antecedent"] + row["consequent"])]
        assert row["count"] + row["holdout_count"] == oracle.holding(baskets, items)
    assert f"{sum(bool(row['held']) for row in rows)} held" in outcome.stderr
    assert stats["hit_rate"] > 0.3 and "by popularity alone" in outcome.stderr


def test_a_holdout_on_each_engine(connection, tmp_path, caplog):
    source = as_parquet(in_rows(BEFORE), tmp_path / "in.parquet")
    with fimsql.related_items(source, holdout=0.5, top=1, connection=connection) as related:
        for row in rows_of(related):
            assert row["count"] + row["holdout_count"] == oracle.holding(
                BEFORE, sum(sides(row), ())
            )
        assert ("hit_rate" in related.stats) != (
            "The hit rate is not supported on Spark" in caplog.text
        )


def test_the_rules_that_held_can_recommend():
    held = fimsql.evaluate(fimsql.related_items(KNOWN + OTHERS), baskets=KNOWN + OTHERS).filter(
        "held"
    )
    assert [(row["rank"], row["item"]) for row in fimsql.recommend(held, items="jam")] == [
        (1, "tea")
    ]


@pytest.mark.parametrize("twin_in", ["before", "after"])
def test_a_name_that_two_ids_share_in_one_source_alone(twin_in):
    rows = [(n, *each) for n in range(20) for each in ((1, "gin"), (2, "tonic"))]
    before, after = (
        pa.table(
            list(zip(*rows, *[(99, 3, "gin")] * (twin_in == name), strict=True)),
            ["basket", "item", "name"],
        )
        for name in ("before", "after")
    )
    rules = fimsql.association_rules(before, label="name", min_count=5)
    assert [row["count"] for row in fimsql.evaluate(rules, baskets=after)] == [20, 20]
