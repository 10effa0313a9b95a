import pytest

import fimsql
from tests import oracle


def derived(baskets, **options):
    result = fimsql.association_rules([list(basket) for basket in baskets], **options)
    return {"".join(r["antecedent"]) + ">" + "".join(r["consequent"]): r for r in result.head(99)}


@pytest.mark.parametrize("seed", range(9))
def test_rules_equal_the_oracle(seed):
    baskets = oracle.random_baskets(seed)
    asked = {"min_confidence": [0, 0.5, 0.8][seed % 3], "max_consequent": seed // 3}
    result = fimsql.association_rules(baskets, min_count=2, **asked)
    assert oracle.rules_of(result) == oracle.rules(baskets, 2, **asked)


@pytest.mark.parametrize("seed", range(4))
def test_lift_and_length_filters(seed):
    baskets = oracle.random_baskets(seed)
    result = fimsql.association_rules(
        baskets, min_count=2, min_lift=1.5, min_length=3, max_length=4, max_consequent=0
    )
    assert oracle.rules_of(result) == {
        (x, y): (both, with_x, with_y)
        for (x, y), (both, with_x, with_y) in oracle.rules(baskets, 2, 0.5, 0, 4).items()
        if len(x + y) >= 3 and len(baskets) * both / (with_x * with_y) >= 1.5
    }


@pytest.mark.parametrize("seed", range(4))
def test_measures_equal_the_oracle(seed):
    baskets = oracle.random_baskets(seed, baskets=30, items=6, longest=5)
    result = fimsql.association_rules(
        baskets, min_count=2, min_confidence=seed / 5, max_consequent=seed, measure="all"
    )
    assert len(result) == len(oracle.rules(baskets, 2, seed / 5, seed)) > 0
    for rule in result.head(len(result)):
        expected = oracle.measures(baskets, tuple(rule["antecedent"]), tuple(rule["consequent"]))
        for name, value in expected.items():
            close = None if value is None else pytest.approx(float(value), rel=1e-9, abs=1e-14)
            assert rule[name] == close, name


@pytest.mark.parametrize("both", [1, 480, 599, 600, 601, 700, 900])
def test_fisher_p_in_both_tails_of_a_large_table(both):
    baskets = ["AB"] * both + ["A"] * (1500 - both) + ["B"] * (2000 - both) + [""] * (1500 + both)
    rule = derived(baskets, min_count=1, min_confidence=0, measure="fisher_p")["A>B"]
    expected = float(oracle.fisher_p(5000, both, 1500, 2000))
    assert rule["fisher_p"] == pytest.approx(expected, rel=1e-9, abs=0)


def test_a_confidence_exactly_at_the_threshold_passes():
    assert "A>B" in derived(["AB"] * 4 + ["A", "C"], min_count=1, min_confidence=0.8)
    assert derived(["AB", "A", "AB"], min_count=1)["B>A"]["confidence"] == 1


def test_support_is_that_of_the_whole_rule():
    assert derived(["AB", "A", "C", "C"], min_support=0.5, min_confidence=0.5) == {}


def test_an_empty_cell_makes_the_odds_ratio_infinite():
    rule = derived(["AB"] * 3 + ["A"] + ["C"] * 3, min_count=1, measure="odds_ratio")["A>B"]
    assert (rule["count"], rule["antecedent_count"], rule["consequent_count"]) == (3, 4, 3)
    assert rule["odds_ratio"] == float("inf")


def test_twin_baskets_and_the_limit():
    twins = fimsql.frequent_itemsets([list(range(10))] * 2, min_count=2)
    assert len(fimsql.association_rules(twins, max_results=5110)) == 5110
    assert len(fimsql.association_rules(twins, max_consequent=0, max_results=57_002)) == 57_002
    with pytest.raises(fimsql.LimitError, match="max_consequent=8, which fits"):
        fimsql.association_rules(twins, max_consequent=0, max_results=57_001)


def test_rules_outlive_the_itemsets_that_they_came_from():
    baskets = oracle.random_baskets(1)
    with fimsql.frequent_itemsets(baskets, min_count=3, min_length=2) as itemsets:
        rules = fimsql.association_rules(itemsets)
        with pytest.raises(fimsql.OptionError, match="min_count was settled"):
            fimsql.association_rules(itemsets, min_count=1)
    assert oracle.rules_of(rules) == oracle.rules(baskets, 3)
