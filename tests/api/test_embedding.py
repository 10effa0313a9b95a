"""On a caller's connection we are a guest."""

import logging
from concurrent.futures import ThreadPoolExecutor

import duckdb
import pytest

import fimsql
from fimsql.engines.duckdb.engine import DuckDBEngine
from fimsql.mining.costs import COSTS
from tests import oracle
from tests.connections import state

BASKETS = oracle.random_baskets(1, baskets=300, items=80)
RULES = oracle.rules(BASKETS, 3)
SALES = {"table": "sales", "basket": "basket", "item": "item", "min_count": 3}


def with_sales(connection):
    rows = [f"({n}, {item})" for n, basket in enumerate(BASKETS) for item in basket or ["NULL"]]
    connection.execute(f"CREATE TABLE sales AS FROM (VALUES {','.join(rows)}) AS t(basket, item)")
    return connection


@pytest.fixture
def connection():
    with with_sales(duckdb.connect()) as opened:
        yield opened


@pytest.mark.parametrize("setting", ["", "SESSION", "GLOBAL"])
def test_nothing_is_left_behind_or_printed(connection, capfd, setting):
    if setting:
        connection.execute(f"SET {setting} perfect_ht_threshold = 9")
    before, handlers = state(connection), list(logging.getLogger("fimsql").handlers)
    with fimsql.association_rules(connection=connection, **SALES) as rules:
        assert oracle.rules_of(rules) == RULES
    assert state(connection) == before
    assert logging.getLogger("fimsql").handlers == handlers
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("failing", range(0, 36, 3))
def test_nothing_is_left_behind_wherever_a_run_stops(connection, monkeypatch, failing):
    before, run, creates = state(connection), DuckDBEngine.run, iter(range(999))

    def interrupted(self, sql):
        if sql.startswith("CREATE") and next(creates) == failing:
            raise KeyboardInterrupt
        return run(self, sql)

    monkeypatch.setattr(DuckDBEngine, "run", interrupted)
    with pytest.raises(KeyboardInterrupt):
        fimsql.association_rules(connection=connection, measure="all", **SALES)
    assert state(connection) == before


def test_a_read_only_database(tmp_path):
    with_sales(duckdb.connect(tmp_path / "shop.duckdb")).close()
    with duckdb.connect(tmp_path / "shop.duckdb", read_only=True) as connection:
        rules = fimsql.association_rules(connection=connection, **SALES)
        assert oracle.rules_of(rules) == RULES
        with pytest.raises(fimsql.OutputError, match="read-only"):
            rules.to_table("rules")


@pytest.mark.parametrize("free_plan", ["mask", "bitmap"])
def test_an_open_transaction_stays_the_callers(monkeypatch, free_plan):
    for cost in vars(COSTS):
        if cost.startswith(free_plan):
            monkeypatch.setattr(COSTS, cost, 0)
    connection = duckdb.connect()
    connection.begin()
    with fimsql.association_rules(connection=with_sales(connection), **SALES) as rules:
        assert oracle.rules_of(rules) == RULES
        rules.to_table("rules")
    connection.rollback()
    assert state(connection)[0] == []


def test_our_errors_do_not_abort_a_transaction(connection, tmp_path):
    connection.execute("BEGIN; CREATE TABLE work AS SELECT 1; CREATE VIEW seen AS SELECT 1")
    for mistake in (
        {"table": "sails"},
        {"item": "itm"},
        {"where": "nothing > 1"},
        {"where": "1 +"},
        {"min_count": 0},
        {"max_results": 5},
        {"threads": 1},
    ):
        with pytest.raises(fimsql.FimsqlError):
            fimsql.frequent_itemsets(connection=connection, **SALES | mistake)
    with fimsql.frequent_itemsets(connection=connection, **SALES) as result:
        for name in ("work", "seen", "nowhere.out", ""):
            with pytest.raises(fimsql.FimsqlError):
                result.to_table(name)
        with pytest.raises(fimsql.OutputError):
            result.write(tmp_path / "missing" / "out.csv")
    connection.commit()
    assert connection.sql("FROM work").fetchall() == [(1,)]


def test_threads_do_not_collide(connection):
    def mine(min_count):
        options = SALES | {"min_count": min_count}
        return oracle.counts_of(fimsql.frequent_itemsets(connection=connection.cursor(), **options))

    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(mine, range(2, 6)))
    assert found == [oracle.itemsets(BASKETS, min_count) for min_count in range(2, 6)]


def test_a_table_is_replaced_only_when_asked(connection):
    connection.execute('CREATE SCHEMA mart; CREATE TABLE mart."my.rules" AS SELECT 1')
    rules = fimsql.association_rules(connection=connection, **SALES)
    with pytest.raises(fimsql.OutputError, match="replace=True"):
        rules.to_table('MART."My.Rules"')
    assert connection.sql('FROM mart."my.rules"').fetchall() == [(1,)]
    rules.to_table('mart."my.rules"', replace=True)
    assert len(connection.sql('FROM mart."my.rules"')) == len(RULES)


def test_a_table_needs_a_database_that_lasts(tmp_path):
    rules = fimsql.association_rules(BASKETS, min_count=3)
    with pytest.raises(fimsql.OptionError, match="database"):
        rules.to_table("rules")
    rules.to_table("rules", database=tmp_path / "new.duckdb")
    assert len(duckdb.connect(tmp_path / "new.duckdb").table("rules")) == len(RULES)


@pytest.mark.parametrize("setting", ["integer_division = true", "default_collation = 'nocase'"])
def test_a_setting_that_would_change_the_result_is_refused(connection, setting):
    connection.execute(f"SET {setting}")
    with pytest.raises(fimsql.OptionError, match=f"RESET {setting.split()[0]}"):
        fimsql.frequent_itemsets(connection=connection, **SALES)


@pytest.mark.parametrize("setting", ["memory_limit = '-1'", "default_order = 'asc'"])
def test_other_settings_do_no_harm(connection, setting):
    connection.execute(f"SET {setting}")
    assert oracle.rules_of(fimsql.association_rules(connection=connection, **SALES)) == RULES
