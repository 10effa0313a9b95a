"""With no threshold, each group gets a minimum count of its own."""

from pathlib import Path

import pytest

import fimsql
from tests import oracle
from tests.baskets import in_stores

KIOSK = Path(__file__).parents[1] / "input/faults/kiosk.csv"


def test_one_long_basket_gives_a_short_answer(cli):
    asked = ("--by", "store", "--sort", "lift", "--max-results", 500_000)
    lines = cli("rules", KIOSK, *asked).stdout.splitlines()
    assert [line.partition(",")[0] for line in lines[1:]] == ["Main"] * 4
    top = fimsql.association_rules(KIOSK, by="store", top=3, max_results=500_000).head()
    assert [(row["store"], row["count"]) for row in top] == [("Kiosk", 1)] * 3 + [("Main", 20)] * 3


@pytest.mark.parametrize(
    "tiny", [[range(300)], [range(40)] * 2, [range(30), range(30), range(5, 35)]]
)
@pytest.mark.parametrize("top", [None, 5])
def test_a_tiny_group_does_not_spoil_the_others(tiny, top):
    large = oracle.random_baskets(2, baskets=400)
    stores, sort = in_stores(large=large, tiny=tiny), None if top else "lift"
    found = fimsql.association_rules(stores, by="store", top=top, sort=sort)
    rules = {
        (tuple(row["antecedent"]), tuple(row["consequent"])): row["count"]
        for row in found.head(10**6)
        if row["store"] == "large"
    }
    every = {sides: counts[0] for sides, counts in oracle.rules(large, min(rules.values())).items()}
    assert len(found) < 500
    if top:
        assert sorted(rules.values()) == sorted(every.values())[-top:]
    else:
        assert rules == every and len(rules) >= 50
