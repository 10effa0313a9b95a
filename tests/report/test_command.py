"""`fimsql report`: its sources, its refusals, and what it leaves behind."""

import sys
import tomllib
from pathlib import Path

import duckdb
import matplotlib
import pytest
import typer

import fimsql
from fimsql.cli import app
from tests.report.pages import Page, report_of

BASKETS = ["AB", "AB", "A", "C"]
RULES = {(None, ("A",), ("B",)), (None, ("B",), ("A",))}


@pytest.fixture
def source(long_csv, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return long_csv(BASKETS)


@pytest.mark.parametrize("saved", [None, "itemsets", "rules"])
def test_any_source(cli, source, saved):
    if saved:
        cli(saved, source, "--min-count", 2, "-o", source := "saved.json")
    outcome = cli("report", source, "--heading", "Spring", *["--min-count", 2] * (not saved))
    assert outcome.stdout == ""
    assert "Wrote report.html" in outcome.stderr
    page = Page(Path("report.html"))
    assert page.rules().keys() == RULES
    assert page.text.startswith("Spring")


def test_it_takes_what_rules_takes():
    commands = typer.main.get_command(app).commands
    rules, report = ({one.name for one in commands[name].params} for name in ("rules", "report"))
    assert rules - report == {"format", "rows", "to_table", "database", "replace", "stats"}


@pytest.mark.parametrize(
    ("mistake", "remedy"),
    [
        ("-o rules.csv", "End the name in .html"),
        ("-o nowhere/report.html", "Create it first"),
        ("-o baskets.csv", "is an input"),
        ("--max-rules 1000000", "CSV or Parquet"),
    ],
)
def test_mistakes_are_refused_before_mining(cli, source, mistake, remedy):
    [message] = cli("report", source, *mistake.split(), status=2).stderr.splitlines()
    assert remedy in message


def test_a_missing_extra_is_refused_before_mining(cli, source, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    [message] = cli("report", source, status=2).stderr.splitlines()
    assert 'pip install ".[plot]"' in message


def test_saved_rules_cannot_be_mined_again(cli, source):
    cli("rules", source, "-o", "rules.csv")
    refusal = cli("report", "rules.csv", "--min-lift", 2, status=2).stderr
    assert "--min-lift was settled" in refusal


def test_an_input_behind_a_link_is_not_replaced(source):
    Path("report.html").symlink_to(source)
    with pytest.raises(fimsql.OutputError, match="is an input"):
        fimsql.association_rules(source).report("report.html")


def test_the_callers_connection_and_settings_stay_as_they_were(source, tmp_path):
    connection = duckdb.connect()
    with matplotlib.rc_context({"text.usetex": True, "svg.fonttype": "path"}):
        settings = matplotlib.rcParams.copy()
        page = report_of(fimsql.frequent_itemsets(source, connection=connection), tmp_path)
        assert matplotlib.rcParams.copy() == settings
    assert "Confidence</text>" in page.source
    assert connection.sql("SHOW ALL TABLES").fetchall() == []


def test_the_wheel_gets_the_pages_files():
    package = Path(fimsql.__file__).parent
    project = tomllib.loads((package.parent / "pyproject.toml").read_text())
    patterns = ["*.py", *project["tool"]["setuptools"]["package-data"]["fimsql.report"]]
    for file in (package / "report").glob("*.*"):
        assert any(map(file.match, patterns)), file.name
