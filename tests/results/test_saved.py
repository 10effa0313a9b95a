"""Saved results load again, give rules, and recommend."""

import csv
import io

import duckdb
import pyarrow as pa
import pytest

import fimsql
from tests import oracle

BASKETS = oracle.random_baskets(4)
AWKWARD = dict(enumerate(["007", "7", "a,b", '12" pan', "[x]", "NULL", "2024-01-01", "é\\", "=1"]))
STORES = ["=north", "'=south", "007"]


def sales(text):
    rows = [
        {"basket": n, "store": STORES[n % 3], "item": item}
        for n, basket in enumerate(BASKETS)
        for item in ({AWKWARD[i % 9] for i in basket} if text else basket) or [None]
    ]
    return {"source": pa.Table.from_pylist(rows), "basket": "basket", "item": "item"}


@pytest.fixture(params=["parquet", "csv", "json", "jsonl"])
def path(request, tmp_path):
    return tmp_path / f"saved.{request.param}"


@pytest.mark.parametrize(("text", "by"), [(False, ()), (True, "store")])
def test_itemsets_and_rules_load_as_they_were(path, text, by):
    itemsets = fimsql.frequent_itemsets(**sales(text), by=by, min_count=3)
    rules = fimsql.association_rules(itemsets, measure="all")
    for result in (rules, itemsets):
        result.write(path)
        loaded = fimsql.load(path)
        assert type(loaded) is type(result)
        assert loaded.head(10**6) == result.head(10**6)
    for saved in (path, fimsql.load(path)):
        assert fimsql.association_rules(saved, measure="all").head(10**6) == rules.head(10**6)


def test_a_table_loads_too(tmp_path):
    rules = fimsql.association_rules(BASKETS, min_count=3)
    rules.to_table("rules", database=tmp_path / "db.duckdb")
    assert fimsql.load(tmp_path / "db.duckdb", table="rules").head(999) == rules.head(999)


def test_no_rules_load_and_recommend_nothing(path):
    fimsql.association_rules([["A"]], min_count=1).write(path)
    assert len(fimsql.load(path)) == len(fimsql.recommend(path, items="A")) == 0


@pytest.mark.parametrize("question", [{"kind": "closed"}, {"contains": 7}, {"min_length": 2}])
def test_incomplete_itemsets_give_no_rules(tmp_path, question):
    itemsets = fimsql.frequent_itemsets([[7, 8, 9], [7, 8]], min_count=1, **question)
    itemsets.write(tmp_path / "some.parquet")
    with pytest.raises(fimsql.InputError, match="every subset"):
        fimsql.association_rules(tmp_path / "some.parquet")


def test_baskets_are_not_rules(long_csv):
    with pytest.raises(fimsql.InputError, match="not saved itemsets or rules"):
        fimsql.recommend(long_csv(["AB"]), items="A")


def offers(rules, basket, sort, top):
    def rank(rule):
        ties = ("lift", "confidence", "count")
        return [-rule[name] for name in (sort, *ties)], rule["antecedent"], rule["consequent"]

    best = {}
    for rule in sorted(rules, key=rank):
        if set(rule["antecedent"]) <= set(basket):
            for item in rule["consequent"]:
                if item not in basket:
                    best.setdefault(item, (rule["antecedent"], rule["consequent"]))
    return [(n + 1, item, *best[item]) for n, item in enumerate(best)][:top]


def offered(result, *first):
    names = (*first, "rank", "item", "antecedent", "consequent")
    return [tuple(row[name] for name in names) for row in result.head(10**6)]


@pytest.mark.parametrize("seed", range(4))
def test_recommendations_equal_the_oracle(seed, long_csv):
    baskets = oracle.random_baskets(seed, baskets=200, items=[10, 90][seed % 2])
    sort = ["confidence", "lift"][seed // 2]
    rules = fimsql.association_rules(baskets, min_count=3, min_confidence=0.2, max_consequent=2)
    every = rules.head(10**6)
    # The baskets come as text, and the rules hold integers.
    found = fimsql.recommend(rules, baskets=long_csv(baskets), top=3, sort=sort)
    assert offered(found, "basket") == sorted(
        (str(n), *offer) for n, b in enumerate(baskets) for offer in offers(every, b, sort, 3)
    )
    one = fimsql.recommend(rules, items=baskets[0], sort=sort)
    assert offered(one) == offers(every, baskets[0], sort, 5)


def test_each_basket_gets_the_rules_of_its_group():
    rules = fimsql.association_rules(**sales(False), by="store", min_count=3)
    by_store = {store: [r for r in rules.head(10**6) if r["store"] == store] for store in STORES}
    found = fimsql.recommend(rules, baskets=sales(False)["source"], basket="basket", item="item")
    assert offered(found, "store", "basket") == sorted(
        (STORES[n % 3], n, *offer)
        for n, basket in enumerate(BASKETS)
        for offer in offers(by_store[STORES[n % 3]], basket, "confidence", 5)
    )
    assert offered(fimsql.recommend(rules, items=BASKETS[0]), "store") == sorted(
        (store, *offer)
        for store in STORES
        for offer in offers(by_store[store], BASKETS[0], "confidence", 5)
    )


def test_a_spreadsheet_runs_nothing_from_a_csv_file(cli, long_csv, tmp_path):
    cli("rules", long_csv([["A", "=cmd()", "-5"]]), "--min-count", 1, "-o", tmp_path / "rules.csv")
    printed = cli("recommend", tmp_path / "rules.csv", "--items", "A").stdout
    assert [row["item"] for row in csv.DictReader(io.StringIO(printed))] == ["-5", "'=cmd()"]
    cli("recommend", tmp_path / "rules.csv", "--items", "A", "-o", tmp_path / "exact.parquet")
    assert ("=cmd()",) in duckdb.read_parquet(str(tmp_path / "exact.parquet"))["item"].fetchall()
