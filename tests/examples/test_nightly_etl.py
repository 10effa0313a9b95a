"""The nightly step, run from a shell as its README says."""

import csv
import subprocess
import sys
from collections import defaultdict
from datetime import date
from pathlib import Path

import duckdb
import pytest

from tests import oracle

ROOT = Path(__file__).parents[2]
JUNE, DECEMBER = date(2025, 6, 30), date(2025, 12, 31)


def run(script, *arguments, status=0):
    command = [sys.executable, ROOT / "examples/nightly_etl" / script, *map(str, arguments)]
    outcome = subprocess.run(command, capture_output=True, text=True)
    assert outcome.returncode == status, outcome.stderr
    assert "Traceback" not in outcome.stderr
    return outcome


@pytest.fixture
def warehouse(tmp_path):
    run("make_warehouse.py", tmp_path / "warehouse.duckdb")
    return tmp_path / "warehouse.duckdb"


def contents(warehouse):
    with duckdb.connect(warehouse, read_only=True) as connection:
        names = [name for (name,) in connection.sql("SHOW TABLES").fetchall()]
        return {name: sorted(connection.table(name).fetchall()) for name in names}


def baskets_up_to(run_date):
    orders = defaultdict(list)
    with (ROOT / "datasets/shop.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            if 0 <= (run_date - date.fromisoformat(row["date"])).days < 90:
                orders[row["order_id"]].append(row["product"])
    return list(orders.values())


def expected(support_by_date):
    rules, runs = [], []
    for run_date, support in support_by_date.items():
        baskets = baskets_up_to(run_date)
        n = len(baskets)
        min_count = next(count for count in range(1, n + 1) if count / n >= support)
        found = oracle.rules(baskets, min_count)
        runs.append((run_date, n, min_count, len(found)))
        rules += [
            (run_date, [*x], [*y], both, both / n, both / with_x, n * both / (with_x * with_y))
            for (x, y), (both, with_x, with_y) in found.items()
        ]
    return {"rules": sorted(rules), "rule_runs": sorted(runs)}


def test_a_rerun_replaces_only_its_own_date(warehouse):
    sales = contents(warehouse)
    run("mine_rules.py", warehouse, JUNE)
    first_night = contents(warehouse)
    assert first_night == sales | expected({JUNE: 0.02})
    assert first_night["rules"]

    run("mine_rules.py", warehouse, JUNE)
    assert contents(warehouse) == first_night

    run("mine_rules.py", warehouse, DECEMBER)
    run("mine_rules.py", warehouse, JUNE, "--min-support", "3%")
    assert contents(warehouse) == sales | expected({JUNE: 0.03, DECEMBER: 0.02})

    run("mine_rules.py", warehouse, JUNE, "--min-support", "90%")
    assert contents(warehouse) == sales | expected({JUNE: 0.9, DECEMBER: 0.02})


def fails_and_changes_nothing(warehouse, *arguments):
    before = contents(warehouse)
    message = run("mine_rules.py", warehouse, *arguments, status=1).stderr
    assert contents(warehouse) == before
    return message


def test_a_failure_leaves_the_warehouse_as_it_was(warehouse):
    assert "max_results" in fails_and_changes_nothing(warehouse, JUNE, "--max-results", 60)
    run("mine_rules.py", warehouse, JUNE)
    assert "max_results" in fails_and_changes_nothing(warehouse, JUNE, "--max-results", 60)
    assert "Load them" in fails_and_changes_nothing(warehouse, "2026-01-01")

    # This fails the very last statement, when the date's rules have been replaced.
    with duckdb.connect(warehouse) as connection:
        connection.execute("ALTER TABLE rule_runs DROP COLUMN min_count")
    assert "rule_runs" in fails_and_changes_nothing(warehouse, JUNE, "--min-support", "3%")


def test_a_wrong_file_is_neither_made_nor_overwritten(warehouse):
    assert "exists" in run("make_warehouse.py", warehouse, status=2).stderr
    mistyped = warehouse.with_name("werehouse.duckdb")
    run("mine_rules.py", mistyped, JUNE, status=2)
    assert not mistyped.exists()
