"""Text files as people and spreadsheets save them."""

import gzip

import pytest

from fimsql.errors import InputError

LONG = "order_id,product\n1,café\n1,tea\n2,5€ voucher\n2,tea\n3,crème brûlée\n"
BASKETS = [["5€ voucher", "tea"], ["café", "tea"], ["crème brûlée"]]

SAVED = {
    "plain": LONG,
    "semicolons": LONG.replace(",", ";"),
    "tabs": LONG.replace(",", "\t"),
    "pipes": LONG.replace(",", "|"),
    "stated delimiter": "sep=:\n" + LONG.replace(",", ":"),
    "bom": LONG.encode("utf-8-sig"),
    "utf-16": LONG.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + LONG).encode("utf-16-be"),
    "windows-1252": LONG.encode("cp1252"),
    "crlf": LONG.replace("\n", "\r\n"),
    "cr": LONG.replace("\n", "\r"),
    "mixed line ends": LONG.replace("\n", "\r\n", 2),
    "title": "Sales report, 2024\n\n" + LONG,
    "padded title": "Sales,\n,\n" + LONG,
    "empty rows": LONG.replace("tea\n", "tea\n\n,\n  \n"),
    "header case": LONG.replace("order_id,product", "Order ID , PRODUCT"),
    "spaces": LONG.replace(",", " , "),
    "trailing delimiter": LONG.replace("\n", ",\n"),
    "joined files": LONG + LONG,
    "total": LONG + "Total,\n",
    "gzip": gzip.compress(LONG.encode("cp1252")),
}


@pytest.mark.parametrize("form", SAVED)
@pytest.mark.parametrize("options", [{}, {"basket": "ORDER_ID", "item": "product"}])
def test_a_long_file_reads_the_same_however_it_is_saved(read, write, form, options):
    assert read(write(SAVED[form]), **options) == BASKETS


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_late_rows_keep_their_text(read, write, encoding):
    late = 'C536379,007\nC536379,7.4\nC536379,"a,b"\n#1,NA\n#1,jalapeño\n'
    text = "basket,item\n" + "".join(f"{n % 2},7\n" for n in range(30_000)) + late
    expected = [["007", "7.4", "a,b"], ["7"], ["7"], ["NA", "jalapeño"]]
    assert read(write(text.encode(encoding))) == expected


def test_a_named_encoding_and_delimiter_are_obeyed(read, write):
    path = write("basket~item\n1~żółć\n".encode("cp1250"))
    assert read(path, encoding="cp1250", delimiter="~") == [["żółć"]]


@pytest.mark.parametrize(
    ("row", "fault"), [("4,a,b", "more than 2"), ("4", "fewer than 2"), ('4,"a', "quote")]
)
def test_a_malformed_row_is_an_error_with_its_line(read, write, row, fault):
    with pytest.raises(InputError, match=f"data.csv', line 9: .*{fault}"):
        read(write(f"Title\n\n{LONG}{row}\n5,b\n"))


def test_a_file_with_no_header_keeps_its_first_row(read, write):
    path = write("s1;a\ns1;b\ns2;a\ns3;c\n")
    expected = [["a"], ["a", "b"], ["c"]]
    assert read(path) == read(path, basket="1", item="column2") == expected


def test_the_header_line_can_be_given(read, write):
    path = write("x,a\nx,b\ny,c\n")
    assert read(path, layout="long", header_line=0) == [["a", "b"], ["c"]]
    assert read(path, layout="long", header_line=2) == [["c"]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A,B,\nA,,\n", [["A"], ["A", "B"]]),
        ("a,b\n\nc\n b , a,a,c\r\n", [["a", "b"], ["a", "b", "c"], ["c"]]),
        ('"a,b", c\n12" pan\n"x ""y""",c,d\n', [['12" pan'], ["a,b", "c"], ["c", "d", 'x "y"']]),
        ("Item1;Item2\na;b\nb;\n", [["a", "b"], ["b"]]),
        ("# Exported today\na,b\nb\n", [["a", "b"], ["b"]]),
        ("a,b\n", [["a", "b"]]),
        ("item1,item2\nitem3\n", [["item1", "item2"], ["item3"]]),
    ],
)
@pytest.mark.parametrize("layout", [None, "baskets"])
def test_basket_lines(read, write, text, expected, layout):
    assert read(write(text), layout=layout) == expected


def test_a_column_of_lists_with_no_header_keeps_its_first_row(read, write):
    assert read(write('"a,b"\n"b,c"\n')) == [["a", "b"], ["b", "c"]]


def test_a_late_wide_basket_is_whole(read, write):
    wide = [f"i{n:03}" for n in range(300)]
    assert read(write("a\na,b\n" * 2000 + ",".join(wide)))[-1] == wide


def test_an_open_quote_in_a_basket_is_an_error_with_its_line(read, write):
    with pytest.raises(InputError, match="line 3: a quote"):
        read(write('a,b\n\nb,"c\na\n'), layout="baskets")


def test_fimi_items_are_text_between_any_spaces(read, write):
    path = write(gzip.compress(b"1 2 \n\n07\t 2\n"), "baskets.dat.gz")
    assert read(path) == [["07", "2"], ["1", "2"]]


def test_an_empty_file_is_an_error(read, write):
    with pytest.raises(InputError, match="is empty"):
        read(write("\n"))
