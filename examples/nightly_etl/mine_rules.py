"""Store the association rules of the 90 days up to a date. It is safe to run again."""

import argparse
import sys
from datetime import date, timedelta
from pathlib import Path

import duckdb

import fimsql

WINDOW = timedelta(days=90)

CREATE_TABLES = """
CREATE TABLE IF NOT EXISTS rules (
    run_date DATE NOT NULL,
    antecedent VARCHAR[] NOT NULL,
    consequent VARCHAR[] NOT NULL,
    count BIGINT NOT NULL,
    support DOUBLE NOT NULL,
    confidence DOUBLE NOT NULL,
    lift DOUBLE NOT NULL
);
CREATE TABLE IF NOT EXISTS rule_runs (
    run_date DATE PRIMARY KEY,
    baskets BIGINT NOT NULL,
    min_count BIGINT NOT NULL,
    rules BIGINT NOT NULL
);
"""
INSERT_RULES = """
INSERT INTO rules
SELECT ?, antecedent, consequent, count, support, confidence, lift
FROM mined
"""


class SalesNotLoaded(Exception):
    """The step that loads the day's sales has yet to run."""


def replace_rules(
    connection: duckdb.DuckDBPyConnection, run_date: date, min_support: str, max_results: int
) -> str:
    """Replace the rows of `run_date` in both tables, and return a summary."""
    if not connection.execute("FROM sales WHERE date >= ? LIMIT 1", [run_date]).fetchall():
        raise SalesNotLoaded(f"The sales do not reach {run_date} yet. Load them first.")
    connection.execute(CREATE_TABLES)
    connection.execute("DELETE FROM rules WHERE run_date = ?", [run_date])
    with fimsql.association_rules(
        connection=connection,
        table="sales",
        where=f"date > '{run_date - WINDOW}' AND date <= '{run_date}'",
        basket="order_id",
        item="product",
        min_support=min_support,
        min_confidence=0.5,
        max_results=max_results,
    ) as rules:
        connection.register("mined", rules.relation)
        connection.execute(INSERT_RULES, [run_date])
        connection.unregister("mined")
        connection.execute(
            "INSERT OR REPLACE INTO rule_runs VALUES (?, ?, ?, ?)",
            [run_date, rules.stats["baskets"], rules.stats["min_count"], len(rules)],
        )
        return rules.summary()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("warehouse", type=Path, help="a DuckDB file with a table `sales`")
    parser.add_argument("run_date", type=date.fromisoformat, help="such as 2025-06-30")
    parser.add_argument("--min-support", default="2%", help="a fraction or a percentage")
    parser.add_argument("--max-results", type=int, default=100_000, help="fail beyond this many")
    given = parser.parse_args()
    # DuckDB would make an empty database under a mistyped name.
    if not given.warehouse.is_file():
        parser.error(f"There is no file {given.warehouse}.")

    try:
        # Closing the connection rolls back whatever is not committed.
        with duckdb.connect(given.warehouse) as connection:
            connection.begin()
            summary = replace_rules(
                connection, given.run_date, given.min_support, given.max_results
            )
            connection.commit()
    except (SalesNotLoaded, fimsql.FimsqlError, duckdb.Error) as error:
        sys.exit(f"Error: {error}")
    print(f"{given.run_date}: {summary}")


if __name__ == "__main__":
    main()
