"""Make a demo warehouse whose table `sales` holds the shop sample."""

import argparse
from pathlib import Path

import duckdb

SHOP = Path(__file__).resolve().parents[2] / "datasets" / "shop.csv"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("warehouse", type=Path, help="the DuckDB file to make")
    warehouse = parser.parse_args().warehouse
    if warehouse.exists():
        parser.error(f"{warehouse} exists. Name a new file.")
    with duckdb.connect(warehouse) as connection:
        connection.execute("CREATE TABLE sales AS FROM read_csv(?)", [str(SHOP)])


if __name__ == "__main__":
    main()
