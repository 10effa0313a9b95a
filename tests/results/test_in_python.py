"""A result in a script or a notebook."""

import duckdb
import pytest

import fimsql
from fimsql.results import result as results
from tests import connections
from tests.report.pages import SHOP, report_of


@pytest.fixture(scope="module")
def rules():
    return fimsql.association_rules(SHOP, min_support=0.01)


def test_print_shows_rows(rules):
    lines = str(rules).splitlines()
    assert " ".join(lines[2].split()) == "limes, tonic water → gin 31 1.2% 83.8% 19.76"
    assert lines[-2:] == ["… and 33 more", rules.summary()]


def test_iterating_gives_every_row_in_order_while_others_are_fetched(rules, monkeypatch):
    monkeypatch.setattr(results, "ROWS_IN_BATCH", 10)
    assert [row for row in rules if rules.head(1)] == rules.head(100)


@pytest.mark.parametrize(
    ("asked", "keep"),
    [
        ({"condition": "lift > 10 OR count > 150"}, lambda r: r["lift"] > 10 or r["count"] > 150),
        ({"contains": "gin"}, lambda r: "gin" in r["antecedent"] + r["consequent"]),
        ({"antecedent": ["gin", "limes"]}, lambda r: r["antecedent"] == ["gin", "limes"]),
        ({"consequent": ["to*", "rice"]}, lambda r: r["consequent"][0].startswith(("to", "rice"))),
    ],
)
def test_a_filter_gives_another_result(rules, asked, keep):
    some = rules.filter(**asked)
    assert isinstance(some, fimsql.Rules)
    assert list(some) == [row for row in rules if keep(row)] != []


def test_a_filtered_result_outlives_its_source_and_leaves_nothing(tmp_path):
    connection = duckdb.connect()
    before = connections.state(connection)
    with fimsql.association_rules(SHOP, min_support=0.01, connection=connection) as every:
        with every.filter("lift > 15") as strong:
            some = strong.filter(consequent="gin")
        with pytest.raises(fimsql.OptionError, match='"lfit" not found'):
            every.filter("lfit > 1")
    assert some.summary().startswith("1 rule with lift > 15 and consequent gin, of 43 rules")
    with fimsql.recommend(some, items=["limes", "tonic water"]) as offers:
        assert [row["item"] for row in offers] == ["gin"]
    assert "Filtered bylift > 15" in report_of(some, tmp_path).text
    assert connections.state(connection) == before


def test_an_item_that_no_row_has_leaves_none(rules, caplog):
    assert not rules.filter(contains=["gin", "caviar"]) and "no item 'caviar'" in caplog.text
    with pytest.raises(fimsql.OptionError, match="To pick by item"):
        rules.filter("consequent = 'gin'")


def test_filtered_itemsets_give_no_rules():
    some = fimsql.frequent_itemsets(SHOP, min_support=0.01).filter("size = 2")
    with pytest.raises(fimsql.InputError, match="a filter leave some out"):
        fimsql.association_rules(some)


def test_pandas_can_merge_and_group_on_itemsets(rules):
    frame = rules.to_pandas()
    itemsets = fimsql.frequent_itemsets(SHOP, min_support=0.01).to_pandas()
    merged = frame.merge(itemsets, left_on="antecedent", right_on="itemset")
    assert list(merged["count_y"]) == list(frame["antecedent_count"])
    assert frame.groupby("consequent").size()[("gin",)] == len(rules.filter(consequent="gin"))
    assert list(fimsql.load(frame)) == list(rules)


def test_plots(rules, tmp_path):
    [dots] = rules.plot(tmp_path / "rules.png").axes[0].collections
    assert sorted(map(tuple, dots.get_offsets())) == sorted(
        (r["support"], r["confidence"]) for r in rules
    )
    assert (tmp_path / "rules.png").read_bytes().startswith(b"\x89PNG")
    figure = fimsql.frequent_itemsets([["$a^$"], ["$a^$", "b"]], min_count=1).plot()
    assert [bar.get_width() for bar in figure.axes[0].patches] == [1, 0.5, 0.5]
    assert figure._repr_png_().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("keyword", "ours"),
    [
        ("max_len", "max_length"),
        ("min_threshold", "min_confidence"),
        ("use_colnames", "Leave it out"),
    ],
)
def test_a_keyword_of_mlxtends_gets_a_hint(keyword, ours):
    with pytest.raises(fimsql.OptionError, match=ours):
        fimsql.association_rules([["a"]], **{keyword: 1})
