"""Small inputs on which miners tend to go wrong."""

import random

import duckdb
import pytest

import fimsql
from fimsql.options.thresholds import least_count
from tests.oracle import counts_of


def mined(baskets, **options):
    result = fimsql.frequent_itemsets([list(basket) for basket in baskets], **options)
    return {"".join(itemset): count for itemset, count in counts_of(result).items()}


def parquet(tmp_path, query):
    duckdb.sql(query).write_parquet(str(tmp_path / "rows.parquet"))
    return tmp_path / "rows.parquet"


def test_a_count_exactly_at_the_support_passes():
    assert mined(["AB"] * 7 + ["C"] * 18, min_support=0.28) == {"A": 7, "B": 7, "AB": 7, "C": 18}
    assert mined(["A"] * 21 + [""] * 282, min_support=21 / 303) == {"A": 21}
    assert mined(["A"] * 7 + [""] * 93, min_support="7%") == {"A": 7}


def test_the_least_count_is_the_first_that_passes():
    rng = random.Random(0)
    for _ in range(2000):
        baskets = rng.choice([rng.randint(1, 400), rng.randint(1, 10**12)])
        support = rng.choice([rng.randint(1, baskets) / baskets, rng.randint(1, 100) / 100])
        count = least_count(support, baskets)
        assert (count - 1) / baskets < support <= count / baskets


def test_counts():
    assert mined(["AB", "A", "AB"], min_count=1) == {"A": 3, "B": 2, "AB": 2}


def test_a_repeated_item_counts_once():
    assert mined(["AAB", "AB", "C"], min_count=2) == {"A": 2, "B": 2, "AB": 2}
    assert mined(["AA", "B"], min_count=2) == {}


def test_repeats_among_many_items_can_leave_nothing_frequent():
    assert len(fimsql.frequent_itemsets([[n, n] for n in range(100)], min_count=2)) == 0


def test_an_empty_result_has_its_columns_and_a_hint(caplog):
    result = fimsql.frequent_itemsets([["A"], ["B"]], min_support=1)
    assert (len(result), result.columns) == (0, ["itemset", "size", "count", "support"])
    assert "lower min_support" in caplog.text


@pytest.mark.parametrize("support", [10, 0, -1, "abc", float("nan")])
def test_a_support_out_of_range_names_both_remedies(support):
    with pytest.raises(fimsql.OptionError, match=r"10%.*min_count"):
        fimsql.frequent_itemsets([["A"]], min_support=support)


def test_nulls(tmp_path):
    rows = "FROM (VALUES (1, 'A'), (1, NULL), (2, NULL), (NULL, 'A')) AS t(basket, item)"
    result = fimsql.frequent_itemsets(parquet(tmp_path, rows), min_count=1)
    assert result.head() == [{"itemset": ["A"], "size": 1, "count": 1, "support": 0.5}]
    assert (result.stats["baskets"], result.stats["dropped"]) == (2, {"no basket id": 1})


def test_no_rows(tmp_path):
    empty = parquet(tmp_path, "SELECT 1 AS basket, 'A' AS item LIMIT 0")
    with pytest.raises(fimsql.InputError, match="no baskets: the source has no rows"):
        fimsql.association_rules(empty, min_support=0.1)
    without_items = parquet(tmp_path, "SELECT 1 AS basket, NULL::VARCHAR AS item")
    assert len(fimsql.association_rules(without_items, min_support=0.1, measure="all")) == 0


def test_late_values_in_a_csv_file_stay_text(tmp_path):
    path = tmp_path / "late.csv"
    early = "".join(f"{n},7\n" for n in range(30_000))
    path.write_text(f"basket,item\n{early}C536379,007\n30001,7.4\n")
    result = fimsql.frequent_itemsets(path, min_count=1)
    assert counts_of(result) == {("7",): 30_000, ("007",): 1, ("7.4",): 1}


def test_twin_baskets():
    assert len(fimsql.frequent_itemsets([list(range(12))] * 2, min_count=2)) == 4095
    assert len(fimsql.frequent_itemsets([list(range(40))] * 2, min_count=2, max_length=3)) == 10_700


@pytest.mark.parametrize("others", [[], [[-1]]])
@pytest.mark.parametrize("max_length", [None, 12])
def test_long_twins_are_refused_with_a_length_that_fits(others, max_length):
    baskets = [list(range(40))] * 2 + others
    with pytest.raises(fimsql.LimitError, match=r"Level [12] .* max_length=7, which fits"):
        fimsql.frequent_itemsets(baskets, min_count=2, max_length=max_length)


def test_the_limit_is_exact():
    baskets = [list("ABCD"), list("ABC"), list("CDE")]
    assert len(fimsql.frequent_itemsets(baskets, min_count=1, max_results=19)) == 19
    with pytest.raises(fimsql.LimitError, match="max_length=3"):
        fimsql.frequent_itemsets(baskets, min_count=1, max_results=18)


def test_one_huge_basket_of_rare_items():
    baskets = ["AB"] * 100 + [["A", "B", *map(str, range(5000))]]
    assert mined(baskets, min_count=2) == {"A": 101, "B": 101, "AB": 101}


def test_a_million_distinct_items_in_little_memory(tmp_path):
    rows = "SELECT n AS basket, unnest(['A', n::TEXT]) AS item FROM range(1000000) AS t(n)"
    result = fimsql.frequent_itemsets(parquet(tmp_path, rows), min_count=2, memory_limit="200MB")
    assert counts_of(result) == {("A",): 1_000_000}


def test_items_keep_their_type_and_its_order(tmp_path):
    rows = "SELECT 5000000000 AS basket, unnest([10, 9, 5000000000]) AS item"
    result = fimsql.frequent_itemsets(parquet(tmp_path, rows), min_count=1, min_length=3)
    assert counts_of(result) == {(9, 10, 5000000000): 1}


def test_items_that_differ_by_case_stay_apart_with_a_notice(caplog):
    assert mined(["a", "A"], min_count=1) == {"a": 1, "A": 1}
    assert "differ only by case" in caplog.text
