"""fimsql as a guest in a caller's Spark session."""

import pytest

import fimsql
from fimsql.engines.spark import engine as spark_engine
from tests import oracle

BASKETS = [["a", "b"], ["a", "b"], ["=A", "a"], ["A"], ["=A", "a", "a"]]
RULES = oracle.rules(BASKETS, 2)


@pytest.fixture
def sales(spark):
    rows = ", ".join(f"({n}, '{item}')" for n, basket in enumerate(BASKETS) for item in basket)
    return spark.sql(
        f"SELECT basket, item COLLATE UTF8_LCASE AS item FROM VALUES {rows} AS t(basket, item)"
    )


@pytest.fixture(scope="module")
def rules(spark):
    rows = [(n, item) for n, basket in enumerate(BASKETS) for item in basket]
    values = ", ".join(map(str, rows))
    query = f"SELECT * FROM VALUES {values} AS t(basket, item);"
    with fimsql.association_rules(connection=spark, query=query, min_count=2) as result:
        yield result


def state(spark):
    views = {table.name for table in spark.catalog.listTables()}
    return views, set(spark.sparkContext._jsc.getPersistentRDDs()), spark.conf.getAll


def rules_in(frame):
    return {
        (tuple(row.antecedent), tuple(row.consequent)): (
            row["count"],
            row.antecedent_count,
            row.consequent_count,
        )
        for row in frame.collect()
    }


def test_a_dataframe_under_unusual_settings_and_nothing_left(spark, sales, monkeypatch):
    # Long tables are kept in another way.
    monkeypatch.setattr(spark_engine, "ROWS_IN_ONE_TASK", 3)
    monkeypatch.setattr(spark_engine.SparkEngine, "_speculates", True)
    unusual = {
        "spark.sql.ansi.enabled": "false",
        "spark.sql.caseSensitive": "true",
        "spark.sql.parser.escapedStringLiterals": "true",
    }
    for name, value in unusual.items():
        spark.conf.set(name, value)
    try:
        sales.cache().count()
        before = state(spark)
        with fimsql.association_rules(sales, min_count=2, max_length=2) as result:
            assert rules_in(result.relation) == RULES
            assert result.stats["items"] == 4
        assert state(spark) == before
        assert sales.storageLevel.useMemory
    finally:
        sales.unpersist()
        for name in unusual:
            spark.conf.unset(name)


def test_the_callers_cache_survives(spark):
    frame = spark.sql("SELECT id % 3 AS basket, id % 2 AS item FROM range(6)").cache()
    fimsql.frequent_itemsets(frame, min_count=1, max_length=1).close()
    assert frame.storageLevel.useMemory
    frame.unpersist()


def test_a_failure_leaves_nothing(spark, sales):
    before = state(spark)
    with pytest.raises(fimsql.LimitError):
        fimsql.frequent_itemsets(sales, min_count=1, max_results=2)
    with pytest.raises(fimsql.DatabaseError, match="on purpose"):
        fimsql.frequent_itemsets(sales, min_count=1, where="raise_error('on purpose') IS NULL")
    assert state(spark) == before


@pytest.mark.parametrize("format", ["parquet", "csv", "jsonl"])
def test_written_folders_load_again(rules, tmp_path, format):
    folder = tmp_path / f"rules.{format}"
    rules.write(folder)
    assert oracle.rules_of(fimsql.load(folder)) == RULES
    with pytest.raises(fimsql.OutputError, match="exists"):
        rules.write(folder)
    assert oracle.rules_of(fimsql.load(folder)) == RULES


def test_tables_are_replaced_only_when_asked(spark, rules):
    spark.range(1).write.saveAsTable("offers")
    with pytest.raises(fimsql.OutputError, match="replace=True"):
        rules.to_table("offers")
    assert spark.table("offers").columns == ["id"]
    rules.to_table("default.offers", replace=True)
    assert rules_in(spark.table("offers")) == RULES
    assert [each.name for each in spark.catalog.listTables() if not each.isTemporary] == ["offers"]
    spark.sql("DROP TABLE offers")


def test_a_collected_result_works_in_duckdb(rules):
    with pytest.raises(fimsql.OptionError, match=r"collect\(\)"):
        fimsql.recommend(rules, items=["b"])
    with rules.collect() as local:
        assert local.head() == rules.head()
        assert [row["item"] for row in fimsql.recommend(local, items=["b"]).head()] == ["a"]


def test_a_report(rules, tmp_path):
    rules.report(tmp_path / "report.html", heading="From the cluster")
    assert "From the cluster" in (tmp_path / "report.html").read_text("utf-8")
    assert len(rules) == len(RULES)


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"value": "price"}, "value"),
        ({"taxonomy": {"a": "letters"}}, "taxonomy"),
        ({"labels": {"a": "apple"}}, "labels"),
        ({"layout": "categorical"}, "categorical"),
        ({"threads": 1}, "threads"),
        ({"master": "local[1]"}, "master"),
        ({"engine": "duckdb"}, "engine"),
    ],
)
def test_what_is_unsupported_is_refused_by_name(sales, options, named):
    with pytest.raises(fimsql.OptionError, match=named):
        fimsql.frequent_itemsets(sales, min_count=1, **options)


def test_other_calls_do_not_pull_the_baskets_to_the_driver(sales):
    with pytest.raises(fimsql.InputError, match="run on Spark"):
        fimsql.profile(sales)


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [
        ("a.csv", b"basket,item,n\n" + b"1,a,1\n" * 1500 + b"2,milk, whole,1\n", "(?i)malformed"),
        ("a.csv", b"basket,item\n1,caf\xe9\n2,caf\xe8\n", "not utf-8"),
        ("a.dat", b"caf\xe9\ncaf\xe8\n", "not utf-8"),
        ("a.csv", None, "does not exist"),
    ],
    ids=["ragged", "latin-1", "latin-1 lines", "missing"],
)
def test_bad_files(spark, tmp_path, monkeypatch, name, content, told):
    monkeypatch.setenv("HOME", str(tmp_path))
    if content:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(fimsql.FimsqlError, match=told):
        fimsql.frequent_itemsets(f"~/{name}", connection=spark, min_count=1)


def test_a_query_cannot_be_a_command(spark):
    spark.range(1).createTempView("precious")
    with pytest.raises(fimsql.InputError):
        fimsql.frequent_itemsets(connection=spark, query="DROP VIEW precious", min_count=1)
    assert spark.catalog.dropTempView("precious")
