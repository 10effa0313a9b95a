"""Conditions on text columns, which keep their text."""

import pytest

from fimsql.errors import InputError, OptionError

SALES = """basket;item;qty;price;cost;day;local day;paid
1;007;10;2,5;10;2024-01-05;5.1.2024;true
C2;7;-1;10,5;9;2024-02-01;1.2.2024;false
3;é;9;;1;2024-03-01;1.3.2024;true
"""


@pytest.mark.parametrize(
    ("condition", "items"),
    [
        ("QTY > 0", ["007", "é"]),
        ("item <> 'é' AND qty > 9", ["007"]),
        ("qty BETWEEN -1 AND 9", ["7", "é"]),
        ("price > 3", ["7"]),
        ("(price) * qty >= 25", ["007"]),
        ("price > cost", ["7"]),
        ("basket = 1 OR basket IN (3, 4)", ["007", "é"]),
        ("basket <> 1", ["7", "é"]),
        ("basket NOT IN (1, 3)", ["7"]),
        ("basket NOT LIKE 'C%' AND qty LIKE '1%'", ["007"]),
        ("item = '007' -- a comment", ["007"]),
        ("day >= '2024-02-01'", ["7", "é"]),
        ("day < DATE '2024-02-01'", ["007"]),
        ("day < current_date AND day > now() - INTERVAL 500 YEAR", ["007", "7", "é"]),
        ("month(day) = 2", ["7"]),
        ("paid = true", ["007", "é"]),
        ("""strptime("local day", '%d.%m.%Y') > '2024-02-15'""", ["é"]),
    ],
)
def test_conditions(read, write, condition, items):
    assert read(write(SALES), where=condition) == [[item] for item in items]


@pytest.mark.parametrize(
    ("condition", "value"), [("basket > 1", "C2"), (""""local day" > '2024-01-31'""", "5.1.2024")]
)
def test_a_value_that_cannot_be_ordered_is_an_error(read, write, condition, value):
    with pytest.raises(InputError, match=f"holds '{value}'"):
        read(write(SALES), where=condition)


@pytest.mark.parametrize("condition", ["qty >", "amount > 0", "true; SELECT 1", "true LIMIT 1"])
def test_a_bad_condition_is_refused(read, write, condition):
    with pytest.raises(OptionError, match="where"):
        read(write(SALES), where=condition)


def test_plain_baskets_can_be_filtered_by_their_items(read):
    assert read([["a"], ["a", "b"]], where="len(items) > 1") == [["a", "b"]]
