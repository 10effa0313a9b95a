"""Each way of counting, forced in turn, against the oracle."""

import random

import pytest

import fimsql
from fimsql.mining.costs import COSTS
from tests import oracle

MASKS = {"mask_row": 0, "mask_test": 0}
BITMAPS = {"bitmap_bit": 0, "bitmap_row": 0}
BY_HEAD = {"items_in_one_mask": 0}
PLANS = {
    "by cost": {},
    "masks": MASKS,
    "bitmaps": BITMAPS,
    "masks by head": MASKS | BY_HEAD,
    "bitmaps by head": BITMAPS | BY_HEAD,
    "pairs in a hash table": BY_HEAD | {"array_slots_per_pair": 0},
    "pairs in many arrays": BY_HEAD | {"array_slots_per_pair": 1e9, "largest_pair_array": 900},
    "triples joined": BY_HEAD | {"joined_per_occurrence": 1e9},
    "triples listed": BY_HEAD | {"joined_per_occurrence": 0, "triples_per_joined": 1e9},
    "triples joined after all": BY_HEAD | {"joined_per_occurrence": 0, "triples_per_joined": 0},
    "narrow partner filter": BY_HEAD | {"widest_partner_filter": 4},
}


@pytest.fixture(params=PLANS)
def plan(request, monkeypatch):
    for name, value in PLANS[request.param].items():
        monkeypatch.setattr(COSTS, name, value)
    return request.param


def plans_used(result):
    return {level["plan"] for level in result.stats["levels"][2:]} - {None}


@pytest.mark.parametrize("seed", range(5))
def test_few_items(plan, seed):
    baskets = oracle.random_baskets(seed)
    min_count, max_length = 1 + seed % 3, [None, 3, None, 4, 2][seed]
    result = fimsql.frequent_itemsets(baskets, min_count=min_count, max_length=max_length)
    expected = oracle.itemsets(baskets, min_count, max_length)
    assert oracle.counts_of(result) == expected
    for level in result.stats["levels"]:
        assert level["frequent"] == sum(len(itemset) == level["size"] for itemset in expected)
        assert level["candidates"] >= level["frequent"]


@pytest.mark.parametrize("items", [63, 64, 65, 100, 150])
def test_more_items_than_a_word_has_bits(plan, items):
    baskets = oracle.random_baskets(items, baskets=900, items=items)
    expected = oracle.itemsets(baskets, 2)
    assert sum(len(itemset) == 1 for itemset in expected) == items
    result = fimsql.frequent_itemsets(baskets, min_count=2)
    assert oracle.counts_of(result) == expected
    if plan.startswith(("masks", "bitmaps")) and items < 66:
        assert plans_used(result) == {plan.split()[0]}


def test_a_head_with_more_partners_than_a_mask_holds(plan):
    rng = random.Random(1)
    with_head = [[-1, *rng.sample(range(140), 4)] for _ in range(300)] * 2
    # Making every other item commoner than -1 makes -1 the head.
    baskets = with_head + [[item] for item in range(140)] * 600
    result = fimsql.frequent_itemsets(baskets, min_count=2)
    assert oracle.counts_of(result) == oracle.itemsets(baskets, 2)
    assert any("bitmaps" in used for used in plans_used(result))


def test_bitmaps_of_several_blocks(plan):
    rng = random.Random(2)
    baskets = [[item for item in range(7) if rng.random() < 0.7] for _ in range(2500)]
    result = fimsql.frequent_itemsets(baskets, min_count=200)
    assert oracle.counts_of(result) == oracle.itemsets(baskets, 200)
