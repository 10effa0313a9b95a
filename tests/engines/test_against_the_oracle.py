"""One suite for every engine."""

import io
import json
import random
from functools import partial

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import fimsql
from fimsql.mining.costs import COSTS
from tests import oracle
from tests.estimates import test_estimates
from tests.faults.test_limits import dense
from tests.mining.test_plans import BUCKETS, JOINED, LONG, MASKS, WORDS

BASKETS = oracle.random_baskets(4, items=9, longest=4)


@pytest.fixture
def mine(connection, tmp_path):
    """Mine baskets, or a table, from a Parquet file. Return the rows and the stats."""

    def mine(function, source, **options):
        if isinstance(source, list):
            rows = [(n, item) for n, basket in enumerate(source) for item in basket or [None]]
            source = {"basket": [n for n, _ in rows], "item": [item for _, item in rows]}
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.parquet"
        pq.write_table(pa.table(source), path)
        with function(path, connection=connection, **options) as result:
            return result.to_arrow().to_pylist(), result.stats

    return mine


@pytest.mark.parametrize(
    ("baskets", "min_count", "reason"),
    [([list(range(2000))], 1, "has 2,000 items"), (dense(0, 200, 40, 0.6), 4, "By an estimate")],
)
def test_hopeless_runs_are_foreseen(mine, monkeypatch, baskets, min_count, reason):
    monkeypatch.setattr(COSTS, "least_sets_to_rehearse", 100)
    monkeypatch.setattr(COSTS, "rehearsed_candidates", 2000)
    with pytest.raises(fimsql.LimitError, match=reason):
        mine(
            fimsql.frequent_itemsets,
            baskets,
            min_count=min_count,
            max_results=30_000,
            algorithm="apriori",
        )


@pytest.fixture
def itemsets(mine):
    def itemsets(source, **options):
        rows, stats = mine(fimsql.frequent_itemsets, source, **options)
        counts = {tuple(row["itemset"]): row["count"] for row in rows}
        assert len(counts) == len(rows)
        return counts, stats

    return itemsets


@pytest.fixture
def rules(mine):
    return partial(mine, fimsql.association_rules)


def counts_of(rules):
    return {
        (tuple(rule["antecedent"]), tuple(rule["consequent"])): (
            rule["count"],
            rule["antecedent_count"],
            rule["consequent_count"],
        )
        for rule in rules
    }


@pytest.mark.parametrize(
    ("items", "plan", "costs"),
    [
        (64, "masks", {"mask_row": 0, "mask_test": 0}),
        (64, "bitmaps", {"bitmap_bit": 0, "bitmap_row": 0}),
        (150, "masks", {"mask_row": 0, "mask_test": 0, "joined_per_occurrence": 1e9}),
        (150, "bitmaps", {"bitmap_bit": 0, "bitmap_row": 0, "joined_per_occurrence": 0}),
        (150, "masks", MASKS | JOINED | WORDS | {"words_in_batch": 2000}),
        (150, "masks", MASKS | BUCKETS | LONG | {"most_common_items": 62, "long_basket_item": 0.4}),
    ],
)
def test_each_plan_with_every_bit_in_use(itemsets, monkeypatch, items, plan, costs):
    for name, value in costs.items():
        monkeypatch.setattr(COSTS, name, value)
    baskets = oracle.random_baskets(items, baskets=900, items=items, longest=5)
    baskets += baskets[:1] * 700
    expected = oracle.itemsets(baskets, 2, 4)
    assert sum(len(itemset) == 1 for itemset in expected) == items
    found, stats = itemsets(baskets, min_count=2, max_length=4)
    assert found == expected
    assert stats["levels"][3]["plan"] == plan


@pytest.mark.parametrize(
    "options",
    [
        {"algorithm": "apriori"},
        {"algorithm": "dhp", "buckets": 13},
        {"algorithm": "sh", "sample": 0.2, "relaxation": 1, "verify": True},
    ],
    ids=lambda options: options["algorithm"],
)
def test_exact_algorithms(itemsets, options):
    found, stats = itemsets(BASKETS, min_count=6, **options)
    assert found == oracle.itemsets(BASKETS, 6)
    assert (stats["algorithm"], stats["exact"]) == (options["algorithm"], True)


def test_direct_sampling_is_true_and_repeatable(itemsets):
    baskets = oracle.random_baskets(1, baskets=2000, items=30)
    sampling = {"algorithm": "ds", "sample": 0.1, "relaxation": 1, "seed": 3, "max_length": 2}
    found, stats = itemsets(baskets, min_count=30, **sampling)
    expected = oracle.itemsets(baskets, 30, 2)
    assert found.items() <= expected.items()
    assert {one for one in expected if len(one) == 1} < set(found)
    assert len(found) < len(expected)
    assert 160 < stats["sample_baskets"] < 280
    rows = [(n, item) for n, basket in enumerate(baskets) for item in basket or [None]]
    random.Random(0).shuffle(rows)
    shuffled = dict(zip(("basket", "item"), zip(*rows, strict=True), strict=True))
    assert itemsets(shuffled, min_count=30, **sampling)[0] == found


def test_rules_with_every_measure(rules):
    found, _ = rules(
        BASKETS, min_count=5, min_confidence=0.2, max_consequent=0, max_length=3, measure="all"
    )
    assert counts_of(found) == oracle.rules(BASKETS, 5, 0.2, 0, 3)
    for rule in found:
        sides = tuple(rule["antecedent"]), tuple(rule["consequent"])
        for name, value in oracle.measures(BASKETS, *sides).items():
            expected = value if value is None else pytest.approx(float(value), rel=1e-9, abs=1e-14)
            assert rule[name] == expected, (name, sides)


def test_item_constraints(rules):
    baskets = [[f"it's ${{{item}}}\\" for item in basket] for basket in BASKETS]
    everything = oracle.rules(baskets, 3, 0.1, 1, 3)
    (wanted, _), (offered,) = max(
        (rule for rule in everything if len(rule[0]) == 2), key=everything.get
    )
    about = {rule for rule in everything if wanted in rule[0] and rule[1] == (offered,)}
    unwanted = max(item for antecedent, _ in about for item in antecedent if item != wanted)
    found, _ = rules(
        baskets,
        min_count=3,
        min_confidence=0.1,
        max_length=3,
        antecedent=wanted,
        consequent=offered,
        exclude=unwanted,
    )
    assert found
    assert counts_of(found) == {rule: everything[rule] for rule in about if unwanted not in rule[0]}


def test_a_mistyped_item(itemsets):
    with pytest.raises(fimsql.OptionError, match="Did you mean 'butter'"):
        itemsets([["butter", "jam"]], min_count=1, contains="buter")


def test_groups_have_their_own_threshold_and_top(mine):
    stores = {"north": BASKETS, None: oracle.random_baskets(2, baskets=30, items=6, longest=4)}
    rows = [
        {"my `store`": store, "basket": n, "item": item}
        for store, baskets in stores.items()
        for n, basket in enumerate(baskets)
        for item in basket or [None]
    ]
    table = pa.Table.from_pylist(rows)
    found, _ = mine(
        fimsql.frequent_itemsets, table, by="my `store`", min_support=0.2, max_length=3, top=12
    )
    for store, baskets in stores.items():
        counts = oracle.itemsets(baskets, 1, 3)
        frequent = [(-n, len(one), one) for one, n in counts.items() if n / len(baskets) >= 0.2]
        assert [
            (-row["count"], row["size"], tuple(row["itemset"]))
            for row in found
            if row["my `store`"] == store
        ] == sorted(frequent)[:12]


@pytest.mark.parametrize("kind", ["closed", "maximal"])
def test_kinds(itemsets, kind):
    counts = oracle.itemsets(BASKETS, 8)
    expected = {
        itemset: count
        for itemset, count in counts.items()
        if not any(
            set(itemset) < set(other) and (kind == "maximal" or count == counts[other])
            for other in counts
        )
    }
    assert itemsets(BASKETS, min_count=8, kind=kind)[0] == expected


def test_top_finds_its_own_threshold(itemsets):
    counts = oracle.itemsets(BASKETS, 1)
    best = sorted(counts, key=lambda itemset: (-counts[itemset], len(itemset), itemset))[:3]
    assert list(itemsets(BASKETS, top=3)[0]) == best


def test_nothing_frequent(rules):
    found, stats = rules([[1], [], [2]], min_count=2)
    assert (found, stats["baskets"]) == ([], 3)


SHOP = [["milk, whole", "tea"], ["tea", "007"], ["tea", "7", "milk, whole"], []]
TABLES = {
    "lists": ({"items": SHOP}, {}),
    "cells": (
        {"items": ['tea, "milk, whole"', "tea,\u00a0007,", '7,"milk, whole",tea', None]},
        {"item_separator": ","},
    ),
    "json cells": ({"items": [json.dumps(basket) for basket in SHOP]}, {}),
    "one-hot": ({item: [int(item in each) for each in SHOP] for item in SHOP[2] + ["007"]}, {}),
    "compound key": (
        {
            "day": [1, 1, 1, 1, 2, 2, 2, 2, None],
            "till": [1.0, 1.0, 2.0, 2.0, 1.0, 1.0, 1.0, 2.0, 1.0],
            "item": [*SHOP[0], *SHOP[1], *SHOP[2], None, "tea"],
        },
        {"basket": ["day", "till"]},
    ),
}


@pytest.mark.parametrize("layout", TABLES)
def test_layouts(itemsets, layout):
    table, options = TABLES[layout]
    found, stats = itemsets(table, min_count=1, max_length=1, **options)
    assert (found, stats["baskets"]) == (oracle.itemsets(SHOP, 1, 1), 4)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", '\ufeffOrder ID, Item\r\n1,"a ""b"""\r\n1, 007\r\n2,7\r\n2,"a ""b"""\r\n3,7\r\n'),
        ("a.dat", '\ufeff"a ""b""" 007\r\n\r\n7\t"a ""b""" \r\n7 7\r\n'),
        (
            "a.jsonl",
            '{"items": ["a \\"b\\"", " 007"]}\n{"items": ["7", "a \\"b\\""]}\n{"items": ["7"]}',
        ),
    ],
    ids=["csv", "dat", "jsonl"],
)
def test_text_files_give_the_same_bytes(connection, tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    written = io.BytesIO()
    with fimsql.frequent_itemsets(tmp_path / name, connection=connection, min_count=2) as result:
        result.stream(written)
    assert written.getvalue().decode().splitlines()[1:] == [
        '"[""7""]",1,2,0.6666666666666666',
        '"[""a \\""b\\""""]",1,2,0.6666666666666666',
    ]


@pytest.mark.parametrize("by", [None, "store"])
def test_estimates_are_near_the_truth_and_verified_counts_equal_it(mine, by):
    asked = {"basket": "basket", "item": "item", "min_support": 0.1, "max_length": 2, "by": by}
    source = test_estimates.sales().to_pydict()

    def rules(**options):
        rows, stats = mine(fimsql.association_rules, source, **asked, **options)
        return {
            (row.get("store"), *row["antecedent"], *row["consequent"]): row for row in rows
        }, stats

    exact = fimsql.association_rules(pa.table(source), **asked).head(10**6)
    exact = {(row.get("store"), *row["antecedent"], *row["consequent"]): row for row in exact}
    estimates, stats = rules(max_error=0.3, miss_probability=0.001)
    assert stats["estimated"]
    assert stats["baskets"] == pytest.approx(test_estimates.N, rel=0.15)
    both = estimates.keys() & exact.keys()
    assert len(both) > 0.8 * len(exact)
    for name in ("support", "confidence"):
        assert all(
            estimates[k][f"{name}_low"] <= exact[k][name] <= estimates[k][f"{name}_high"]
            for k in both
        )
    if by:
        verified, _ = rules(max_error=0.3, miss_probability=0.001, verify=True)
        assert {k: row["count"] for k, row in verified.items()} == {
            k: row["count"] for k, row in exact.items()
        }
