"""A Delta table is read as its log says."""

import pyarrow as pa
import pytest
from deltalake import DeltaTable, write_deltalake

import fimsql
from tests import oracle
from tests.baskets import in_stores

NORTH, SOUTH = oracle.random_baskets(1), oracle.random_baskets(2)


@pytest.fixture
def table(tmp_path):
    folder = tmp_path / "my sales"
    write_deltalake(folder, in_stores(North=SOUTH), partition_by="store")
    write_deltalake(folder, in_stores(North=NORTH, South=SOUTH), mode="overwrite")
    DeltaTable(folder).delete("store = 'South' AND basket >= 20")
    return folder


def test_overwritten_and_deleted_rows_are_gone(table):
    found = fimsql.frequent_itemsets(table, by="store", min_count=4)
    for name, baskets in (("North", NORTH), ("South", SOUTH[:20])):
        counts = {tuple(row["itemset"]): row["count"] for row in found if row["store"] == name}
        assert counts == oracle.itemsets(baskets, 4)


def test_a_condition_and_a_field_of_a_record(tmp_path):
    rows = [
        {"Order": n, "Line": {"sku": item}, "n": n} for n, each in enumerate(NORTH) for item in each
    ]
    write_deltalake(tmp_path, pa.Table.from_pylist(rows))
    found = fimsql.frequent_itemsets(
        tmp_path, basket="Order", item="Line.sku", where="n < 30", min_count=3
    )
    assert oracle.counts_of(found) == oracle.itemsets(NORTH[:30], 3)


def test_no_output_goes_into_the_table(table, cli):
    part = next(table.rglob("*.parquet"))
    for target in (part, table / "rules.parquet"):
        outcome = cli("rules", table, "--by", "store", "-o", target, status=2)
        assert "inside a table that this run read" in outcome.stderr


def test_a_table_that_lacks_a_file_says_so(table):
    for part in table.rglob("*.parquet"):
        part.unlink()
    with pytest.raises(fimsql.InputError, match="Cannot read"):
        fimsql.frequent_itemsets(table, min_count=4)
