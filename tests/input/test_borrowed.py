"""Reading on the caller's connection."""

import duckdb
import pandas as pd
import pytest

from fimsql.errors import FimsqlError
from tests.connections import state

SALES = "CREATE TABLE sales AS FROM (VALUES (1, 'a'), (1, 'b')) AS v (basket, item)"


@pytest.fixture
def shop_file(tmp_path):
    with duckdb.connect(tmp_path / "shop.duckdb") as connection:
        connection.execute(SALES)
    return tmp_path / "shop.duckdb"


@pytest.fixture
def in_transaction():
    """A connection with uncommitted work, which must survive the test with nothing added."""
    connection = duckdb.connect()
    connection.execute("BEGIN")
    connection.execute(SALES)
    before = state(connection)
    yield connection
    connection.execute("COMMIT")
    assert state(connection) == before


def test_every_source_reads_inside_a_transaction(read, write, in_transaction, shop_file):
    for source, options in [
        (None, {"table": "sales"}),
        (None, {"query": "FROM sales"}),
        (in_transaction.table("sales"), {}),
        (duckdb.connect().sql("SELECT ['a', 'b'] AS items"), {}),
        (pd.DataFrame({"basket": [1, 1], "item": ["a", "b"]}), {}),
        (write("basket,item\r\n1,a\n1,b\n"), {}),
        (shop_file, {"table": "sales"}),
        (shop_file, {"query": "FROM sales"}),
        ([["a", "b"]], {}),
    ]:
        assert read(source, connection=in_transaction, **options) == [["a", "b"]]


def test_bad_input_does_not_abort_a_transaction(read, write, in_transaction, shop_file):
    for source, options in [
        (None, {"table": "missing"}),
        (None, {"table": "sales", "item": "missing"}),
        (None, {"table": "sales", "where": "missing > 0"}),
        (None, {"table": "sales", "where": "item > 0"}),
        (None, {"table": "sales", "where": "1 +"}),
        (None, {"query": "FROM missing"}),
        (None, {"query": "SELEC"}),
        (None, {"query": "DROP TABLE sales"}),
        (shop_file, {"query": "FROM missing"}),
        (write("basket,item\n1,a,b\n"), {}),
        (write("no", "bad.parquet"), {}),
        (write("{", "bad.json"), {}),
        (write(shop_file.read_bytes()[:100], "bad.duckdb"), {}),
    ]:
        with pytest.raises(FimsqlError):
            read(source, connection=in_transaction, **options)


def test_a_read_only_database(read, write, shop_file):
    with duckdb.connect(shop_file, read_only=True) as connection:
        assert read(None, connection=connection, table="sales") == [["a", "b"]]
        assert read(shop_file, connection=connection) == [["a", "b"]]
        assert read(write("a,b\n"), connection=connection) == [["a", "b"]]
