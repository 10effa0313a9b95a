"""The query on a default DuckDB connection, against the oracle and against the engine."""

import random

import duckdb
import pyarrow as pa
import pytest

import fimsql
from fimsql.options.thresholds import least_count
from fimsql.standalone import mining
from tests import oracle

SALES = {"table": "sales", "basket": "basket", "item": "item"}
ITEMSETS = (fimsql.itemsets_sql, fimsql.frequent_itemsets)
RULES = (fimsql.rules_sql, fimsql.association_rules)


def holding(baskets):
    """Return a connection with the baskets as `sales`, in three stores of unequal size."""
    rows = [
        {"basket": n, "item": item, "store": ["north", "north", "south", None][n % 4], "day": n % 2}
        for n, basket in enumerate(baskets)
        for item in basket or [None]
    ]
    connection = duckdb.connect()
    connection.from_arrow(pa.Table.from_pylist(rows)).to_table("sales")
    return connection


def counts(connection, **options):
    rows = connection.sql(fimsql.itemsets_sql(**SALES | options)).fetchall()
    found = {tuple(itemset): count for itemset, _, count, _ in rows}
    assert len(found) == len(rows)
    return found


def same_as_engine(functions, connection, **options):
    """Check columns, types, rows and order, and return the rows."""
    write, mine = functions
    ours = connection.sql(write(**SALES | options))
    with mine(connection=connection, **SALES | options) as result:
        assert ours.columns == result.relation.columns
        assert ours.types == result.relation.types
        rows = ours.to_arrow_table().to_pylist()
        assert rows == result.to_arrow().to_pylist()
    return rows


@pytest.mark.parametrize("seed", range(12))
def test_itemsets_match_the_oracle(seed):
    baskets, longest = oracle.random_baskets(seed), 1 + seed % 6
    expected = oracle.itemsets(baskets, least_count(0.05, len(baskets)), longest)
    assert counts(holding(baskets), min_support=0.05, max_length=longest) == expected


@pytest.mark.parametrize("seed", range(6))
def test_rules_match_the_oracle(seed):
    baskets, longest, consequent = oracle.random_baskets(seed), 2 + seed % 4, seed % 3
    query = fimsql.rules_sql(
        **SALES, min_count=4, max_length=longest, max_consequent=consequent, measure="all"
    )
    rows = holding(baskets).sql(query).to_arrow_table().to_pylist()
    rules = {(tuple(row["antecedent"]), tuple(row["consequent"])): row for row in rows}
    assert len(rules) == len(rows) > 0
    assert rules.keys() == oracle.rules(baskets, 4, 0.5, consequent, longest).keys()
    for sides in random.Random(seed).sample(sorted(rules), min(len(rules), 30)):
        for name, value in oracle.measures(baskets, *sides).items():
            assert rules[sides][name] == (value if value is None else pytest.approx(float(value)))


BASKETS = oracle.random_baskets(3, baskets=120)
COMMON, OTHER = max(oracle.rules(BASKETS, 12, max_length=2))


@pytest.mark.parametrize(
    ("functions", "options"),
    [
        (ITEMSETS, {"min_length": 2}),
        (ITEMSETS, {"by": "store"}),
        (ITEMSETS, {"by": ["store", "day"], "top": 3, "min_length": 2}),
        (ITEMSETS, {"by": "store", "min_support": None, "min_count": 3}),
        (ITEMSETS, {"where": "day = 1 AND store IS NOT NULL -- odd days"}),
        (ITEMSETS, {"contains": COMMON, "exclude": OTHER, "sort": "size"}),
        (RULES, {"measure": "all", "max_consequent": 0, "min_confidence": 0}),
        (RULES, {"min_lift": 1.5, "min_length": 3, "max_consequent": 2}),
        (RULES, {"non_redundant": True, "max_consequent": 2, "by": "store"}),
        (RULES, {"significance": 0.05, "max_consequent": 2}),
        (RULES, {"significance": 0.5, "by": "day"}),
        (RULES, {"antecedent": COMMON, "consequent": OTHER, "max_consequent": 0}),
        (RULES, {"contains": COMMON, "exclude": OTHER, "top": 5, "sort": "jaccard"}),
    ],
)
def test_options_mean_what_they_do_to_the_engine(functions, options):
    options = {"min_support": 0.06, "max_length": 4} | options
    assert same_as_engine(functions, holding(BASKETS), **options)


@pytest.mark.parametrize("width", [64, mining.PARTNER_FILTER_WIDTH])
@pytest.mark.parametrize("everything", [0, 2])
def test_many_partners_and_more_items_than_the_filter_has_bits(width, everything, monkeypatch):
    monkeypatch.setattr(mining, "PARTNER_FILTER_WIDTH", width)
    rng = random.Random(1)
    baskets = [rng.sample(range(150), 12) for _ in range(300)] + [[*range(70)]] * everything
    assert counts(holding(baskets), min_count=2, max_length=3) == oracle.itemsets(baskets, 2, 3)


@pytest.mark.parametrize("support", [0.07, 0.29, 0.57, 1 / 3, 0.30000000000000004, 1e-9, 1])
def test_the_minimum_count_follows_the_table(support):
    query = fimsql.itemsets_sql(**SALES, min_support=support, max_length=1)
    for baskets in (1, 3, 10, 99, 100):
        # Item i is in i baskets.
        connection = holding([[*range(n, baskets + 1)] for n in range(1, baskets + 1)])
        found = [count for _, _, count, _ in connection.sql(query).fetchall()]
        assert found == [n for n in range(baskets, 0, -1) if n / baskets >= support]


@pytest.mark.parametrize(
    "item",
    [
        "item::VARCHAR",
        "CASE WHEN item % 5 = 0 THEN 'NaN'::DOUBLE ELSE item / 2 END",
        "item::DECIMAL(9, 2)",
        "DATE '2025-01-01' + item::INTEGER",
        "(['z', 'a', 'M', 'nan'][1 + abs(item) % 4])::ENUM('z', 'nan', 'M', 'a')",
        "item % 2 = 0",
    ],
)
def test_items_of_any_type(item):
    connection = holding(BASKETS)
    connection.execute(f"CREATE OR REPLACE TABLE sales AS SELECT basket, {item} AS item FROM sales")
    for functions in (ITEMSETS, RULES):
        assert same_as_engine(functions, connection, min_support=0.05, max_length=3)


def test_missing_values_and_a_compound_key():
    connection = duckdb.connect()
    connection.execute("""CREATE TABLE sales AS FROM (VALUES
        (1, 1.0::DOUBLE, 'a'), (1, 1, 'a'), (1, 1, 'b'), (2, 1, 'a'), (1, 2, NULL),
        (NULL, 1, 'b'), (1, NULL, 'b'), (1, 'NaN'::DOUBLE, 'b')) AS t(till, ticket, item)""")
    options = {"basket": ["till", "ticket"], "min_support": 0.3, "max_length": 2}
    rows = same_as_engine(ITEMSETS, connection, **options)
    assert [(row["itemset"], row["support"]) for row in rows] == [
        (["a"], 2 / 3),
        (["b"], 1 / 3),
        (["a", "b"], 1 / 3),
    ]


@pytest.mark.parametrize("kept", ["FALSE", "item IS NULL"])
@pytest.mark.parametrize("by", [(), "store"])
def test_nothing_to_find(kept, by):
    options = {"where": kept, "by": by, "min_support": 0.5, "max_length": 4, "measure": "all"}
    assert not holding([[1, 2], []]).sql(fimsql.rules_sql(**SALES, **options)).fetchall()


@pytest.mark.parametrize("name", ["source_rows", "wanted_rows", "totals", "itemsets", "members"])
def test_a_table_may_have_the_name_of_a_step(name):
    connection = holding(BASKETS)
    connection.execute(f"ALTER TABLE sales RENAME TO {name}")
    for where in (None, f"basket IN (SELECT basket FROM {name})"):
        found = counts(connection, table=name, where=where, min_count=9, max_length=3)
        assert found == oracle.itemsets(BASKETS, 9, 3)


def test_awkward_names_and_text_survive_tidying():
    connection = duckdb.connect()
    connection.execute("""CREATE SCHEMA "my.shop"; CREATE TABLE "my.shop"."a ""b" AS FROM (VALUES
        (1, 'it''s \n\n ok', 7), (1, 'x', 7), (2, 'x', 7))
        AS t("item", "line \n\nbreak", segment)""")
    query = fimsql.itemsets_sql(
        table='"my.shop"."a ""b"',
        basket="item",
        item="line \n\nbreak",
        by="segment",
        where="\"line \n\nbreak\" = 'it''s \n\n ok'",
        contains="it's \n\n ok",
        min_count=1,
        max_length=2,
    )
    assert connection.sql(query).fetchall() == [(7, ["it's \n\n ok"], 1, 1, 1.0)]


@pytest.mark.parametrize(
    "setting",
    [
        "integer_division = true",
        "default_order = 'desc'",
        "default_null_order = 'nulls_first'",
        "default_collation = 'nocase'",
        "ieee_floating_point_ops = false",
        "preserve_identifier_case = false",
    ],
)
def test_no_setting_changes_the_rows(setting):
    connection = holding(
        [["aAbBcCdDeEf"[i % 11] for i in basket] for basket in oracle.random_baskets(3)]
    )
    asked = SALES | {"min_support": 0.1, "max_length": 3}
    queries = [
        fimsql.itemsets_sql(**asked, where=["basket > 1", "basket < 58"]),
        fimsql.rules_sql(**asked, by="store", measure="all", non_redundant=True, top=30),
        fimsql.rules_sql(**asked, min_confidence=0.3, min_lift=1, significance=1),
    ]
    expected = [connection.sql(query).fetchall() for query in queries]
    connection.execute(f"SET {setting}")
    assert [connection.sql(query).fetchall() for query in queries] == expected
    assert expected[0] and expected[1]
