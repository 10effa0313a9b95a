"""The questions, on data and files as people really have them."""

from decimal import Decimal

import duckdb
import pyarrow as pa
import pytest

import fimsql

PAIRS = [[1, 2], [1, 2], [1, 3], [1]]
LABELS = {1: "milk", 2: "bread", 3: "jam"}


def column(result, name):
    return [row[name] for row in result.head(10**6)]


def long_table(baskets, **columns):
    return pa.Table.from_pylist(
        [
            {"basket": n, "item": item, **{name: values[n] for name, values in columns.items()}}
            for n, basket in enumerate(baskets)
            for item in basket
        ]
    )


@pytest.mark.parametrize("where", [None, "n % 2 = 0"])
def test_keyless_baskets_go_by_their_row_on_any_number_of_threads(tmp_path, where):
    path = tmp_path / "wide.csv"
    duckdb.sql(
        "SELECT n, CASE WHEN n % 50000 = 0 THEN 'z' ELSE 'a' END AS items, repeat('x', 99) AS pad "
        "FROM range(1, 250001) AS rows (n)"
    ).write_csv(str(path))
    found = fimsql.baskets(
        path, item="items", item_separator="|", contains="z", threads=4, where=where
    )
    assert column(found, "basket") == [50000, 100000, 150000, 200000, 250000]


def test_a_csv_of_no_itemsets_is_not_a_basket_of_column_names(tmp_path):
    fimsql.frequent_itemsets(PAIRS, min_count=9).write(tmp_path / "none.csv")
    assert len(fimsql.association_rules(tmp_path / "none.csv")) == 0


def test_rules_are_not_mined_again_but_generated_baskets_are():
    with pytest.raises(fimsql.InputError, match="rules that were mined before"):
        fimsql.association_rules(fimsql.association_rules(PAIRS, min_count=1))
    generated = fimsql.generate(baskets=50)
    assert fimsql.frequent_itemsets(generated, top=1).stats["baskets"] == 50
    assert fimsql.baskets(generated, contains=generated.head(1)[0]["item"]).stats["baskets"] == 50


@pytest.mark.parametrize("title", ["size", "value", "coverage"])
def test_a_group_may_be_named_like_a_column_that_these_rules_lack(tmp_path, title):
    source = long_table(PAIRS, **{title: "SSLL"})
    rules = fimsql.association_rules(source, by=title, min_count=1)
    rules.write(tmp_path / "rules.csv")
    assert fimsql.load(tmp_path / "rules.csv").head(99) == rules.head(99)
    assert column(fimsql.recommend(rules, items=2), title) == ["S"]


def test_rules_that_were_saved_again_with_an_index_and_decimal_commas(tmp_path):
    (tmp_path / "rules.csv").write_text(
        ";antecedent;consequent;count;support;confidence;lift\r\n"
        "0;[2];[1];2;0,5;1;1\r\n1;[3];[1];1;0,25;1;1\r\n",
        encoding="utf-8-sig",
    )
    [offer] = fimsql.recommend(tmp_path / "rules.csv", items=[2, 3]).head()
    assert (offer["item"], offer["support"]) == (1, 0.5)


@pytest.mark.parametrize(
    ("row", "title"),
    [
        ("['a'],[1],2,0.5,1,1", "antecedent"),
        ("[2],[1],2,50%,1,1", "support"),
        ("[2],[1],2,0,1,1", "support"),
        ("[2],[1],,0.5,1,1", "count"),
    ],
)
def test_damaged_rules_leave_a_transaction_intact(tmp_path, row, title):
    (tmp_path / "rules.csv").write_text(
        f"antecedent,consequent,count,support,confidence,lift\n{row}\n"
    )
    connection = duckdb.connect().begin()
    with pytest.raises(fimsql.InputError, match=f"column '{title}'"):
        fimsql.recommend(tmp_path / "rules.csv", items=2, connection=connection)
    assert connection.sql("SELECT 1").fetchall() == [(1,)]


def test_rules_and_baskets_in_one_database(tmp_path):
    path = tmp_path / "shop.duckdb"
    fimsql.association_rules(PAIRS, min_count=1).to_table("rules", database=path)
    with duckdb.connect(path) as connection:
        connection.execute("CREATE TABLE carts AS SELECT 9 AS basket, 3 AS item")
        found = fimsql.recommend(connection=connection, rules_table="rules", table="carts")
        assert column(found, "item") == [1]
    with pytest.raises(fimsql.InputError, match="with rules_table"):
        fimsql.recommend(path, items=3)
    assert column(fimsql.recommend(path, rules_table="rules", table="carts"), "basket") == [9]


@pytest.mark.parametrize("number", [float, lambda n: Decimal(f"{n}.00")])
def test_whole_numbers_match_however_they_are_stored(number):
    source = long_table([list(map(number, basket)) for basket in PAIRS])
    assert column(fimsql.baskets(source, contains=2), "basket") == [0, 1]
    rules = fimsql.association_rules(source, min_count=1)
    assert column(fimsql.recommend(rules, items=3), "item") == [1]
    with pytest.raises(fimsql.OptionError):
        fimsql.baskets(source, contains="2.001")


@pytest.mark.parametrize("labels", [LABELS, list(LABELS.items())])
def test_labels_from_python_name_ids_that_became_floats(labels):
    source = [list(map(float, basket)) for basket in PAIRS]
    assert column(fimsql.frequent_itemsets(source, labels=labels, top=1), "itemset") == [["milk"]]


@pytest.mark.parametrize("mined_with", [None, LABELS])
@pytest.mark.parametrize("item", [3, "jam"])
def test_labels_name_the_offers(caplog, mined_with, item):
    rules = fimsql.association_rules(PAIRS, min_count=1, labels=mined_with)
    assert column(fimsql.recommend(rules, items=item, labels=LABELS), "item") == ["milk"]
    assert not [record for record in caplog.records if record.levelname == "WARNING"]


def test_an_item_given_by_name_has_its_ancestors():
    naming = {"labels": LABELS, "taxonomy": {2: "food", 3: "food", 4: "food"}}
    rules = fimsql.association_rules(PAIRS, min_count=3, **naming)
    assert column(fimsql.recommend(rules, items="jam", **naming), "antecedent") == [["food"]]


def test_a_shared_label_is_the_same_in_a_basket_with_only_one_of_its_ids():
    labels = {1: "milk", 2: "bread", 3: "bread"}
    rules = fimsql.association_rules(PAIRS, min_count=1, labels=labels)
    assert column(fimsql.recommend(rules, items=3, labels=labels), "antecedent") == [["bread (3)"]]


def test_baskets_of_a_group_without_rules_are_counted_and_reported(caplog):
    rules = fimsql.association_rules(
        long_table(PAIRS, store=[7, 7, None, None]), by="store", min_count=1
    )
    carts = long_table([[2], [3], [3]], store=["7", "new", None])
    found = fimsql.recommend(rules, baskets=carts)
    assert (column(found, "basket"), found.stats["baskets"]) == ([0, 2], 3)
    assert "1 of the baskets meet no rule" in caplog.text


def test_groups_that_are_floats_match_rules_from_csv(tmp_path):
    source = long_table(PAIRS, store=[7.0] * 4)
    fimsql.association_rules(source, by="store", min_count=1).write(tmp_path / "rules.csv")
    assert column(fimsql.recommend(tmp_path / "rules.csv", baskets=source), "basket") == [2, 3]


def test_a_product_too_large_to_sum_is_refused():
    with pytest.raises(fimsql.InputError, match="plain numbers"):
        fimsql.frequent_itemsets(long_table([["a"]], price=[1e19]), value="price * price", top=1)


def test_the_top_of_a_group_of_one_long_basket():
    source = long_table([range(70), [1, 2], [1, 2, 3]], store="ABB")
    found = fimsql.frequent_itemsets(source, by="store", top=1, min_length=2)
    assert column(found, "itemset") == [[0, 1], [1, 2]]


def test_a_value_belongs_to_one_item():
    source = pa.table({"items": [["a", "b"]], "total": [10]})
    with pytest.raises(fimsql.OptionError, match="a row for each item"):
        fimsql.frequent_itemsets(source, value="total", min_count=1)
    starred = long_table([["a"]], **{"price*": [3]})
    assert column(fimsql.frequent_itemsets(starred, value="price*", top=1), "value") == [3]


@pytest.mark.parametrize(("in_rules", "in_carts"), [("{} ", "{}"), ("{}", " {}  ")])
def test_offers_ignore_the_spaces_around_an_item(caplog, in_rules, in_carts):
    tea, cup = map(in_rules.format, ["tea", "cup"])
    rules = fimsql.association_rules(long_table([[tea, cup]] * 2), min_count=1)
    carts = long_table([[in_carts.format("tea")], [tea, in_carts.format("cup")]])
    offers = fimsql.recommend(rules, baskets=carts)
    assert (column(offers, "basket"), column(offers, "item")) == ([0], [cup])
    assert column(fimsql.recommend(rules, items=in_carts.format("tea")), "item") == [cup]
    assert not [record for record in caplog.records if record.levelname == "WARNING"]


def test_a_padded_item_is_found_by_its_bare_name_unless_two_share_it():
    source = long_table([["a    "], ["ab", "ac", "ad"], ["b ", " b"], ["c"], ["c "]])
    assert column(fimsql.baskets(source, contains="a"), "basket") == [0]
    assert column(fimsql.baskets(source, contains="c"), "basket") == [3]
    with pytest.raises(fimsql.OptionError, match="Did you mean ' b' or 'b '"):
        fimsql.baskets(source, contains="b")


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"baskets": [["milk"]]}, "items like 'milk', and the rules like 1; they share none"),
        ({"items": 9}, "No rule has any of these items"),
        ({"items": "2, 3"}, "For several items, write items=['2', '3']"),
        ({"baskets": [[1, 2, 3]]}, "No rule offers anything new"),
    ],
)
def test_it_says_why_there_is_nothing_to_offer(caplog, asked, reason):
    assert not fimsql.recommend(fimsql.association_rules(PAIRS, min_count=1), **asked)
    assert reason in caplog.text


@pytest.mark.parametrize(
    ("baskets", "options", "warning"),
    [
        ([list("abcde")] * 40, {}, "The best lift is only 1.00"),
        ([list("abcde")] * 40, {"min_count": 2}, None),
        ([["a", "b"]] * 3 + [["c"]] * 1000, {}, "only 3 baskets may be chance"),
        ([list("abcde"), list("fghij")] * 500, {}, None),
    ],
)
def test_weak_rules_at_a_chosen_support_come_with_advice(caplog, baskets, options, warning):
    assert fimsql.association_rules(baskets, sort="lift", **options)
    notes = [r.message for r in caplog.records if r.levelname == "WARNING"]
    advice = [note for note in notes if not note.startswith("No threshold")]
    assert [warning in note for note in advice] == ([True] if warning else [])


def test_no_rules_names_the_default_confidence(caplog):
    assert not fimsql.association_rules([[1, 2], [1], [1], [2], [2]], min_count=1)
    assert "loosen min_confidence (now 0.5)" in caplog.text
