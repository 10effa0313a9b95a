"""Items under their labels, at a level, and named by a pattern."""

from fnmatch import fnmatchcase

import pyarrow as pa
import pytest

import fimsql
from tests import oracle
from tests.baskets import as_parquet, in_rows, rows_of, sides

SALES = """order,sku,name,aisle
1,10,Gin ,drinks
1,20,Lime,fruit
2,10,Gin,drinks
2,30,Rum,drinks
3,10,damaged,drinks
3,20,,fruit
4,40,,
"""
PRODUCTS = "name,sku,aisle_id,aisle\nGin,10,1,drinks\nLime,20,2,fruit\nRum,30,1,drinks\n"
NAMED = [["Gin", "Lime"], ["Gin", "Rum"], ["Gin", "Lime"], ["40"]]
AISLES = [["drinks", "fruit"], ["drinks"], ["drinks", "fruit"], []]


@pytest.fixture
def shop(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sales.csv").write_text(SALES)
    (tmp_path / "products.csv").write_text(PRODUCTS)
    return {"source": "sales.csv", "basket": "order", "item": "sku", "min_count": 1}


@pytest.mark.parametrize(
    ("options", "baskets"),
    [
        ({"label": "name"}, NAMED),
        ({"labels": "products.csv", "label": "name"}, NAMED),
        ({"level": "aisle"}, AISLES),
        ({"labels": "products.csv", "level": "aisle"}, AISLES),
        ({"labels": "products.csv", "level": "aisle_id", "label": "aisle"}, AISLES),
    ],
)
def test_labels_and_levels(shop, options, baskets):
    found = fimsql.frequent_itemsets(**shop, **options)
    assert oracle.counts_of(found) == oracle.itemsets(baskets, 1)
    assert found.stats["baskets"] == 4


def test_a_label_goes_with_groups_and_values(shop):
    found = fimsql.frequent_itemsets(**shop, label="name", by="aisle", value="order", top=1)
    assert [(r["aisle"], r["itemset"], r["value"]) for r in rows_of(found)][:2] == [
        ("drinks", ["Gin"], 6),
        ("fruit", ["Lime"], 4),
    ]


def test_items_with_no_level_are_reported(shop, caplog):
    fimsql.frequent_itemsets(**shop, labels="products.csv", level="aisle")
    assert "Left out 1 item with no 'aisle' in labels, such as '40'" in caplog.text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"labels": "products.csv"}, "give label='name'"),
        ({"labels": "products.csv", "level": "isle"}, "In labels: .* Did you mean 'aisle'"),
        ({"labels": "products.csv", "level": "aisle", "item": "order", "basket": "sku"}, "No item"),
        ({"label": "nmae"}, "no column 'nmae'"),
        ({"label": "name", "item_separator": "|"}, "needs a row for each item"),
    ],
)
def test_what_cannot_name_the_items_says_why(shop, options, message):
    with pytest.raises(fimsql.FimsqlError, match=message):
        fimsql.frequent_itemsets(**shop | options)


def test_recommend_takes_the_same_names(shop):
    aisles = pa.table({"id": [10, 20, 30], "aisle": ["drinks", "fruit", "drinks"]})
    at_level = {"labels": aisles, "level": "aisle"}
    rules = fimsql.association_rules(**shop, **at_level)
    for item in ("30", "drinks"):
        assert [r["item"] for r in fimsql.recommend(rules, items=item, **at_level).head()] == [
            "fruit"
        ]
    baskets = {"baskets": "sales.csv", "basket": "order", "item": "sku", "label": "name"}
    for rules in (fimsql.association_rules(**shop), fimsql.association_rules(**shop, label="name")):
        offers = rows_of(fimsql.recommend(rules, **baskets))
        assert [(row["basket"], row["item"]) for row in offers] == [("2", "Lime")]


KINDS = ("x=", "y=", "y_%!")
BASKETS = [[f"{KINDS[n % 3]}{n}" for n in each] for each in oracle.random_baskets(1, longest=5)]


def has(items, pattern):
    return any(fnmatchcase(item, pattern) for item in items)


@pytest.mark.parametrize(
    ("options", "keep"),
    [
        ({"consequent": "y=*"}, lambda x, y: has(y, "y=*")),
        ({"antecedent": "y=*", "consequent": "y=*"}, lambda x, y: has(x, "y=*") and has(y, "y=*")),
        ({"contains": ["x*", "*_%!*"]}, lambda x, y: has(x + y, "x*") and has(x + y, "*_%!*")),
        ({"exclude": "y_*"}, lambda x, y: not has(x + y, "y_*")),
    ],
)
def test_patterns_on_each_engine(connection, tmp_path, options, keep):
    source = as_parquet(in_rows(BASKETS), tmp_path / "in.parquet")
    with fimsql.association_rules(
        source, min_count=3, max_length=3, connection=connection, **options
    ) as found:
        counts = {sides(row): row["count"] for row in rows_of(found)}
    every = oracle.rules(BASKETS, 3, max_length=3)
    assert counts and counts == {rule: n[0] for rule, n in every.items() if keep(*rule)}


def test_an_items_own_name_is_no_pattern():
    baskets = [["a*", "c"], ["ab", "d"]]
    found = fimsql.frequent_itemsets(baskets, min_count=1, contains="a*")
    assert oracle.counts_of(found).keys() == {("a*",), ("a*", "c")}
    with pytest.raises(fimsql.OptionError, match="None fits it as a pattern"):
        fimsql.frequent_itemsets(baskets, min_count=1, contains="A*")


def test_rules_sort_by_their_whole_value(shop):
    rows = rows_of(fimsql.association_rules(**shop, value="sku", sort="value", min_confidence=0))
    assert [row["value"] for row in rows] == [60, 60, 40, 40]
    assert all(r["value"] == r["antecedent_value"] + r["consequent_value"] for r in rows)
