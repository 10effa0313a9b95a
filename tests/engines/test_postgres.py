"""PostgreSQL as a source and as a destination, against a real server."""

import secrets
import subprocess
import sys
import time
import traceback
from decimal import Decimal
from pathlib import Path
from uuid import UUID

import adbc_driver_postgresql.dbapi as driver
import adbc_driver_sqlite.dbapi as sqlite
import duckdb
import pytest

import fimsql
from tests import oracle
from tests import postgres as local
from tests.baskets import in_rows

BASKETS = [[item + 10 for item in basket] for basket in oracle.random_baskets(1)]
FIMSQL = Path(sys.executable).with_name("fimsql")


@pytest.fixture(scope="module")
def postgres():
    if not local.programs():
        pytest.skip("PostgreSQL is not installed. On Debian: apt-get install postgresql")
    with local.server() as url:
        yield url


def run(url, *statements):
    """Return the last statement's rows."""
    with driver.connect(url, autocommit=True) as connection, connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
        return cursor.fetchall() if cursor.description else None


@pytest.fixture
def url(postgres):
    """A new database with the table `sales`."""
    name = f"shop_{secrets.token_hex(4)}"
    run(postgres, f"CREATE DATABASE {name}")
    url = f"{postgres.rpartition('/')[0]}/{name}"
    with driver.connect(url, autocommit=True) as connection, connection.cursor() as cursor:
        cursor.adbc_ingest("sales", in_rows(BASKETS))
    return url


@pytest.mark.parametrize(
    ("id_of", "array", "parse"),
    [
        ("{}::integer", "integer[]", int),
        ("{}::numeric(20, 0) + 10000000000000000", "numeric[]", Decimal),
        ("{}::numeric(9, 2) * 0.25", "numeric[]", Decimal),
        ("md5({}::text)::uuid", "uuid[]", UUID),
        ("'é \"a\", {{' || {}", "text[]", str),
    ],
)
def test_there_and_back_equals_parquet(url, cli, tmp_path, id_of, array, parse):
    ids = f"""{id_of.format("basket")} AS "OrderId", {id_of.format("item")} AS "Sku" """
    run(url, 'CREATE SCHEMA "Shop"', f'CREATE TABLE "Shop"."Sales" AS SELECT {ids} FROM sales')
    duckdb.from_arrow(in_rows(BASKETS)).select(ids).write_parquet(str(tmp_path / "in.parquet"))
    asked = ["--basket", "OrderId", "--item", "Sku", "--min-count", 4]
    cli("rules", url, "--table", "Shop.Sales", *asked, "--to-table", "Shop.Rules")
    expected = list(
        fimsql.association_rules(tmp_path / "in.parquet", basket="OrderId", item="Sku", min_count=4)
    )
    stored = run(
        url,
        "SELECT antecedent::text[], consequent::text[], count, lift, conviction "
        'FROM "Shop"."Rules"',
    )
    assert len(expected) > 50
    assert [([*map(parse, x)], [*map(parse, y)], *rest) for x, y, *rest in stored] == [
        (r["antecedent"], r["consequent"], r["count"], r["lift"], r["conviction"]) for r in expected
    ]
    assert run(url, 'SELECT pg_typeof(antecedent)::text FROM "Shop"."Rules" LIMIT 1') == [(array,)]
    assert list(fimsql.load(url, table="shop.rules")) == expected


def test_values_that_postgresql_holds_equal_are_equal(url):
    rows = "(1, 1.0, 'a'::char(3), '1.50'::money), (2, 1.00, 'a', '2.25'), (3, 'NaN', 'b', '1')"
    query = f"SELECT * FROM (VALUES {rows}) AS t (basket, item, store, price);"
    found = fimsql.frequent_itemsets(url, query=query, min_count=1, by="store", value="price")
    assert [(r["store"], r["itemset"], r["count"], r["value"]) for r in found] == [
        ("a", [1], 2, 3.75)
    ]


@pytest.mark.parametrize("type", ["date", "timestamp", "timestamptz"])
def test_an_infinite_date_keeps_its_order(url, type):
    days = f"(ARRAY['infinity', '-infinity', '2030-01-01', NULL])[1 + basket % 4]::{type}"
    asked = {"basket": "basket", "item": "item", "where": "until > '2026-01-01'", "min_count": 3}
    found = fimsql.frequent_itemsets(url, query=f"SELECT *, {days} AS until FROM sales", **asked)
    assert oracle.counts_of(found) == oracle.itemsets(BASKETS[::2], 3)


def test_only_the_needed_columns_are_fetched_in_full(url, caplog):
    run(url, "CREATE VIEW wide AS SELECT *, 'x' AS note, basket % 2 AS odd FROM sales")
    caplog.set_level("DEBUG", "fimsql.sql")
    found = fimsql.frequent_itemsets(
        url, table="wide", basket="basket", item="item", where="odd = 1", min_count=3
    )
    assert oracle.counts_of(found) == oracle.itemsets(BASKETS[1::2], 3)
    [whole] = [m for m in caplog.messages if '"wide" source' in m and "LIMIT" not in m]
    assert "odd" in whole and "note" not in whole


@pytest.mark.parametrize(
    "source",
    [["--table", "sales"], ["--table", "recent"], ["--query", "SELECT * FROM all_sales()"]],
)
def test_a_table_that_was_read_is_not_replaced(url, cli, source):
    run(
        url,
        "CREATE VIEW recent AS SELECT * FROM sales",
        "CREATE FUNCTION all_sales() RETURNS SETOF sales LANGUAGE plpgsql "
        "AS 'BEGIN RETURN QUERY SELECT * FROM sales; END'",
    )
    elsewhere = ["--database", url.replace("127.0.0.1", "localhost")]
    asked = ["--min-count", 5, "--to-table", "public.SALES", "--replace", *elsewhere]
    assert "is an input of this run" in cli("rules", url, *source, *asked, status=2).stderr
    assert run(url, "SELECT count(*) FROM sales") == [(len(in_rows(BASKETS)),)]


def test_replacing_keeps_views_and_needs_asking(url, cli):
    asked = ["rules", url, "--table", "sales", "--to-table", "rules"]
    cli(*asked, "--min-count", 5)
    run(url, "CREATE VIEW strong AS SELECT * FROM rules")
    assert "add --replace" in cli(*asked, "--min-count", 9, status=2).stderr
    cli(*asked, "--min-count", 9, "--replace")
    expected = [(len(oracle.rules(BASKETS, 9)),)]
    assert run(url, "SELECT count(*) FROM strong") == expected
    other_columns = [*asked, "--min-count", 5, "--measure", "phi", "--replace"]
    assert "view strong depends on table rules" in cli(*other_columns, status=2).stderr
    assert run(url, "SELECT count(*) FROM strong") == expected
    run(url, "DROP VIEW strong")
    cli(*other_columns)
    assert run(url, "SELECT count(phi) > 0 FROM rules") == [(True,)]


def test_a_run_that_is_killed_while_writing_leaves_the_old_table(url, cli):
    asked = ["rules", url, "--table", "sales", "--to-table", "rules", "--replace"]
    cli(*asked, "--min-count", 9)
    before = run(url, "SELECT * FROM rules")
    # The old rows are deleted by the time that this holds up the new ones.
    run(
        url,
        "CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql "
        "AS 'BEGIN PERFORM pg_sleep(2); RETURN NULL; END'",
        "CREATE TRIGGER slow AFTER INSERT ON rules EXECUTE FUNCTION slow()",
    )
    with subprocess.Popen([FIMSQL, *asked, "--min-count", "3", "-q"]) as process:
        while not run(url, "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'"):
            assert process.poll() is None
            time.sleep(0.02)
        process.kill()
    assert run(url, "BEGIN", "LOCK rules", "SELECT * FROM rules") == before
    assert run(url, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'") == [(2,)]


def test_libpqs_password_file_and_variables_work(url, monkeypatch, tmp_path):
    address, _, database = url.partition("@")[2].partition("/")
    expected = oracle.itemsets(BASKETS, 5)
    (passwords := tmp_path / "pgpass").write_text(f"{address}:*:analyst:{local.PASSWORD}\n")
    passwords.chmod(0o600)
    monkeypatch.setenv("PGPASSFILE", str(passwords))
    found = fimsql.frequent_itemsets(f"postgres://analyst@{address}/{database}", min_count=5)
    assert oracle.counts_of(found) == expected
    monkeypatch.delenv("PGPASSFILE")
    host, port = address.split(":")
    settings = {"HOST": host, "PORT": port, "USER": "analyst", "PASSWORD": local.PASSWORD}
    for name, value in (settings | {"DATABASE": database}).items():
        monkeypatch.setenv(f"PG{name}", value)
    assert oracle.counts_of(fimsql.frequent_itemsets("postgresql://", min_count=5)) == expected


@pytest.mark.parametrize(
    "password",
    [
        "wrong-HIDE",
        "HIDE@HIDE",
        "HIDE/HIDE",
        "HIDE%zzHIDE",
        "HIDE HIDE",
        "HIDE#HIDE",
        "HI&HIDE=HIDE",
    ],
)
@pytest.mark.parametrize(
    "form", ["analyst:{password}@{address}", "analyst@{address}?password={password}"]
)
def test_no_password_is_shown(url, cli, form, password):
    wrong = "postgresql://" + form.format(password=password, address=url.partition("@")[2])
    with pytest.raises(fimsql.FimsqlError) as raised:
        fimsql.frequent_itemsets(wrong)
    shown = "".join(traceback.format_exception(raised.value))
    shown += cli("rules", wrong, "--show-sql", status=2).stderr
    shown += cli("rules", url, "--to-table", "rules", "--database", wrong, status=2).stderr
    shown += cli("rules", url, wrong, status=2).stderr
    shown += cli(wrong, "rules", status=2).stderr
    for mistyped in (
        f"jdbc:{wrong}",
        wrong.replace("//", "/"),
        wrong.replace("postgresql", "postgre"),
    ):
        shown += cli("rules", mistyped, status=2).stderr
    shown += cli("rules", url, "-o", wrong, status=2).stderr
    assert "HIDE" not in shown and local.PASSWORD not in shown


def test_a_command_that_is_offered_has_no_password(url, cli):
    outcome = cli(
        "rules", url, "--query", "SELECT basket AS a, item AS b, item AS c FROM sales", status=2
    )
    assert "fimsql rules postgresql://***@" in outcome.stderr
    assert local.PASSWORD not in outcome.stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"table": "sale"}, "Did you mean 'sales'"),
        ({"query": "SELECT nothing FROM sales"}, 'column "nothing" does not exist'),
        ({"query": "DELETE FROM sales RETURNING *"}, "syntax error"),
        (
            {"query": "SELECT n AS basket, 1 / (5000 - n) AS item FROM generate_series(1, 9000) n"},
            "division by zero",
        ),
    ],
)
def test_a_bad_source_says_why(url, options, message):
    with pytest.raises(fimsql.InputError, match=message):
        fimsql.frequent_itemsets(url, min_count=1, layout="long", **options)


@pytest.mark.parametrize("autocommit", [False, True])
def test_a_callers_connection_is_left_as_it_was(url, autocommit):
    with driver.connect(url, autocommit=autocommit) as connection, connection.cursor() as cursor:
        cursor.execute("CREATE TABLE pending AS SELECT * FROM sales")
        found = fimsql.frequent_itemsets(connection, table="pending", min_count=5)
        assert oracle.counts_of(found) == oracle.itemsets(BASKETS, 5)
        with pytest.raises(fimsql.OutputError, match="an input of this run"):
            found.to_table("pending" if autocommit else "sales", database=url, replace=True)
        cursor.execute("DELETE FROM pending")
    assert run(url, "SELECT to_regclass('pending') IS NOT NULL") == [(autocommit,)]


def test_any_adbc_connection_is_a_source():
    with sqlite.connect() as connection, connection.cursor() as cursor:
        cursor.adbc_ingest("Sales", in_rows(BASKETS))
        for options in ({"table": "Sales"}, {"query": "SELECT * FROM Sales"}):
            found = fimsql.frequent_itemsets(connection, min_count=5, **options)
            assert oracle.counts_of(found) == oracle.itemsets(BASKETS, 5)
