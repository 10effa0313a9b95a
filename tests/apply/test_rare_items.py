"""Values and offers are right with more items than have a bit of their own."""

import random

import duckdb
import pyarrow as pa
import pytest

import fimsql
from tests.results.test_saved import offered, offers

ITEMS = 260


def sales(seed):
    """Return (basket, store, item, price) rows, with repeats. Items 64 apart share a bit."""
    rng = random.Random(seed)
    patterns = [rng.sample(range(ITEMS), 4) for _ in range(150)]
    return [
        (basket, basket % 2, item, rng.choice([None, -3, 1, 2, 50]))
        for basket in range(700)
        for pattern in rng.choices(patterns, k=rng.randint(1, 3))
        for item in rng.choices(pattern, k=5)
    ]


def source(rows):
    columns = zip(["basket", "store", "item", "price"], zip(*rows, strict=True), strict=True)
    return pa.table(dict(columns))


def baskets_of(rows, store=None):
    baskets = {}
    for basket, its_store, item, price in rows:
        if store in (None, its_store):
            values = baskets.setdefault(basket, {})
            values[item] = values.get(item, 0) + (price or 0)
    return baskets


@pytest.mark.parametrize("by", [None, "store"])
def test_values_equal_the_oracle(by):
    rows = sales(0)
    asked = {"basket": "basket", "item": "item", "value": "price", "by": by}
    found = fimsql.frequent_itemsets(source(rows), min_count=3, **asked).head(10**6)
    assert len({item for row in found if row["size"] > 2 for item in row["itemset"]}) > 192
    baskets = {store: baskets_of(rows, store).values() for store in (None, 0, 1)}
    for row in found:
        itemset = {*row["itemset"]}
        holding = [basket for basket in baskets[row.get("store")] if itemset <= basket.keys()]
        assert row["value"] == sum(basket[item] for basket in holding for item in itemset)


@pytest.mark.parametrize("in_transaction", [False, True])
def test_offers_equal_the_oracle_in_several_batches(monkeypatch, in_transaction):
    connection = duckdb.connect()
    if in_transaction:
        connection.begin()
    monkeypatch.setattr("fimsql.apply.offers.BASKETS_IN_BATCH", 300)
    rows, columns = sales(1), {"basket": "basket", "item": "item", "connection": connection}
    rules = fimsql.association_rules(source(rows), min_count=4, min_confidence=0.5, **columns)
    every = rules.head(10**6)
    assert len({item for rule in every for item in rule["antecedent"]}) > 192
    found = fimsql.recommend(rules, baskets=source(rows), top=3, **columns)
    assert [offer for offer in offered(found, "basket") if offer[0] % 5 == 0] == [
        (number, *offer)
        for number, basket in baskets_of(rows).items()
        if number % 5 == 0
        for offer in offers(every, basket, "confidence", 3)
    ]
