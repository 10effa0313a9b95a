"""Spark gives DuckDB's rows from the same files, or refuses by name."""

import pandas as pd
import pytest

import fimsql
from fimsql.engines.spark.session import _on_this_machine
from fimsql.options.resources import Resources
from tests.input.misread import CASES, path_of
from tests.input.test_other_software import MARKERS
from tests.readings import agrees, through_python

# One of each kind that needs SQL of Spark's own. The rest differ only in what Python decides.
SAME = [
    "receipts by day", "spmf", "escapes", "numpy numbers", "R's padding, row names", "quantities",
    "one name twice", "id first", "a footer", "subtotals", "ratings", "nested twice",
    "a header of two lines", "a cell of two lines", "mixed line ends", "joined files",
    "windows-1252", "utf-16", "thousands in a condition",
]  # fmt: skip
LONG = pd.DataFrame({"order": [1, 1, 2], "product": ["tea", "jam", "tea"]})


def mine(spark, source, **options):
    return next(through_python(source, {"connection": spark, "max_length": 1, **options}))[1]


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.parametrize("case", SAME)
def test_the_same_answer(spark, tmp_path, case):
    file, options, answer = CASES[case]
    singles = "; ".join(
        each for each in answer.removeprefix("stop ").split("; ") if "+" not in each
    )
    agrees(mine(spark, path_of(file, tmp_path), **options), singles)


@pytest.mark.parametrize(
    ("case", "options", "named"),
    [
        ("ids once", {"fill_down": "order_id"}, "fill_down is not supported on Spark"),
        (
            "customer and day",
            {"basket": "2", "item": "3", "where": "TRANSACTION_DT > '1/1/2000'"},
            "dates written like",
        ),
        ("arff", {}, "endings are '.arff'"),
    ],
)
def test_the_rest_is_refused_by_name(spark, tmp_path, case, options, named):
    with pytest.raises(fimsql.FimsqlError, match=named):
        mine(spark, path_of(CASES[case][0], tmp_path), **options)


@pytest.mark.parametrize("rest", ['2,"b\n3,c\n', '2,"b\n3,"c\n4,d\n', '2,"b"c\n'])
def test_an_open_quote_is_an_error(spark, tmp_path, rest):
    with pytest.raises(fimsql.InputError, match="quote is not closed"):
        mine(spark, write(tmp_path / "a.csv", f"order,item\n1,a\n{rest}"))


def test_folders_patterns_and_partitions(spark, tmp_path):
    root = tmp_path / "product=all/a b+%/sales"
    write(root / "store=007/part-0.parquet", LONG.to_parquet())
    write(root / "store=7/more/part-0.parquet", LONG.assign(note="x").to_parquet())
    write(root / "_temporary/part-0.parquet", LONG.assign(product="half").to_parquet())
    asked = {"basket": ["store", "order"], "item": "product"}
    agrees(mine(spark, root, **asked), "4: tea 4; jam 2")
    agrees(mine(spark, f"{root}/**/*.parquet", **asked, where="note = 'x'"), "2: tea 2; jam 1")


def test_files_are_matched_by_name_and_column(spark, tmp_path):
    write(tmp_path / "s1.csv", "order,item\n1,a\n")
    write(tmp_path / "s[1].csv", "ITEM;Order\nb;1\n")
    agrees(mine(spark, tmp_path / "s[1].csv"), "1: b 1")
    agrees(mine(spark, tmp_path), "2: a 1; b 1")


@pytest.mark.parametrize("name", MARKERS)
def test_a_table_with_a_log_is_refused(spark, tmp_path, name):
    write(tmp_path / MARKERS[name], "{}")
    write(tmp_path / "day=1/part-0.parquet", LONG.to_parquet())
    with pytest.raises(fimsql.InputError, match=f"{name} table"):
        mine(spark, tmp_path)


def test_a_table_that_was_read_or_is_external_is_not_replaced(spark, tmp_path):
    rows = spark.sql("SELECT 1 AS basket, 'a' AS item")
    rows.write.saveAsTable("kept_sales")
    rows.write.option("path", str(tmp_path / "outside")).saveAsTable("outside")
    spark.sql("CREATE VIEW kept_view AS SELECT * FROM kept_sales")
    try:
        for source in (
            {"table": "kept_view"},
            {"query": "SELECT * FROM default.KEPT_SALES"},
            {"source": spark.read.parquet(*spark.table("kept_sales").inputFiles())},
        ):
            with fimsql.frequent_itemsets(
                connection=spark, min_count=1, max_length=1, **source
            ) as found:
                with pytest.raises(fimsql.OutputError, match="input of this run"):
                    found.to_table("kept_sales", replace=True)
                with pytest.raises(fimsql.OutputError, match="external table"):
                    found.to_table("outside", replace=True)
        assert (
            spark.table("kept_sales").collect()
            == spark.table("outside").collect()
            == rows.collect()
        )
    finally:
        for dropped in ("VIEW kept_view", "TABLE kept_sales", "TABLE outside"):
            spark.sql(f"DROP {dropped}")


def test_the_memory_is_known_without_sysconf(monkeypatch):
    monkeypatch.delattr("os.sysconf")
    assert int(_on_this_machine(Resources())["spark.driver.memory"].removesuffix("m")) > 100
