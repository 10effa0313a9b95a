"""The query as text: from the command line, as a dbt model, and what is refused."""

import re
import shlex
import subprocess
import sys

import duckdb
import jinja2
import pytest

import fimsql

OPTIONS = {"basket": "order_id", "item": "product", "min_support": 0.01, "max_length": 3}
FLAGS = shlex.split("--basket order_id --item product --min-support 1% --max-length 3")


def test_the_command_prints_or_writes_what_python_returns(cli, tmp_path):
    expected = fimsql.rules_sql(table="sales", **OPTIONS)
    assert cli("sql", "rules", "--table", "sales", *FLAGS).stdout == expected
    assert not cli("sql", "rules", "--table", "sales", *FLAGS, "-o", tmp_path / "q.sql").stdout
    assert (tmp_path / "q.sql").read_text() == expected


def test_it_is_one_statement_whose_header_writes_it_again(cli):
    more = {"by": ["a b", "c"], "where": "price > 0", "non_redundant": True, "max_consequent": 0}
    query = fimsql.rules_sql(table="shop.sales", **OPTIONS, **more)
    assert len(duckdb.extract_statements(query)) == 1
    command = " ".join(re.findall("^--     (.*)", query, re.MULTILINE))
    assert cli(*shlex.split(command)[1:]).stdout == query


def test_spark_sql_is_written_without_pyspark():
    code = (
        "import sys; sys.modules['pyspark'] = None; import fimsql;"
        f"print(fimsql.rules_sql(table='sales', engine='spark', **{OPTIONS}), end='')"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed == fimsql.rules_sql(table="sales", engine="spark", **OPTIONS)


@pytest.mark.parametrize("engine", ["duckdb", "spark"])
@pytest.mark.parametrize(
    ("target", "table"),
    [
        ({"dbt_ref": "sales"}, "ref:sales"),
        ({"dbt_ref": "package.sales"}, "ref:package:sales"),
        ({"dbt_source": "shop.sales"}, "source:shop:sales"),
    ],
)
def test_only_the_table_is_jinja_in_a_dbt_model(target, table, engine):
    text = "{{ 7 * 6 }} {% endraw %} {{{# \r\n {"
    options = OPTIONS | {"item": text, "where": f"a <> '{text}'", "exclude": text, "engine": engine}
    quoted = {"duckdb": '"{}"', "spark": "`{}`"}[engine].format
    compiled = jinja2.Template(fimsql.itemsets_sql(**target, **options)).render(
        ref=lambda *names: quoted(":".join(["ref", *names])),
        source=lambda *names: quoted(":".join(["source", *names])),
    )
    header, _, steps = compiled.partition("\nWITH\n")
    assert steps + "\n" == fimsql.itemsets_sql(table=table, **options).partition("\nWITH\n")[2]
    assert all(line.startswith("--") for line in header.splitlines())


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"table": None}, "one of table, dbt_ref and dbt_source"),
        ({"dbt_ref": "sales"}, "one of table, dbt_ref and dbt_source"),
        ({"table": "{{ ref('sales') }}"}, "use dbt_ref"),
        ({"table": "sales."}, "not a table's name"),
        ({"table": None, "dbt_ref": "a') }}"}, "plain name"),
        ({"table": None, "dbt_source": "sales"}, "'shop.sales'"),
        ({"item": None}, "basket and item"),
        ({"min_support": None}, "needs a threshold"),
        ({"max_length": None}, "max_length from 2 to 10"),
        ({"max_length": 1}, "max_length from 2 to 10"),
        ({"max_length": 11}, "max_length from 2 to 10"),
        ({"engine": "spark", "max_length": 4}, "max_length=4 .* Use at most 3"),
        ({"engine": "spark", "non_redundant": True}, "non_redundant .* too large for Spark"),
        ({"engine": "spark", "measure": "all"}, "improvement .* too large for Spark"),
        ({"by": "Lift"}, "own column 'lift'"),
        ({"sort": "antecedent_value"}, "sums no values"),
        ({"sort": "size"}, "Rules have no size"),
        ({"antecedent": "a", "exclude": "a"}, "asked for and excluded"),
        ({"where": "a = '\0'"}, "a character that SQL text cannot"),
        ({"kind": "closed"}, "no option 'kind'"),
        ({"layout": "onehot"}, "no option 'layout'"),
    ],
)
def test_refusals(options, complaint):
    with pytest.raises(fimsql.OptionError, match=complaint):
        fimsql.rules_sql(**{"table": "sales"} | OPTIONS | options)


def test_the_command_refuses_by_name(cli):
    start = ["sql", "itemsets", "--table", "sales"]
    assert "--kind" in cli(*start, *FLAGS, "--kind", "closed", status=2).stderr
    assert "--max-length 3" in cli(*start, *FLAGS[:-2], status=2).stderr
