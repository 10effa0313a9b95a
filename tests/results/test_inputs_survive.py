"""No output replaces what the run read, nor a good result by one of no baskets."""

import logging
import subprocess
import sys
import traceback
from pathlib import Path

import duckdb
import polars as pl
import pyarrow.dataset
import pytest

import fimsql

SALES = "basket,item\n1,a\n1,b\n2,a\n2,b\n"
SETUP = """
CREATE TABLE sales AS FROM 't.csv';
CREATE VIEW recent AS FROM sales;
CREATE SCHEMA marts;
CREATE VIEW marts."as is" AS FROM main.recent;
CREATE VIEW on_file AS FROM read_csv('t' || '.csv');
CREATE MACRO rows_of(name) AS TABLE FROM query_table(name);
CREATE MACRO file_of(stem) AS TABLE FROM read_csv(stem || '.csv');
CREATE MACRO last_basket() AS (SELECT max(basket) FROM sales);
CREATE TABLE other AS FROM sales;
CREATE TABLE marts.sales AS SELECT 1 AS old;
"""


@pytest.fixture(autouse=True)
def warehouse(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "t.csv").write_text(SALES)
    with duckdb.connect("wh.duckdb") as connection:
        connection.execute(SETUP)
    yield
    assert (tmp_path / "t.csv").read_text() == SALES
    with duckdb.connect(tmp_path / "wh.duckdb") as connection:
        assert connection.table("sales").columns == ["basket", "item"]


READING_SALES = [
    {"table": "SALES"},
    {"table": "recent"},
    {"table": "marts.as is"},
    {"query": "FROM sales"},
    {"query": "WITH sales AS (FROM sales) FROM sales"},
    {"query": "FROM other WHERE basket <= last_basket()"},
    {"query": "FROM other SEMI JOIN rows_of('recent') USING (basket)"},
    {"query": "FROM query('FROM main.sales')"},
]


def flags(options):
    return [word for name, value in options.items() for word in (f"--{name}", value)]


@pytest.mark.parametrize("options", READING_SALES)
def test_a_table_that_was_read_is_not_replaced(cli, options):
    told = cli("rules", "wh.duckdb", *flags(options), "--to-table", "Sales", "--replace", status=2)
    assert "is an input of this run" in told.stderr
    with duckdb.connect("wh.duckdb") as connection:
        itemsets = fimsql.frequent_itemsets(connection=connection, **options)
        for result in (itemsets, fimsql.association_rules(itemsets)):
            with pytest.raises(fimsql.OutputError, match="is an input"):
                result.to_table("wh.main.sales", replace=True)
            result.to_table("marts.sales", replace=True)


def test_relations_conditions_and_labels_are_inputs_too():
    with duckdb.connect("wh.duckdb") as connection:
        on_it = {"connection": connection}
        for result in (
            fimsql.frequent_itemsets(connection.view("recent").filter("basket > 0"), **on_it),
            fimsql.frequent_itemsets("t.csv", where="item IN (SELECT item FROM sales)", **on_it),
            fimsql.frequent_itemsets([[1]], labels=connection.sql("FROM sales LIMIT 1"), **on_it),
        ):
            with pytest.raises(fimsql.OutputError, match="is an input"):
                result.to_table("sales", replace=True)
        elsewhere = fimsql.frequent_itemsets(connection.view("recent"))
    with pytest.raises(fimsql.OutputError, match="is an input"):
        elsewhere.to_table("sales", replace=True, database="wh.duckdb")
    with pytest.raises(fimsql.OutputError, match="is an input"):
        elsewhere.write("wh.duckdb", "csv")


def test_a_step_of_a_query_may_have_the_outputs_name(cli):
    query = "WITH other AS (FROM sales) FROM other"
    cli("rules", "wh.duckdb", "--query", query, "--to-table", "other", "--replace")


@pytest.mark.parametrize("output", ["-o", "--stats"])
@pytest.mark.parametrize(
    "source",
    [
        ["--query", "FROM 't.csv'"],
        ["--query", "FROM t.csv"],
        ["--query", "FROM read_csv(['*.csv'])"],
        ["wh.duckdb", "--table", "on_file"],
        ["wh.duckdb", "--query", "FROM file_of('t')"],
        ["wh.duckdb", "--table", "other", "--where", "item IN (SELECT item FROM 't.csv')"],
        ["file://{}/t.csv"],
    ],
)
def test_a_file_that_was_read_is_not_replaced(cli, source, output, tmp_path):
    source = [word.format(tmp_path) for word in source]
    assert "is an input" in cli("itemsets", *source, output, "t.csv", status=2).stderr


@pytest.mark.parametrize(
    "source",
    [
        lambda: duckdb.connect().read_csv("t.csv"),
        lambda: pl.scan_csv("t.csv"),
        lambda: pyarrow.dataset.dataset("t.csv", format="csv"),
    ],
)
def test_the_file_behind_a_lazy_frame_is_not_replaced(source):
    with pytest.raises(fimsql.OutputError, match="is an input"):
        fimsql.frequent_itemsets(source()).write("t.csv")


@pytest.mark.parametrize(
    "line", ["$F - -o t.csv < t.csv", "cat t.csv | $F - -o t.csv", "$F t.csv >> t.csv"]
)
def test_the_shell_cannot_hide_an_input(line):
    command = line.replace("$F", f"{Path(sys.executable).with_name('fimsql')} itemsets")
    outcome = subprocess.run(["bash", "-c", command], capture_output=True, text=True)
    assert (outcome.returncode, "an input of this run" in outcome.stderr) == (2, True)


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (
            SALES,
            ["--where", "item = 'a'", "--where", "basket > 9"],
            "no row meets --where 'basket > 9'",
        ),
        ("basket,item\n", [], "the source has no rows"),
        ("basket,item\n,a\n", ["--basket", "basket"], "no row has an id in 'basket'"),
        ("", [], "is empty"),
    ],
)
def test_no_baskets_leave_the_old_output(cli, tmp_path, text, options, cause):
    (tmp_path / "new.csv").write_text(text)
    for output in (
        ["-o", "t.csv"],
        ["--to-table", "sales", "--database", "wh.duckdb", "--replace"],
    ):
        assert cause in cli("rules", "new.csv", *options, *output, status=2).stderr
    with pytest.raises(fimsql.InputError, match="no baskets"):
        fimsql.frequent_itemsets([])


@pytest.mark.parametrize("name", ["out.csv", "out.parquet", "out.json", "out.jsonl"])
@pytest.mark.parametrize("text", [SALES, "a,b\na,b,b\n"])
def test_results_in_a_folder_are_not_baskets(cli, tmp_path, name, text):
    (tmp_path / "dir").mkdir()
    (tmp_path / "dir/sales.csv").write_text(text)
    first = cli("itemsets", "dir", "--min-count", 1).stdout
    cli("rules", "dir", "--min-count", 9, "-o", f"dir/no_{name}")
    for _ in range(2):
        cli("itemsets", "dir", "--min-count", 1, "-o", f"dir/{name}", "--stats", "dir/stats.json")
    assert cli("itemsets", "dir", "--min-count", 1).stdout == first
    for command in ("itemsets", "profile"):
        assert "mined before" in cli(command, f"dir/{name}", status=2).stderr


@pytest.mark.parametrize(
    "url",
    [
        "https://ann:s3cr3t@example.invalid/a.csv",
        "s3://key:a/s3cr3t@b@bucket/*.parquet",
        "https://s3cr3t@example.invalid/a.parquet",
        "https://example.invalid/a.parquet?X-Amz-Signature=s3cr3t&b=1",
        "postgresql://ann:s3cr3t@example.invalid/shop",
    ],
)
def test_no_credential_is_shown(cli, url, tmp_path, caplog):
    caplog.set_level(logging.DEBUG, "fimsql.sql")
    # With no extension to load, nothing leaves this process.
    config = {"extension_directory": str(tmp_path), "autoinstall_known_extensions": False}
    for asked in ({"source": url}, {"query": f"FROM read_csv('{url}')"}):
        with pytest.raises(fimsql.FimsqlError) as error:
            fimsql.frequent_itemsets(connection=duckdb.connect(config=config), **asked)
        assert "s3cr3t" not in "".join(traceback.format_exception(error.value)) + caplog.text
    assert "s3cr3t" not in cli("itemsets", "t.csv", url, status=2).stderr
    where = ["--where", f"item <> '{url}'"]
    assert "s3cr3t" not in cli("report", "t.csv", *where, "--show-sql", "-o", "a.html").stderr
    assert "s3cr3t" not in (tmp_path / "a.html").read_text()
