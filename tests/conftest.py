import csv
import os
from shutil import which

import duckdb
import pytest
from typer.testing import CliRunner

from fimsql.cli import app


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail a test that would be skipped.")


def pytest_collection_modifyitems(items):
    for item in items:
        for fixture, marker in (
            ("java", "spark"),
            ("browser", "browser"),
            ("postgres", "postgres"),
        ):
            if fixture in item.fixturenames:
                item.add_marker(marker)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", report.longrepr[2]
    return report


@pytest.fixture
def long_csv(tmp_path):
    """Write baskets as a CSV file of (basket, item) rows."""

    def write(baskets, name="baskets.csv"):
        with (tmp_path / name).open("w", newline="", encoding="utf-8") as file:
            rows = [(n, item) for n, basket in enumerate(baskets) for item in basket or [""]]
            csv.writer(file).writerows([("basket", "item"), *rows])
        return tmp_path / name

    return write


@pytest.fixture
def cli():
    def run(*arguments, status=0):
        outcome = CliRunner().invoke(app, [str(a) for a in arguments], catch_exceptions=False)
        assert outcome.exit_code == status, outcome.stderr
        return outcome

    return run


@pytest.fixture(params=["duckdb", pytest.param("spark", marks=pytest.mark.spark)])
def connection(request):
    if request.param == "spark":
        return request.getfixturevalue("spark")
    return duckdb.connect()


@pytest.fixture(scope="session")
def java():
    if not (which("java") or os.environ.get("JAVA_HOME")):
        pytest.skip("Spark needs Java 17, and there is no java on the PATH")


@pytest.fixture(scope="session")
def spark(java, tmp_path_factory):
    from pyspark.sql import SparkSession

    settings = {
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.ui.enabled": "false",
        "spark.sql.shuffle.partitions": "3",
        "spark.sql.warehouse.dir": str(tmp_path_factory.mktemp("warehouse")),
        # Tiny statements spend their time being compiled.
        "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=256m",
    }
    session = SparkSession.builder.master("local[2]").config(map=settings).getOrCreate()
    yield session
    session.stop()
