"""Numbers and dates in text, as values and in conditions."""

import json
import shlex

import pytest

import fimsql
from tests.input.misread import path_of
from tests.readings import agrees, through_cli, through_python


def prices(delimiter, *written):
    rows = [f'{n}{delimiter}p{n}{delimiter}"{price}"\n' for n, price in enumerate(written)]
    return "a.csv", delimiter.join(["order", "item", "price"]) + "\n" + "".join(rows)


@pytest.mark.parametrize(
    ("file", "values"),
    [
        ("thousands.csv", [19, 2400]),
        ("currency.csv", [3, 5]),
        (prices(",", "1,200.50", "950", "12,34,567"), [950, 1200.5, 1234567]),
        (prices(",", "1.200", "9,5"), [9.5, 1200]),
        (prices(";", "1.200", "0.125"), [0.125, 1.2]),
        (prices(";", "1 200,50 €", "-3,00\u00a0€", "€4"), [-3, 4, 1200.5]),
        (prices("\t", "CHF 1'200.50", "(2.50)", "7-", "1e3"), [-7, -2.5, 1000, 1200.5]),
        (prices(",", "-$1,000.00", "$.50"), [-1000, 0.5]),
    ],
)
def test_values(file, values, tmp_path, cli):
    path = path_of(file, tmp_path)
    found = fimsql.frequent_itemsets(path, value="price", max_length=1, min_count=1).head()
    assert sorted(row["value"] for row in found) == values
    flags = ["--value", "price", "--max-length", 1, "--min-count", 1, "--format", "json"]
    assert json.loads(cli("itemsets", path, *flags).stdout) == found


@pytest.mark.parametrize(
    ("file", "offered"),
    [
        (prices(";", "1.200", "950"), [[950, 1200], [1.2, 950]]),
        (prices(",", "1,200", "950"), [[950, 1200], [1.2, 950]]),
        (prices("\t", "1.200", "2.500"), [[1200, 2500], [1.2, 2.5]]),
        (prices(";", "1.5", "2,5"), [[1.5, 2.5]]),
        (prices(",", "1.5", "n/a"), [[0, 1.5]]),
    ],
)
def test_unclear_numbers_stop_with_a_command_for_each_reading(file, offered, tmp_path, cli):
    flags = ["--value", "price", "--min-count", 1, "--format", "json"]
    told = cli("itemsets", path_of(file, tmp_path), *flags, status=2).stderr
    commands = [shlex.split(line)[1:] for line in told.splitlines() if line.startswith("  ")]
    results = [json.loads(cli(*command).stdout) for command in commands]
    assert [sorted(row["value"] for row in rows) for rows in results] == offered


def test_a_filter_does_not_hide_the_mark(tmp_path):
    path = path_of(prices(",", "1.200", "9,5"), tmp_path)
    [row] = fimsql.frequent_itemsets(path, value="price", where="item = 'p0'", min_count=1).head()
    assert row["value"] == 1200


def test_two_currencies_are_not_added_up(tmp_path):
    with pytest.raises(fimsql.InputError, match=r"\$ and €"):
        fimsql.frequent_itemsets(path_of(prices(",", "$1", "€2"), tmp_path), value="price")


def test_ranges_are_cut_by_the_columns_mark(read, write):
    rows = "".join(f"{n}.000;x\n" for n in range(1, 12))
    assert read(write(f"size;k\n0,5;x\n{rows}"), layout="categorical", bins=2)[0] == [
        "k=x",
        "size=0.5..5000",
    ]


def days(*written):
    return "a.csv", "order,day,item\n" + "".join(f'{n},"{d}",p{n}\n' for n, d in enumerate(written))


@pytest.mark.parametrize("through", [through_cli, through_python])
@pytest.mark.parametrize(
    ("file", "where", "answer"),
    [
        (days("30-10-2016", "02-01-2017"), "day >= '01-01-2017'", "1: p1 1"),
        (days("30-10-2016", "02-01-2017"), "day = '2017-01-02'", "1: p1 1"),
        (
            days("12/31/2016 8:45", "1/2/2017 1:05 PM"),
            "day BETWEEN '1/1/2017' AND '2018-01-01'",
            "1: p1 1",
        ),
        (days("5 Oct 2016", "1 Feb 2017"), "year(day) = 2017", "1: p1 1"),
        (days("31.12.16", "01.02.17"), "day > '31.12.16'", "1: p1 1"),
        (days("20161231", "20170201"), "day > '2017-01-01'", "1: p1 1"),
        (days("2016/9/30", "2016/10/1"), "day > '2016/9/30'", "1: p1 1"),
        (days("9:05", "10:30"), "day > '9:30'", "1: p1 1"),
        (days("2016-12-31", "2017-02-01"), "day >= '2017'", "1: p1 1"),
    ],
)
def test_dates_are_compared_as_dates(file, where, answer, tmp_path, through):
    [(stops, found)] = through(path_of(file, tmp_path), {"where": where})
    agrees(found, answer)
    assert not stops


@pytest.mark.parametrize("through", [through_cli, through_python])
def test_an_unknown_order_of_day_and_month_stops(tmp_path, through):
    path = path_of(days("01/02/2017", "02/01/2017", "03/03/2017"), tmp_path)
    (_, day_first), (_, month_first) = through(
        path, {"where": ["day > '2017-01-15'", "item <> 'p2'"]}
    )
    agrees(day_first, "1: p0 1")
    agrees(month_first, "1: p1 1")


def test_a_date_that_is_not_spelled_like_the_column_is_refused(tmp_path):
    with pytest.raises(fimsql.OptionError, match="such as '2016-12-31'"):
        fimsql.frequent_itemsets(path_of(days("2016-12-31"), tmp_path), where="day > '01-02-2016'")


@pytest.mark.parametrize("through", [through_cli, through_python])
def test_conditions_combine(tmp_path, through):
    where = ["price > 1 OR price < 0 -- either", "price < 3", "item <> 'p3'"]
    [(_, found)] = through(path_of(prices(",", 1, 2, 3, -1), tmp_path), {"where": where})
    agrees(found, "1: p1 1")


@pytest.mark.parametrize(
    "arguments",
    [
        ["itemsets", "a.csv", "--item", "a", "--item", "b"],
        ["rules", "a.csv", "--min-support", "1%", "--min-support=2%"],
        ["report", "a.csv", "-o", "a.html", "--output", "b.html"],
        ["sql", "itemsets", "--table", "a", "--table", "b"],
    ],
)
def test_an_option_that_cannot_repeat_is_refused_when_repeated(cli, arguments):
    assert "takes one value" in cli(*arguments, status=2).stderr
