"""The dbt project, built in a copy as its README says."""

import csv
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import duckdb
import pytest

from tests import oracle

ROOT = Path(__file__).parents[2]
PROJECT = ROOT / "examples/dbt"

pytestmark = pytest.mark.dbt


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = tmp_path_factory.mktemp("dbt")
    shutil.copytree(ROOT / "datasets", root / "datasets")
    leftovers = shutil.ignore_patterns("target", "logs", "*.duckdb")
    project = shutil.copytree(PROJECT, root / "examples/dbt", ignore=leftovers)
    outcome = subprocess.run(
        [Path(sys.executable).with_name("dbt"), "build", "--profiles-dir", "."],
        cwd=project,
        env=os.environ | {"DO_NOT_TRACK": "1"},
        capture_output=True,
        text=True,
    )
    assert outcome.returncode == 0, outcome.stdout + outcome.stderr
    with duckdb.connect(project / "shop.duckdb", read_only=True) as connection:
        yield connection


@pytest.fixture(scope="module")
def stores():
    orders = defaultdict(lambda: defaultdict(list))
    with (ROOT / "datasets/shop.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            orders[row["store"]][row["order_id"]].append(row["product"])
    return {store: list(baskets.values()) for store, baskets in orders.items()}


def percent_of(baskets, percent):
    return -(-len(baskets) * percent // 100)


def test_the_sql_model_is_what_the_readme_writes(cli):
    [command] = re.findall(r"^fimsql (sql .*) -o ", (PROJECT / "README.md").read_text(), re.M)
    model = (PROJECT / "models/rules.sql").read_text()
    assert model == cli(*shlex.split(command)).stdout, "Run the README's fimsql command again."


def test_the_sql_model(built, stores):
    baskets = [basket for store in stores.values() for basket in store]
    expected = oracle.rules(baskets, percent_of(baskets, 1), max_length=3)
    rows = built.sql(
        "SELECT antecedent, consequent, count, antecedent_count, consequent_count FROM rules"
    ).fetchall()
    assert {(tuple(x), tuple(y)): tuple(counts) for x, y, *counts in rows} == expected
    assert len(rows) == len(expected) > 0


def test_the_python_model(built, stores):
    expected = []
    for store, baskets in stores.items():
        counts = oracle.itemsets(baskets, percent_of(baskets, 2))
        expected += [
            (store, list(itemset), count)
            for itemset, count in counts.items()
            if not any(set(itemset) < set(other) for other in counts if counts[other] == count)
        ]
    rows = built.sql("SELECT store, itemset, count FROM store_itemsets").fetchall()
    assert sorted(rows) == sorted(expected) != []
