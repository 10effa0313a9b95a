"""The same baskets from every kind of source."""

import io
import json

import duckdb
import numpy as np
import openpyxl
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from fimsql.engines.duckdb.engine import DuckDBEngine
from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError, OptionError
from fimsql.input import open_table
from fimsql.options.resources import Resources

BASKETS = [["a"], ["a", "b"], ["b", "c"]]
COLUMNS = {"basket": [1, 2, 2, 3, 3], "item": ["a", "a", "b", "b", "c"]}
FRAME = pd.DataFrame(COLUMNS)
CSV = FRAME.to_csv(index=False)
ONE_HOT = pd.crosstab(FRAME["basket"], FRAME["item"])

IN_MEMORY = {
    "lists": lambda: BASKETS,
    "sets from a generator": lambda: (set(basket) for basket in BASKETS),
    "mapping": lambda: dict(zip("xyz", BASKETS, strict=True)),
    "padded array": lambda: np.array([[*basket, np.nan][:2] for basket in BASKETS], object),
    "series": lambda: pd.Series(BASKETS),
    "pandas": lambda: FRAME,
    "pandas categories": lambda: FRAME.astype("category"),
    "pandas list column": lambda: pd.DataFrame({"bought": BASKETS}),
    "pandas set column": lambda: pd.DataFrame({"items": list(map(set, BASKETS))}),
    "pandas crosstab": lambda: ONE_HOT,
    "pandas sparse": lambda: ONE_HOT.astype(bool).astype(pd.SparseDtype(bool, False)),
    "polars": lambda: pl.DataFrame(COLUMNS),
    "polars lazy": lambda: pl.LazyFrame(COLUMNS),
    "polars list column": lambda: pl.DataFrame({"items": BASKETS}),
    "arrow": lambda: pa.table(COLUMNS),
    "arrow batch": lambda: pa.record_batch(COLUMNS),
    "arrow stream": lambda: pa.table(COLUMNS).to_reader(),
    "foreign relation": lambda: database().table("sales"),
}
FILES = {
    "data.parquet": FRAME.to_parquet(),
    "odd [1]'s*.CSV": CSV,
    "item=zz/data.csv": CSV,
    "item=zz/data.parquet": FRAME.to_parquet(),
    "records.json": FRAME.to_json(orient="records"),
    "records.jsonl": FRAME.to_json(orient="records", lines=True).encode("utf-8-sig"),
    "envelope.json": json.dumps({"orders": [{"items": basket} for basket in BASKETS]}),
    "lists.json": json.dumps(BASKETS),
    "lists.jsonl": "\n".join(map(json.dumps, BASKETS)),
}


def database(path=":memory:"):
    connection = duckdb.connect(path)
    connection.from_df(FRAME).create("sales")
    return connection


@pytest.mark.parametrize("kind", IN_MEMORY)
def test_python_objects(read, kind):
    assert read(IN_MEMORY[kind]()) == BASKETS


@pytest.mark.parametrize("name", FILES)
def test_files(read, write, name):
    assert read(write(FILES[name], name)) == BASKETS


@pytest.mark.parametrize("name", ["data.parquet", "item=zz/data.csv", "records.json"])
def test_stdin(read, monkeypatch, name):
    content = FILES[name] if isinstance(FILES[name], bytes) else FILES[name].encode()
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))
    assert read("-") == BASKETS


def test_typed_items_keep_their_type(read, write):
    assert read([[1, np.int32(2)], [], [None]]) == [[], [], [1, 2]]
    assert read([[1, "a"]]) == [["1", "a"]]
    assert read(write('{"id": 1, "items": [7, "007"]}', "mixed.jsonl")) == [["007", "7"]]
    assert read(pl.DataFrame({"basket": [1.0, np.nan], "item": [5, 6]})) == [[5]]


@pytest.mark.parametrize(
    "source", [[["a"], "bc"], [{"a": 1}], [[True, False]], np.eye(3), COLUMNS, 7, ""]
)
def test_objects_that_are_not_baskets_are_refused(read, source):
    with pytest.raises(InputError):
        read(source)


def test_json_ids_that_look_like_dates_stay_text(read, write):
    assert read(write('{"basket": 1, "item": "01-02-03"}', "dates.jsonl")) == [["01-02-03"]]


def test_a_field_of_nested_json_records_can_be_the_item(read, write):
    path = write('{"order": 1, "items": [{"sku": "a", "n": 2}, {"sku": "b"}]}', "orders.jsonl")
    with pytest.raises(InputError, match=r"item='items\.sku'"):
        read(path)
    assert read(path, item="items.sku") == [["a", "b"]]


@pytest.mark.parametrize("suffix", ["parquet", "csv", "json"])
def test_folders_patterns_and_partitions(read, write, tmp_path, suffix):
    root = tmp_path / "sales"
    database().execute(f"COPY sales TO '{root}' (FORMAT {suffix}, PARTITION_BY (basket))")
    write("", "sales/_SUCCESS")
    assert read(root) == read(f"{root}/**/*.{suffix}") == BASKETS
    assert read(root, where="basket > 1") == BASKETS[1:]


def test_the_files_of_a_pattern_are_matched_by_column_name(read, write, tmp_path):
    write("basket,item\n1,a\n", "1.csv")
    write("ITEM;Basket\nb;1\n", "2.csv")
    assert read(tmp_path / "*.csv", basket="basket") == [["a", "b"]]
    write("order,item\n1,a\n", "3.csv")
    with pytest.raises(InputError, match=r"3\.csv' has the columns"):
        read(tmp_path / "*.csv")


def test_baskets_in_different_files_stay_apart(read, write):
    assert read([write("a b\n", "1.dat"), write("c\n", "2.dat")]) == [["a", "b"], ["c"]]


def test_a_workbook(read, tmp_path):
    workbook, path = openpyxl.Workbook(), tmp_path / "book.xlsx"
    workbook.active.append(["Notes on the data"])
    sheet = workbook.create_sheet("Sales")
    for row in [["Weekly sales"], [], ["Order", "Item"], [1, 7], [1.0, "007"], [], [2, 7.5]]:
        sheet.append([None, *row])
    workbook.save(path)
    assert read(path) == [["007", "7"], ["7.5"]]
    workbook.copy_worksheet(sheet)
    workbook.save(path)
    with pytest.raises(InputError, match="Pick one"):
        read(path)
    assert read(path, table="sales") == [["007", "7"], ["7.5"]]


def test_a_duckdb_file(read, tmp_path):
    path = tmp_path / "shop.db"
    database(path).close()
    before = path.read_bytes()
    assert read(path) == read(path, table="main.SALES") == BASKETS
    assert read(path, query="FROM sales WHERE basket < 3; -- early") == BASKETS[:2]
    with pytest.raises(InputError, match="Did you mean 'sales'"):
        read(path, table="sale")
    with pytest.raises(OptionError, match="one SELECT"):
        read(path, query="DROP TABLE sales")
    assert path.read_bytes() == before


def test_a_url_is_fetched_by_duckdb(read, write):
    assert read(write(CSV.encode("utf-16")).as_uri()) == BASKETS


@pytest.mark.parametrize("name", ["data.csv", "data.parquet"])
def test_a_url_without_httpfs_says_how_to_install_it(read, tmp_path, name):
    config = {"extension_directory": str(tmp_path), "autoinstall_known_extensions": False}
    with pytest.raises(InputError, match="install_extension"):
        read(f"https://example.invalid/{name}", connection=duckdb.connect(config=config))


def test_a_missing_or_damaged_file_is_named(read, write):
    with pytest.raises(InputError, match=r"Did you mean 'data\.csv'"):
        read(write(CSV).with_name("dta.csv"))
    with pytest.raises(InputError, match=r"bad\.parquet"):
        read(write("no", "bad.parquet"))
    with pytest.raises(InputError, match="line 2"):
        read(write('{"items": ["a"]}\n{"items": [}\n', "bad.jsonl"))


def test_open_table_gives_the_columns_as_they_are(write):
    with Scratch(DuckDBEngine(Resources())) as scratch:
        table, opened = open_table(scratch, write("child;parent\n007;tea\n"))
        assert [column.title for column in opened.columns] == ["child", "parent"]
        assert scratch.engine.run(f"FROM {table}") == [("007", "tea")]
