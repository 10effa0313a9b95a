"""Rules in one group of baskets against another."""

import random

import pyarrow as pa
import pytest

import fimsql
from fimsql.options.thresholds import least_count
from tests import oracle
from tests.apply.changes import check_row
from tests.baskets import as_parquet, in_stores, independent, rows_of, sides

ALL = oracle.random_baskets(2, baskets=200, items=8, longest=4)
STORES = {"a": ALL[:90], "b": ALL[90:150], "c": ALL[150:] + oracle.random_baskets(2, 20, 9, 3)}


def others(stores, name, baseline):
    return [
        each
        for other in stores
        if other == baseline or (not baseline and other != name)
        for each in stores[other]
    ]


def check(rows, stores, baseline, threshold):
    expected = set()
    for name in stores.keys() - {baseline}:
        for side in (stores[name], others(stores, name, baseline)):
            count = threshold.get("min_count") or least_count(threshold["min_support"], len(side))
            expected |= {(name, rule) for rule in oracle.rules(side, count, max_length=3)}
    assert sorted((row["store"], sides(row)) for row in rows) == sorted(expected)
    for row in rows:
        check_row(row, stores[row["store"]], others(stores, row["store"], baseline))


@pytest.mark.parametrize("threshold", [{"min_support": 0.12}, {"min_count": 14}])
@pytest.mark.parametrize(("names", "baseline"), [("abc", None), ("abc", "b"), ("ac", None)])
def test_every_rule_of_either_side_equals_the_oracle(names, baseline, threshold):
    stores = {name: STORES[name] for name in names}
    found = fimsql.compare(
        in_stores(**stores), by="store", baseline=baseline, max_length=3, **threshold
    )
    check(rows_of(found), stores, baseline, threshold)
    assert found.stats["group_sizes"] == [{"group": [n], "baskets": len(stores[n])} for n in names]


def test_on_each_engine(connection, tmp_path):
    source = as_parquet(in_stores(**STORES), tmp_path / "in.parquet")
    asked = {"by": "lower(store)", "max_length": 3, "min_support": 0.2, "connection": connection}
    with fimsql.compare(source, **asked) as found:
        rows = [row | {"store": row["lower(store)"]} for row in rows_of(found)]
    check(rows, STORES, None, {"min_support": 0.2})


@pytest.mark.parametrize("baseline", [None, "a"])
def test_with_no_threshold_the_strongest_rules_are_compared(baseline):
    stores = {name: baskets * 4 for name, baskets in STORES.items()}
    rows = rows_of(fimsql.compare(in_stores(**stores), by="store", baseline=baseline))
    own = rows_of(fimsql.association_rules(in_stores(**stores), by="store"))
    assert {(r["store"], sides(r)) for r in rows} >= {
        (r["store"], sides(r)) for r in own if r["store"] != baseline
    }
    for row in rows:
        check_row(row, stores[row["store"]], others(stores, row["store"], baseline))


def test_random_halves_show_no_change():
    baskets = oracle.random_baskets(3, baskets=1500, items=25, longest=5)
    rows = [(n, item) for n, basket in enumerate(baskets) for item in basket]
    table = pa.table({"basket": [n for n, _ in rows], "item": [item for _, item in rows]})
    changed = 0
    for seed in range(100):
        halves = random.Random(seed).choices("ab", k=len(baskets))
        source = table.append_column("half", [[halves[n] for n, _ in rows]])
        with fimsql.compare(source, by="half", baseline="a", min_count=10, max_length=2) as found:
            assert len(found) > 30
            changed += bool(found.stats["stronger"] + found.stats["weaker"])
    assert changed <= 5


def changed(change, **options):
    """Compare independent items with more of the same, to which `change` may add item 0."""
    before, after = (independent(seed, 4000, [0.3] * 7) for seed in (1, 2))
    rng = random.Random(3)
    after = [[*basket, 0] if change(basket, rng.random()) else basket for basket in after]
    asked = {"by": "store", "baseline": "before", "min_support": 0.01, "min_confidence": 0}
    return rows_of(fimsql.compare(in_stores(before=before, after=after), **asked, **options))


@pytest.mark.parametrize("antecedent", [(1,), (1, 2)])
def test_a_planted_change_comes_first(antecedent):
    rows = changed(lambda basket, lot: {*antecedent} <= {*basket} and lot < 0.6)
    assert (sides(rows[0]), rows[0]["change"], rows[0]["cause"]) == (
        (antecedent, (0,)),
        "stronger",
        None,
    )
    longer = [
        r
        for r in rows
        if {*r["antecedent"]} > {*antecedent}
        and r["consequent"] == [0]
        and r["change"] == "stronger"
    ]
    assert longer and all(row["cause"] for row in longer)
    assert [row["rank"] for row in rows] == list(range(1, len(rows) + 1))


def test_a_longer_rule_is_not_ranked_above_the_one_that_explains_it():
    # The few baskets without c go the other way by chance, so the longer rule has the lower p.
    before = [["a", "c", "y"]] * 30 + [["a", "c"]] * 70 + [["a", "y"]] + [["c"]] * 900
    after = [["a", "c", "y"]] * 80 + [["a", "c"]] * 20 + [["a"]] + [["c"]] * 900
    asked = {"by": "store", "baseline": "before", "min_count": 20, "consequent": "y"}
    short, long = fimsql.compare(in_stores(before=before, after=after), **asked).head()
    assert long["change_p"] < short["change_p"]
    assert (short["antecedent"], short["cause"], long["cause"]) == (["a"], None, "shorter rule")


def test_a_commoner_consequent_is_named_as_the_cause():
    rows = changed(lambda _, lot: lot < 0.4, max_length=2)
    moved = [row for row in rows if row["change"] != "no clear change"]
    assert len(moved) == 6
    assert {(*row["consequent"], row["cause"]) for row in moved} == {(0, "commoner consequent")}


def test_top_keeps_each_groups_first_and_a_saved_result_keeps_its_order(cli, tmp_path):
    source, saved = as_parquet(in_stores(**STORES), tmp_path / "in.parquet"), tmp_path / "out.csv"
    every = rows_of(fimsql.compare(source, by="store", min_count=14))
    cli("compare", source, "--by", "store", "--min-count", 14, "--top", 2, "-o", saved)
    first = [row for name in STORES for row in [r for r in every if r["store"] == name][:2]]
    assert rows_of(fimsql.load(saved)) == sorted(first, key=every.index)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "Say what to compare"),
        (
            {"by": "store", "baseline": "z"},
            "no basket has the 'store' 'z'. The groups are 'a', 'b'",
        ),
        ({"by": "store", "where": "store = 'a'"}, "nothing to compare"),
        ({"by": "lowr(store)"}, "by does not work"),
        ({"by": "lower(stor)"}, "There is no column"),
        ({"by": "store", "min_count": 14, "max_results": 100}, "more sets to count"),
    ],
)
def test_what_cannot_be_compared_says_why(options, message):
    with pytest.raises(fimsql.FimsqlError, match=message):
        fimsql.compare(in_stores(**STORES), **options)


@pytest.mark.parametrize(
    ("by", "groups"),
    [
        ("quarter(day)", [1, 2]),
        ("strftime(day, '%Y-%m')", ["2026-01", "2026-04"]),
        ("price > 9", [False, True]),
    ],
)
def test_by_takes_an_expression_of_text_columns(tmp_path, by, groups):
    lines = ["order,day,price,product", "1,25/01/2026,2,a", "2,26/01/2026,3,a", "3,02/04/2026,10,a"]
    (tmp_path / "in.csv").write_text("\n".join(lines))
    found = fimsql.frequent_itemsets(tmp_path / "in.csv", by=by, min_count=1)
    assert [(row[by], row["count"]) for row in found.head()] == [(groups[0], 2), (groups[1], 1)]
    assert [each["baskets"] for each in found.stats["group_sizes"]] == [2, 1]


@pytest.mark.parametrize("first", [10, 1234567890123456788])
def test_whole_numbers_in_text_stay_exact(tmp_path, first):
    lines = ["order,customer,product", *(f"{n},{first + n},a" for n in range(5))]
    (tmp_path / "in.csv").write_text("\n".join(lines))
    mine = {"source": tmp_path / "in.csv", "basket": "order", "item": "product", "min_count": 1}
    found = fimsql.frequent_itemsets(**mine, by="customer % 2")
    assert [(repr(row["customer % 2"]), row["count"]) for row in found] == [("0", 3), ("1", 2)]
    assert fimsql.frequent_itemsets(**mine, where="customer % 2 = 1").stats["baskets"] == 2


def test_the_hour_of_a_time_and_a_page_as_the_output(cli, tmp_path):
    lines = [f"{n},{9 + n % 2}:05:00,{item}" for n in range(40) for item in ("a", "bc"[n % 2])]
    (tmp_path / "in.csv").write_text("\n".join(["order,Time,product", *lines]))
    asked = ["--by", "hour(Time)", "--baseline", 9, "--min-count", 5, "-o", tmp_path / "page.html"]
    assert "1 clearly weaker (p under 0.013)" in cli("compare", tmp_path / "in.csv", *asked).stderr
    assert "<bdi>in 9</bdi>" in (tmp_path / "page.html").read_text()


def test_a_hopeless_comparison_points_at_its_smallest_group(cli, tmp_path):
    source = as_parquet(in_stores(a=ALL, b=[range(40), *ALL[:14]]), tmp_path / "in.parquet")
    told = cli("compare", source, "--by", "store", "--min-support", "5%", status=3).stderr
    assert "smallest group has only 15" in told and "--kind" not in told


def test_a_random_group_is_drawn_once():
    sales = pa.table({"basket": range(5000), "item": ["a"] * 5000})
    found = fimsql.frequent_itemsets(
        sales, by="basket * 0 + random() < 0.5", basket="basket", item="item", min_count=1
    )
    assert [row["support"] for row in found] == [1, 1]
    assert sum(row["count"] for row in found) == found.stats["baskets"] == 5000
