"""With no threshold, the rules with most evidence."""

import math
import random
from collections import Counter

import pytest

import fimsql
from fimsql.thresholds import strongest
from tests import oracle
from tests.baskets import as_parquet, in_rows, in_stores, independent, rows_of, sides


def brute_force(baskets, *, groups=1, items=None, max_consequent=1, keep=lambda x, y, c: True):
    """Return {itemset: evidence of its best rule} for all that stand out from chance."""
    counts = oracle.itemsets(baskets, 1) | {(): len(baskets)}
    items = items or len({item for basket in baskets for item in basket})
    best = {}
    for (x, y), (both, with_x, _) in oracle.rules(baskets, 1, 0, max_consequent).items():
        size = len(x + y)
        splits = sum(math.comb(size, n) for n in range(1, min(max_consequent, size - 1) + 1))
        bar = math.log(groups * math.comb(items, size) * splits * 2 ** (size - 1) / 0.05)
        if keep(x, y, both / with_x) and (evidence := oracle.evidence(counts.get, x, y)) >= bar:
            best[frozenset(x + y)] = max(evidence, best.get(frozenset(x + y), 0))
    return best


def check(rows, expected, top=50):
    assert [row["evidence"] for row in rows] == pytest.approx(sorted(expected.values())[::-1][:top])
    itemsets = [frozenset(row["antecedent"] + row["consequent"]) for row in rows]
    assert [expected[each] for each in itemsets] == pytest.approx([r["evidence"] for r in rows])
    assert len(set(itemsets)) == len(rows)


@pytest.mark.parametrize("seed", range(8))
def test_the_ranking_equals_brute_force(seed):
    baskets = oracle.random_baskets(seed, baskets=150 * (1 + seed), items=9 + 3 * seed, longest=5)
    found = fimsql.association_rules(baskets)
    assert found and found.stats["proven"]
    check(rows_of(found), brute_force(baskets))


def test_on_each_engine_and_in_groups(connection, tmp_path):
    stores = {name: oracle.random_baskets(n, 400, 8, 3) for n, name in enumerate("ab", 1)}
    source = as_parquet(in_stores(**stores, tiny=[[1, 2]]), tmp_path / "in.parquet")
    asked = {"by": "store", "sort": "evidence", "top": 4, "connection": connection}
    with fimsql.association_rules(source, **asked) as found:
        rows = rows_of(found)
    items = len({1, 2, *(item for each in stores.values() for basket in each for item in basket)})
    for name, baskets in stores.items():
        check(
            [r for r in rows if r["store"] == name], brute_force(baskets, groups=3, items=items), 4
        )
    assert len(rows) == 5


BASKETS = oracle.random_baskets(5, baskets=900, items=14, longest=5)
[(COMMON, _)] = Counter(item for basket in BASKETS for item in basket).most_common(1)


@pytest.mark.parametrize(
    ("options", "keep"),
    [
        ({"min_confidence": 0.9}, lambda x, y, confidence: confidence >= 0.9),
        ({"consequent": COMMON}, lambda x, y, _: y == (COMMON,)),
        ({"antecedent": COMMON}, lambda x, y, _: COMMON in x),
        ({"exclude": COMMON}, lambda x, y, _: COMMON not in x + y),
        ({"min_length": 3}, lambda x, y, _: len(x) > 1),
        ({"max_length": 2}, lambda x, y, _: len(x) == 1),
        ({"max_consequent": 2}, lambda *_: True),
        ({"algorithm": "dhp"}, lambda *_: True),
    ],
)
def test_other_options_narrow_the_ranking(options, keep):
    expected = brute_force(BASKETS, keep=keep, max_consequent=options.get("max_consequent", 1))
    assert expected
    check(rows_of(fimsql.association_rules(BASKETS, **options)), expected)


def test_a_sample_only_sets_where_the_search_starts(monkeypatch):
    monkeypatch.setattr(strongest, "SAMPLE_BASKETS", 150)
    for margin in (0.75, 20):
        monkeypatch.setattr(strongest, "SAMPLE_MARGIN", margin)
        found = fimsql.association_rules(BASKETS, sort="evidence", top=10)
        check(rows_of(found), brute_force(BASKETS), top=10)


def test_independent_items_give_no_rule(caplog):
    shares = [0.4 / (1 + n / 3) for n in range(12)]
    with_rules = sum(
        bool(fimsql.association_rules(independent(n, 400, shares))) for n in range(100)
    )
    assert with_rules <= 5
    assert "No rule stands out from chance. The search went down to" in caplog.text


@pytest.mark.parametrize("budget", [strongest.LEVEL_BUDGET, 500])
def test_a_rare_planted_pair_is_found(monkeypatch, caplog, budget):
    monkeypatch.setattr(strongest, "LEVEL_BUDGET", budget)
    baskets = independent(1, 20_000, [0.06] * 50 + [0.004] * 2)
    for basket in random.Random(1).sample(baskets, 20):
        basket += [50, 51]
    found = fimsql.association_rules(in_rows(baskets))
    assert [{*row["antecedent"], *row["consequent"]} for row in rows_of(found)] == [{50, 51}]
    assert found.stats["proven"] == ("is proven to be the best" in caplog.text) == (budget > 500)


def test_dense_baskets_get_a_bounded_search_that_says_so(caplog):
    baskets = [[*basket, 98, 99] for basket in independent(1, 200, [0.9] * 40)]
    found = fimsql.association_rules(baskets + independent(2, 800, [0.9] * 40), max_results=100_000)
    assert [sides(row) for row in rows_of(found)] == [((98,), (99,))]
    assert (found.stats["proven"], found.stats["proven_length"]) == (False, 3)
    assert "the best only among rules of up to 3 items" in caplog.text


def test_few_baskets_are_told_what_to_give(cli, long_csv):
    outcome = cli("rules", long_csv([["a", "b"], ["a", "b"], ["c"]]))
    assert "It takes more baskets to tell" in outcome.stderr and "--min-count" in outcome.stderr


def test_a_threshold_or_top_keeps_the_confidence_floor_and_the_columns():
    for options in ({"min_count": 20}, {"top": 30}):
        found = fimsql.association_rules(BASKETS, **options)
        assert "evidence" not in found.columns
        assert min(row["confidence"] for row in rows_of(found)) >= 0.5


FAMILIES = [["gin", "tonic", "lime"]] * 60 + [["tea", "milk"]] * 30 + [["jam", "scone"]] * 20
FAMILIES += [["caviar", "blini"]] * 3 + [["bread"]] * 297


@pytest.mark.parametrize("options", [{}, {"min_count": 2}, {"top": 2}])
def test_diverse_gives_one_rule_of_each_family(options):
    rows = rows_of(fimsql.association_rules(FAMILIES, diverse=True, **options))
    assert [row["count"] for row in rows] == [60, 30, 20][: options.get("top", 3)]


def test_diverse_picks_in_each_group_and_from_itemsets():
    stores = in_stores(a=FAMILIES, b=FAMILIES[60:])
    itemsets = fimsql.frequent_itemsets(stores, by="store", min_count=2)
    rows = rows_of(fimsql.association_rules(itemsets, diverse=True, top=1))
    assert [(r["store"], sides(r)[0]) for r in rows] == [("a", ("gin",)), ("b", ("milk",))]
