"""Each layout, told and worked out."""

import csv
import io
import logging
import random

import pandas as pd
import pytest

from fimsql.errors import InputError, OptionError

ITEMS = ["O'Neil", '12" pan', "[x]", "{{ x }}", "<b>", "milk", "Milk", "a;b"]
_random = random.Random(5)
BASKETS = [sorted(_random.sample(ITEMS, _random.randint(1, 5))) for _ in range(40)]


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def flags(yes, no):
    return [[yes if item in basket else no for item in ITEMS] for basket in BASKETS]


LAYOUTS = {
    "long": [("basket", "item"), *((n, item) for n, b in enumerate(BASKETS) for item in b)],
    "lines": BASKETS,
    "padded lines": [basket + [""] * (5 - len(basket)) for basket in BASKETS],
    "lines under a title": [["Sales of the week"], [], *BASKETS],
    "printed lists": [("id", "items"), *((n, repr(b)) for n, b in enumerate(BASKETS))],
    "numbered columns": [
        ["customer", *(f"Item {n}" for n in range(5))],
        *([n, *b, *[""] * (5 - len(b))] for n, b in enumerate(BASKETS)),
    ],
    "ones": [ITEMS, *flags(1, 0)],
    "ones and blanks": [ITEMS, *flags(1, "")],
    "indexed words": [["", *ITEMS], *([n, *row] for n, row in enumerate(flags("TRUE", "false")))],
    "R row names": [ITEMS, *([n, *row] for n, row in enumerate(flags("T", "F")))],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_plain_layout_gives_the_same_baskets(read, write, layout):
    assert read(write(as_csv(LAYOUTS[layout]))) == sorted(BASKETS)


@pytest.mark.parametrize(
    "options",
    [{}, {"item": "bought"}, {"layout": "baskets"}, {"item_separator": "|"}, {"basket": "user_id"}],
)
def test_a_cell_can_list_a_basket(read, write, options):
    path = write("user_id,bought\n1,a|b\n2,b | c|a\n3,\n4,c\n")
    assert read(path, **options) == [[], ["a", "b"], ["a", "b", "c"], ["c"]]


def test_commas_in_the_names_of_a_long_file_split_nothing(read, write):
    path = write('basket,item\n1,"milk, whole"\n2,"tea, green"\n2,"milk, whole"\n')
    assert read(path) == [["milk, whole"], ["milk, whole", "tea, green"]]


def test_a_compound_key_with_a_missing_part_is_no_key(read_rows, write):
    path = write("who,day,what\na,1,x\na,2,y\na,,z\n")
    rows = read_rows(path, basket=["who", "day"], item="what")[1]
    assert {item: basket for basket, item in rows} == {
        "x": {"who": "a", "day": "1"},
        "y": {"who": "a", "day": "2"},
        "z": None,
    }


def test_a_one_hot_row_of_noes_is_a_basket(read, write):
    assert read(write("a,b\n1,0\n0,0\n")) == [[], ["a"]]
    assert read(pd.DataFrame({"a": [True, False], "b": [0.0, None]})) == [[], ["a"]]


def test_a_one_hot_file_can_be_wide(read, write):
    rows = [[f"p{n}" for n in range(600)], [1, *[0] * 598, 1]]
    assert read(write(as_csv(rows))) == [["p0", "p599"]]


def test_one_hot_quantities_are_taken_only_when_asked(read, write):
    path = write("a,b\n" + "1,0\n" * 2000 + "0,3\n")
    with pytest.raises(InputError, match="'b' holds '3'"):
        read(path)
    assert read(path, layout="onehot")[-1] == ["b"]


def test_a_column_of_other_text_is_not_one_hot(read, write):
    path = write("a,b,note\n1,0,late\n1,1,late\n")
    with pytest.raises(InputError, match=r"layout='onehot', ignore=\['note'\]"):
        read(path)
    assert read(path, layout="onehot", ignore="note") == [["a"], ["a", "b"]]


def test_a_total_row_is_dropped_and_reported(read_rows, write):
    rows, found = read_rows(write("id,a,b\n1,1,0\n2,1,0\nTotal,2,0\n"))
    assert (rows.dropped, len(found)) == ({"a total": 1}, 2)


def test_categorical_numbers_are_cut_at_their_quantiles(read, write):
    frame = pd.DataFrame({"id": range(12), "age": range(20, 32), "pet": ["cat", None] * 6})
    baskets = read(frame, layout="categorical", bins=2)
    assert sorted(set(map(tuple, baskets))) == [
        ("age=20..25",),
        ("age=20..25", "pet=cat"),
        ("age=26..31",),
        ("age=26..31", "pet=cat"),
    ]
    assert read(write(frame.to_csv(index=False)), layout="categorical", bins=2) == baskets
    assert read(frame, layout="categorical", bins=0)[0] == ["age=20", "pet=cat"]


def test_carried_columns_are_never_items(read_rows, write):
    rows, found = read_rows(write("Store,a,b\nx,1,0\nx,0,0\n"), carry=["store"])
    assert rows.by == ["Store"]
    assert {row[1:] for row in found} == {("a", "x"), (None, "x")}
    with pytest.raises(InputError, match="no column 'store'"):
        read_rows([["a"]], carry=["store"])


def test_it_says_what_it_chose_and_only_that(read, write, caplog):
    path = write("Invoice No,SKU,price\n1,a,2\n")
    with caplog.at_level(logging.INFO, "fimsql"):
        read(path, basket="Invoice No", item="SKU")
        assert not caplog.text
        read(path)
    assert "baskets in 'Invoice No', items in 'SKU'" in caplog.text


def test_an_unclear_table_stops_with_the_command_to_run(cli, write):
    path = write("InvoiceNo,StockCode,Description\n1,a,b\n")
    command = f"fimsql rules {path} --min-count 2 --basket InvoiceNo --item StockCode\n"
    assert command in cli("rules", path, "--min-count", 2, status=2).stderr


@pytest.mark.parametrize(
    "text",
    [
        "Kunde,Datum,Artikel\n1,Mo,a\n1,Mo,b\n",
        "item,price\na,1\nb,2\n",
        "a,b,c\nb,c,d\n",
        "a b\nb\n",
    ],
)
def test_it_does_not_guess(read, write, text):
    with pytest.raises(InputError, match="not plain"):
        read(write(text))


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("who,tea,jam,figs\nAnn,2,0,1.5\nBo,,3,4\n", True),
        ("age,job,town,balance\n30,cook,Leeds,17\n41,nurse,York,250\n", False),
    ],
)
def test_quantities_are_suggested_only_for_numbers(read, write, text, offered):
    with pytest.raises(InputError, match="not plain") as refusal:
        read(write(text))
    assert ("holds its quantity" in str(refusal.value)) == offered


def test_a_wrong_column_gets_the_nearest_name(read, write):
    with pytest.raises(InputError, match="Did you mean 'product'"):
        read(write("order,product\n1,a\n"), basket="order", item="prodcut")


def test_options_that_do_not_fit_the_layout_are_refused(read):
    with pytest.raises(OptionError, match="no meaning"):
        read([["a"]], layout="one-hot", item="a")
