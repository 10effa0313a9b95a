import csv

import pytest
from typer.testing import CliRunner

from fimsql.cli import app


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail a test that would be skipped.")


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
