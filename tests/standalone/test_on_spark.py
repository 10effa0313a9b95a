"""The query on real Spark, which evaluates a step again for each use."""

import math

import pytest

import fimsql
from fimsql.engines.spark import dialect
from fimsql.options.thresholds import least_count
from tests import oracle

SALES = {"table": "sql_sales", "basket": "basket", "item": "item", "engine": "spark"}


@pytest.fixture
def load(spark):
    """Offer baskets as a view, in which `paid` is NULL for every third, and set the ANSI mode."""
    before = spark.conf.get("spark.sql.ansi.enabled")

    def load(baskets, ansi, item_type="BIGINT"):
        rows = [
            (n, item, True if n % 3 else None)
            for n, basket in enumerate(baskets)
            for item in basket or [None]
        ]
        schema = f"basket BIGINT, item {item_type}, paid BOOLEAN"
        spark.createDataFrame(rows, schema).coalesce(2).createOrReplaceTempView("sql_sales")
        spark.conf.set("spark.sql.ansi.enabled", ansi)

    yield load
    spark.conf.set("spark.sql.ansi.enabled", before)
    spark.catalog.dropTempView("sql_sales")


def test_itemsets_with_many_partners_in_ansi_mode(spark, load):
    baskets = [*oracle.random_baskets(2), [], *[[*range(1000, 1067)]] * 4]
    load(baskets, ansi=True)
    rows = spark.sql(fimsql.itemsets_sql(**SALES, min_support=0.05, max_length=3)).collect()
    expected = oracle.itemsets(baskets, least_count(0.05, len(baskets)), 3)
    assert sorted((tuple(row.itemset), row["count"]) for row in rows) == sorted(expected.items())
    assert all(row.support == row["count"] / len(baskets) for row in rows)


def test_rules_by_group_without_ansi_mode(spark, load):
    baskets = [[item / 2 for item in basket] for basket in oracle.random_baskets(4)] + [[]]
    load([[*basket, math.nan] for basket in baskets], ansi=False, item_type="DOUBLE")
    query = fimsql.rules_sql(**SALES, min_support=0.1, max_length=2, by="paid", measure="phi")
    rows = spark.sql(query).collect()
    for paid in (True, None):
        group = [basket for n, basket in enumerate(baskets) if bool(n % 3) == bool(paid)]
        rules = [((*row.antecedent,), (*row.consequent,), row) for row in rows if row.paid == paid]
        expected = oracle.rules(group, least_count(0.1, len(group)), max_length=2)
        assert sorted(rule[:2] for rule in rules) == sorted(expected) != []
        for *sides, row in rules:
            measures = oracle.measures(group, *sides)
            for name in measures.keys() & row.asDict().keys():
                value = measures[name]
                assert row[name] == (value if value is None else pytest.approx(float(value)))


def test_the_deepest_queries_that_are_allowed_resolve(spark, load):
    load([[1]], ansi=True)
    options = SALES | {"min_support": 0.1, "where": "paid", "top": 3, "contains": 1}
    itemsets = fimsql.itemsets_sql(**options, max_length=dialect.LONGEST_ITEMSET)
    assert [kind for _, kind in spark.sql(itemsets).dtypes] == [
        "array<bigint>",
        "int",
        "bigint",
        "double",
    ]
    rules = fimsql.rules_sql(
        **options, max_length=dialect.LONGEST_RULE, max_consequent=0, consequent=2
    )
    assert spark.sql(rules).columns[:3] == ["antecedent", "consequent", "count"]
