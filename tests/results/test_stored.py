"""Whatever was saved loads whole: by the released version, and with any type of item."""

from decimal import Decimal
from pathlib import Path

import duckdb
import pyarrow as pa
import pytest

import fimsql
from tests import oracle

# Written by commit ce77174 from these baskets, at a count of 1, and at 9 for no_rules.
RELEASED = Path(__file__).with_name("released")
NUMBERS = [[1, 2], [1, 2, 3], [1], [3]]
PAN = '12" pan, é'
MEASURES_IN_VERSION_1 = 20
STORES = {"north": [["tea", "007"], ["tea", "007", PAN], ["7"]], "=south": [["tea", PAN], ["tea"]]}
FAULTS = Path(__file__).parents[1] / "input/faults"


@pytest.fixture(params=["parquet", "csv", "json", "jsonl"])
def suffix(request):
    return request.param


def test_files_of_format_version_1(suffix):
    def load(name):
        return fimsql.load(RELEASED / f"{name}.{suffix}")

    assert oracle.counts_of(load("itemsets")) == oracle.itemsets(NUMBERS, 1)
    assert oracle.rules_of(load("rules")) == oracle.rules(NUMBERS, 1)
    assert len(load("no_rules")) == 0
    counts = {(r["store"], *r["itemset"]): r["count"] for r in load("itemsets_by_store").head(99)}
    assert counts == {
        (store, *itemset): count
        for store, baskets in STORES.items()
        for itemset, count in oracle.itemsets(baskets, 1).items()
    }
    rules = load("rules_by_store").head(99)
    assert len(rules) == sum(len(oracle.rules(baskets, 1)) for baskets in STORES.values())
    for rule in rules:
        sides = tuple(rule["antecedent"]), tuple(rule["consequent"])
        measures = oracle.measures(STORES[rule["store"]], *sides)
        # A later measure is not in these files.
        stored = {name: rule[name] for name in measures if name in rule}
        assert len(stored) >= MEASURES_IN_VERSION_1
        assert stored == pytest.approx({name: measures[name] for name in stored})


@pytest.mark.parametrize(
    ("sql_type", "values"),
    [
        ("DECIMAL(38, 0)", [10**37, 10**37 + 1]),
        (
            "DECIMAL(38, 6)",
            [Decimal("1234567890123456.123456"), Decimal("1234567890123456.123457")],
        ),
        ("HUGEINT", [-(10**30), 10**30 + 1]),
        ("UBIGINT", [2**64 - 2, 2**64 - 1]),
        ("UBIGINT", [1, 2**63]),
        ("FLOAT", [0.1, 16777216]),
        ("DOUBLE", [1e-30, 0.1 + 0.2]),
    ],
)
def test_items_of_any_number_type(tmp_path, suffix, sql_type, values, cli):
    rows = ", ".join(f"({n}, '{value}'::{sql_type})" for n in (1, 2) for value in values)
    query, path = f"FROM (VALUES {rows}) AS sales (basket, item)", tmp_path / f"saved.{suffix}"
    for mine in (fimsql.frequent_itemsets, fimsql.association_rules):
        result = mine(query=query, min_count=1)
        result.write(path)
        assert fimsql.load(path).head() == result.head()
    carts = duckdb.sql(f"SELECT 1 AS basket, '{values[0]}'::{sql_type} AS item")
    assert len(fimsql.recommend(path, baskets=carts)) == 1


def test_whole_numbers_too_long_for_parquet_are_kept_as_text(tmp_path):
    query = f"SELECT 1 AS basket, unnest([{2**127 - 1}, {2**127 - 2}]) AS item"
    fimsql.frequent_itemsets(query=query, max_length=1).write(tmp_path / "a.parquet")
    assert set(oracle.counts_of(fimsql.load(tmp_path / "a.parquet"))) == {
        (str(2**127 - n),) for n in (1, 2)
    }


def test_no_itemsets_in_json_give_no_rules(tmp_path):
    fimsql.frequent_itemsets(NUMBERS, min_count=9).write(tmp_path / "none.json")
    assert len(fimsql.association_rules(fimsql.load(tmp_path / "none.json"))) == 0


@pytest.mark.parametrize("title", ["index", "rowid", "row names"])
def test_a_group_may_be_named_like_an_index(cli, tmp_path, suffix, title):
    source, saved = tmp_path / "sales.csv", tmp_path / f"rules.{suffix}"
    source.write_text((FAULTS / "by_index.csv").read_text().replace("index", title))
    cli("rules", source, "--by", title, "--antecedent", "a", "--min-count", 1, "-o", saved)
    assert len(cli("recommend", saved, "--baskets", source).stdout.splitlines()) == 1 + 2
    assert [row["item"] for row in fimsql.recommend(saved, baskets=source).head()] == ["b", "c"]


def test_a_group_of_text_is_no_index_whatever_its_name(tmp_path, suffix):
    sales = pa.table({"Unnamed: 0": [*"xxyy"], "order": [1, 1, 2, 2], "item": [*"abab"]})
    saved = tmp_path / f"rules.{suffix}"
    fimsql.association_rules(sales, by="Unnamed: 0", antecedent="a", min_count=1).write(saved)
    assert [rule["Unnamed: 0"] for rule in fimsql.load(saved).head()] == ["x", "y"]


@pytest.mark.parametrize("rows", [8, 30])
@pytest.mark.parametrize("scale", [1, -0.25, 1e17])
def test_a_part_of_the_records_gets_the_rules_own_ranges(tmp_path, rows, scale):
    ages = [(7 * n) % 60 for n in range(120)]
    records = pa.table({"age": [age * scale for age in ages], "pet": [f"p{a // 15}" for a in ages]})
    asked = {"layout": "categorical"}
    fimsql.association_rules(records, min_count=5, **asked).write(tmp_path / "rules.csv")
    whole, part = (
        fimsql.recommend(tmp_path / "rules.csv", baskets=some.select(["age"]), **asked).head(999)
        for some in (records, records.slice(0, rows))
    )
    assert part == [offer for offer in whole if offer["basket"] <= rows]
    assert len(part) == rows
