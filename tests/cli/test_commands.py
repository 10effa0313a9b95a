import csv
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

import fimsql.cli
from tests import oracle


@pytest.fixture
def source(long_csv):
    return long_csv(["AB", "AB", "A", "C"])


def test_a_pipe_gets_csv_and_stderr_gets_the_rest(cli, source):
    outcome = cli("itemsets", source, "--min-support", "50%")
    assert list(csv.reader(io.StringIO(outcome.stdout))) == [
        ["itemset", "size", "count", "support"],
        ['["A"]', "1", "3", "0.75"],
        ['["B"]', "1", "2", "0.5"],
        ['["A","B"]', "2", "2", "0.5"],
    ]
    assert "level 2: 1 candidates, 1 frequent" in outcome.stderr
    assert "3 itemsets from 4 baskets" in outcome.stderr


def test_a_profile_describes_the_data_wherever_its_table_goes(cli, source, tmp_path):
    remark = "4 baskets and 3 items"
    piped = cli("profile", source)
    assert remark in piped.stderr
    assert piped.stdout.startswith("support,")
    assert remark in cli("profile", source, "-o", tmp_path / "ladder.csv").stderr
    assert remark not in cli("profile", source, "--format", "table").stderr
    assert cli("profile", source, "-q").stderr == ""


def test_quiet_and_show_sql(cli, source):
    assert cli("rules", source, "--min-count", 2, "-q").stderr == ""
    assert "GROUP BY" in cli("rules", source, "--min-count", 2, "-q", "--show-sql").stderr


def test_an_empty_result_is_a_success_with_a_hint(cli, source):
    outcome = cli("itemsets", source, "--min-support", 1)
    assert outcome.stdout == "itemset,size,count,support\n"
    assert "lower --min-support" in outcome.stderr


def test_the_table_shows_items_as_they_are(cli, long_csv):
    items = ["O'Neil", '12" pan', "[x]", "[red]", "{{ x }}", "<b>", ":smile:", "a,b", "\x1b[2Jx"]
    shown = cli("itemsets", long_csv([items]), "--min-count", 1, "--format", "table").stdout
    for item in [*items[:-2], '"a,b"', r"\x1b[2Jx", "and 491 more"]:
        assert item in shown
    assert "\x1b" not in shown


def test_files_stats_and_tables(cli, source, tmp_path):
    out, stats, database = (tmp_path / name for name in ("r.jsonl", "stats.json", "db.duckdb"))
    table = ["--to-table", "rules", "--database", database]
    asked = ["rules", source, "--min-count", 2, "--measure", "jaccard", "--measure", "phi"]
    assert cli(*asked, "-o", out, "--stats", stats, *table).stdout == ""
    assert list(json.loads(out.read_text().splitlines()[0]))[-2:] == ["jaccard", "phi"]
    assert json.loads(stats.read_text()).items() >= {"baskets": 4, "exact": True}.items()
    assert "--replace" in cli(*asked, *table, status=2).stderr
    cli(*asked, "--min-confidence", 1, *table, "--replace")
    assert len(duckdb.connect(database).table("rules")) == 1


def test_a_table_goes_into_the_source_database(cli, source, tmp_path):
    database = tmp_path / "shop.duckdb"
    with duckdb.connect(database) as connection:
        connection.read_csv(str(source)).to_table("sales")
    cli("itemsets", database, "--table", "sales", "--min-count", 2, "--to-table", "itemsets")
    assert len(duckdb.connect(database).table("itemsets")) == 3


@pytest.mark.parametrize(
    ("mistake", "remedy"),
    [
        ("--min-support 10", "--min-support 10%; for a number of baskets, --min-count 10"),
        ("--min-support -1", "--min-count"),
        ("--min-count 1.5", "whole number"),
        ("--min-count 1 --min-support 1%", "not both"),
        ("--min-count 1 --min-confidence 80", "--min-confidence 80%"),
        ("--min-count 1 --basket basket --item itme", "Did you mean 'item'?"),
        ("--min-count 1 --measure jacard", "Did you mean 'jaccard'?"),
        ("--min-count 1 --memory-limit lots", "such as 500MB"),
        ("--min-count 1 -o rules.txt", "--format csv"),
        ("--min-count 1 -o rules.xls", ".xlsx"),
        ("--min-count 1 -o nowhere/rules.csv", "Create it first"),
        ("--min-count 1 --to-table rules", "--database"),
    ],
)
def test_errors_name_the_remedy(cli, source, mistake, remedy):
    outcome = cli("rules", source, *mistake.split(), status=2)
    assert remedy in outcome.stderr
    assert outcome.stdout == ""


def test_a_missing_file(cli, tmp_path):
    assert "sales.csv" in cli("rules", tmp_path / "sales.csv", "--min-count", 1, status=2).stderr


@pytest.mark.parametrize("flag", ["-o", "--stats"])
def test_no_output_replaces_the_input(cli, source, flag):
    before = source.read_bytes()
    for named in (source, source.with_name("*.csv")):
        assert "is an input" in cli("rules", named, "--min-count", 1, flag, source, status=2).stderr
    assert source.read_bytes() == before


def test_a_limit_exits_with_3(cli, long_csv):
    twins = long_csv([range(40)] * 2)
    assert "--max-length 7" in cli("itemsets", twins, "--min-count", 2, status=3).stderr


def test_generated_baskets_can_be_mined(cli, tmp_path):
    path = tmp_path / "quest.parquet"
    cli("generate", "--baskets", 200, "--items", 30, "--basket-size", 4, "-o", path)
    rows = duckdb.read_parquet(str(path)).aggregate("list(item)", "basket").fetchall()
    found = json.loads(cli("itemsets", path, "--min-count", 4, "--format", "json").stdout)
    expected = oracle.itemsets([basket for (basket,) in rows], 4)
    assert {tuple(row["itemset"]): row["count"] for row in found} == expected


@pytest.mark.parametrize("command", ["itemsets", "rules", "generate"])
def test_help_has_examples(cli, command):
    assert f"fimsql {command} " in cli(command, "--help").stdout.partition("Examples:")[2]


def test_a_second_source_gets_advice(cli):
    assert "--baskets" in cli("recommend", "rules.parquet", "carts.csv", status=2).stderr
    assert "quote a pattern" in cli("report", "a.csv", "b.csv", status=2).stderr


def test_records_are_not_first_taken_for_a_long_table(cli, tmp_path):
    (tmp_path / "bank.csv").write_text(
        "age,job,town,loan,y\n30,cook,Ely,car,no\n41,vet,Rye,home,no\n"
    )
    advice = cli("rules", tmp_path / "bank.csv", status=2).stderr.splitlines()
    assert advice[3].endswith("--layout categorical")


def test_the_guard_offers_no_length_too_short_for_a_rule(cli, long_csv):
    arguments = [long_csv([list("abcde")]), "--min-count", 1, "--max-results", 6]
    assert "--max-length 1" in cli("itemsets", *arguments, status=3).stderr
    assert "--max-length" not in cli("rules", *arguments, status=3).stderr


def test_a_table_goes_down_a_pipe_in_a_windows_code_page(long_csv):
    command = [Path(sys.executable).with_name("fimsql"), "rules", long_csv([["é", "茶"]])]
    printed = subprocess.check_output(
        [*command, "--min-count", "1", "--format", "table", "--rows", "1"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )
    assert all(
        part in printed.decode("cp1252") for part in ("é", "->", "\\u8336", "... and 1 more")
    )


def test_a_quoted_pattern_is_ours_to_expand_on_windows(monkeypatch):
    asked = {}
    monkeypatch.setattr("fimsql.cli.app", lambda **options: asked.update(options))
    monkeypatch.setattr("sys.stdout", io.StringIO())
    fimsql.cli.main()
    assert asked["windows_expand_args"] is False
