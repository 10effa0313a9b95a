"""Which offers `recommend` leaves out, and those it adds."""

from collections import Counter

import pytest

import fimsql
from tests import oracle
from tests.baskets import in_rows, in_stores, rows_of

BASKETS = oracle.random_baskets(3, baskets=80, items=14, longest=4)
NEW = [*oracle.random_baskets(3, baskets=12, items=14), [999], []]


def expected(rules, basket, top, min_lift=0, exclude=(), fill=False):
    order = sorted(
        rules,
        key=lambda r: (-r["confidence"], -r["lift"], -r["count"], r["antecedent"], r["consequent"]),
    )
    offers = [
        (r["consequent"][0], False)
        for r in order
        if {*r["antecedent"]} <= {*basket} and r["lift"] >= min_lift
    ]
    known = {
        side[0] for r in rules for side in (r["antecedent"], r["consequent"]) if len(side) == 1
    }
    counts = Counter(item for each in BASKETS for item in known & {*each})
    offers += [(item, True) for item in sorted(known, key=lambda i: (-counts[i], i)) if fill]
    first = dict(reversed(offers))
    wanted = [i for i in dict.fromkeys(i for i, _ in offers) if i not in (*basket, *exclude)]
    return [(item, first[item]) for item in wanted[:top]]


@pytest.mark.parametrize(
    "options",
    [
        {"min_lift": 2},
        {"exclude": BASKETS[0]},
        {"fill": True},
        {"fill": True, "min_lift": 3, "exclude": BASKETS[1]},
    ],
)
def test_offers_equal_the_oracle(options):
    rules = fimsql.association_rules(BASKETS, min_count=4)
    rows = rows_of(fimsql.recommend(rules, baskets=in_rows(NEW), top=4, **options))
    assert rows
    for number, basket in enumerate(NEW):
        offers = [(r["item"], r.get("filled", False)) for r in rows if r["basket"] == number]
        assert offers == expected(rows_of(rules), basket, 4, **options)


def test_a_filled_offer_has_the_items_own_share_in_its_group():
    stores = in_stores(a=[[1, 2]] * 3 + [[2], [3]], b=[[1, 2]] + [[1]] * 3)
    rules = fimsql.association_rules(stores, by="store", min_count=1)
    rows = rows_of(
        fimsql.recommend(rules, items="tea", fill=True, top=1, labels={1: "a", 3: "tea"})
    )
    assert [(r["store"], r["antecedent"], r["confidence"], r["lift"]) for r in rows] == [
        ("a", [], 0.8, 1),
        ("b", [], 1, 1),
    ]


def test_filling_does_not_hide_that_no_item_matches(caplog):
    rules = fimsql.association_rules([["gin", "lime"]], min_count=1)
    assert fimsql.recommend(rules, baskets=[["10", "20"]], fill=True)
    assert "they share none" in caplog.text
