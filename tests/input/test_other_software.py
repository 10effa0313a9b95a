"""What pandas, SciPy, Excel, table formats and DuckDB itself do with a source."""

import bz2
import gzip
import json
import lzma
from decimal import Decimal

import duckdb
import numpy as np
import openpyxl
import pandas as pd
import pytest
from scipy import sparse
from xopen import xopen

import fimsql
from tests import oracle

LONG = pd.DataFrame({"order": [1, 1, 2], "product": ["tea", "jam", "tea"]})
BASKETS = [["jam", "tea"], ["tea"]]
MARKERS = {
    "Delta": "_delta_log/00000000000000000000.json",
    "Iceberg": "metadata/v1.metadata.json",
    "Hudi": ".hoodie/hoodie.properties",
}


def items(source, **options):
    return oracle.counts_of(fimsql.frequent_itemsets(source, min_count=1, max_length=1, **options))


@pytest.mark.parametrize("name", MARKERS)
@pytest.mark.parametrize("source", ["", "/**/*.parquet", "/data/day=1"])
def test_a_table_with_a_log_is_refused_by_name(write, tmp_path, cli, name, source):
    write("{}", f"sales/{MARKERS[name]}")
    write(LONG.to_parquet(), "sales/data/day=1/part-0.parquet")
    assert f"{name} table" in cli("itemsets", f"{tmp_path}/sales{source}", status=2).stderr


@pytest.mark.parametrize(
    ("usual", "late", "expected"),
    [
        (7, "007", ["7", "007"]),
        (7, "85123A", ["7", "85123A"]),
        (7, 7.5, [7, 7.5]),
        (7, 2**70, ["7", str(2**70)]),
        (Decimal("1.5"), Decimal("123456.125"), [Decimal("1.5"), Decimal("123456.125")]),
        ([7], ["007", float("nan")], ["7", "007"]),
        ((7,), np.array([2**40]), [7, 2**40]),
    ],
)
def test_an_object_column_is_typed_by_all_its_values(usual, late, expected):
    cells = pd.Series([*[usual] * 5001, late, usual, None], dtype=object)
    frame = pd.DataFrame({"basket": range(len(cells)), "item": cells})
    assert items(frame) == {(expected[0],): 5002, (expected[1],): 1}
    assert frame["item"].dtype == object and frame["item"][0] == usual


def test_columns_that_duckdb_has_no_type_for(read):
    frame = LONG.assign(
        month=pd.PeriodIndex(["2026-01", "2026-01", "2026-02"], freq="M"),
        size=pd.cut([1, 1, 9], [0, 5, 10]),
        span=pd.interval_range(0, 3),
        odd=[1j, 2j, 3j],
    )
    assert read(frame) == BASKETS
    found = fimsql.frequent_itemsets(frame, by="month", top=1).head()
    assert [row["month"] for row in found] == ["2026-01", "2026-02"]
    assert items(frame[["size"]], layout="categorical") == {
        ("size=(0, 5]",): 2,
        ("size=(5, 10]",): 1,
    }


@pytest.mark.parametrize("kind", [sparse.csr_matrix, sparse.coo_array, sparse.lil_matrix])
def test_a_sparse_matrix(read, kind):
    assert read(kind(np.array([[1, 0, 3], [0, 0, 0], [1, 0, 0]]))) == [[], [0], [0, 2]]


@pytest.mark.parametrize("column", ["itemsets", "antecedents"])
def test_mlxtends_results_are_known_for_what_they_are(column):
    frame = pd.DataFrame({"support": [0.5, 0.25], column: [frozenset("a"), frozenset("ab")]})
    with pytest.raises(fimsql.InputError, match="from mlxtend"):
        fimsql.association_rules(frame)


@pytest.mark.parametrize("folder", ["product=all/sales/store=007", "sales/product=all/store=007"])
def test_a_folder_never_overrules_a_column(write, tmp_path, folder):
    write(LONG.to_parquet(), f"{folder}/part-0.parquet")
    write(LONG.to_parquet(), f"{folder.replace('007', '7')}/part-0.parquet")
    found = fimsql.frequent_itemsets(next(tmp_path.rglob("sales")), by="store", min_count=2).head()
    assert [(row["store"], row["itemset"]) for row in found] == [("007", ["tea"]), ("7", ["tea"])]


@pytest.mark.parametrize("collation", ["NOCASE", "NOACCENT", "NOCASE.NOACCENT"])
def test_a_collation_merges_no_items(collation):
    connection = duckdb.connect()
    connection.execute(f"CREATE TABLE sales (basket INTEGER, item VARCHAR COLLATE {collation})")
    connection.execute("INSERT INTO sales VALUES (1, 'e'), (2, 'E'), (3, 'é'), (3, 'e')")
    expected = {("e",): 2, ("E",): 1, ("é",): 1}
    assert items(None, connection=connection, table="sales") == expected
    assert items(connection.table("sales"), connection=connection) == expected
    assert items(None, connection=connection, query="SELECT [item] AS items FROM sales") == expected
    query = fimsql.itemsets_sql(
        table="sales", basket="basket", item="item", min_count=1, max_length=1
    )
    assert {tuple(row[0]): row[2] for row in connection.sql(query).fetchall()} == expected


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_read_only_by_name(read, tmp_path, state):
    workbook, path = openpyxl.Workbook(), tmp_path / "book.xlsx"
    workbook.active.append(["tea", "jam"])
    workbook.active.append(["tea"])
    old = workbook.create_sheet("Old", 0)
    old.append(["order", "item"])
    old.append([1, "stale"])
    old.sheet_state, workbook.active = state, 1
    workbook.save(path)
    assert read(path, layout="baskets") == BASKETS
    assert read(path, table="Old") == [["stale"]]


@pytest.mark.parametrize("settings", ["", "SET threads = 1;", "SET allowed_configs = ['threads'];"])
def test_a_connection_whose_settings_are_locked(settings):
    baskets = oracle.random_baskets(3, baskets=2000, items=80)
    connection = duckdb.connect()
    connection.execute(f"{settings} SET lock_configuration = true")
    found = fimsql.frequent_itemsets(baskets, connection=connection, min_count=5)
    assert oracle.counts_of(found) == oracle.itemsets(baskets, 5)


@pytest.mark.parametrize("name", ["a.csv.gz", "a.csv.bz2", "a.csv"])
@pytest.mark.parametrize(
    "pack",
    [
        lambda b: bz2.compress(b, 1),
        lambda b: bz2.compress(b, 6),
        gzip.compress,
        lzma.compress,
        bytes,
    ],
)
def test_a_file_is_unpacked_whatever_its_name(read, write, name, pack):
    assert read(write(pack(LONG.to_csv(index=False).encode()), name)) == BASKETS


def test_zstd_and_a_damaged_archive(read, write, tmp_path):
    with xopen(tmp_path / "a.csv.zst", "w", threads=0) as file:
        file.write(LONG.to_csv(index=False))
    assert read(tmp_path) == BASKETS
    with pytest.raises(fimsql.InputError, match="damaged"):
        read(write(gzip.compress(b"a,b\n" * 99)[:-9]))


def test_a_json_document_of_any_size(write):
    orders = [{"id": n, "note": "x" * 1200, "items": ["tea"]} for n in range(30_000)]
    assert items(write(json.dumps({"orders": orders}), "a.json")) == {("tea",): 30_000}


@pytest.mark.parametrize(("yes", "no"), [("1", "0"), (" TRUE", " FALSE"), ("1.00E+00", "")])
def test_thousands_of_one_hot_columns(read, write, yes, no):
    rows = [[f"p{n}" for n in range(3000)], [yes, *[no] * 2998, yes], [no, yes, *[no] * 2998]]
    assert read(write("\n".join(map(",".join, rows)))) == [["p0", "p2999"], ["p1"]]
