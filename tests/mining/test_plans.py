"""Each way of counting, forced in turn, against the oracle."""

import logging
import random

import pandas as pd
import pytest

import fimsql
from fimsql.mining.costs import COSTS
from tests import oracle

MASKS = {"mask_row": 0, "mask_test": 0}
BITMAPS = {"bitmap_bit": 0, "bitmap_row": 0}
BY_HEAD = {"items_in_one_mask": 0}
WORDS = {"least_rows_for_words": 0, "projection_pass": 0, "projected_word": 0}
BUCKETS = {"most_common_items": 6, "private_cells": 3, "array_slots_per_pair": 1e9}
# With these, a basket is long from about five items.
LONG = {"listed_pair": 1, "long_basket_item": 1.6, "long_basket_block": 0, "long_basket_pair": 0}
LONG |= {"long_baskets_at_all": 0}
JOINED = {"joined_per_occurrence": 1e9}
PLANS = {
    "by cost": {},
    "masks": MASKS,
    "bitmaps": BITMAPS,
    "masks by head": MASKS | BY_HEAD,
    "bitmaps by head": BITMAPS | BY_HEAD,
    "pairs in a hash table": BY_HEAD | {"array_slots_per_pair": 0},
    "pairs in many arrays": BY_HEAD | {"array_slots_per_pair": 1e9, "largest_array": 4096},
    "pairs in buckets": BY_HEAD | BUCKETS,
    "pairs in buckets of many arrays": BY_HEAD | BUCKETS | {"largest_array": 1 << 13},
    "rare pairs in a hash table": BY_HEAD | BUCKETS | {"array_slots_per_pair": 0},
    "long baskets in bitmaps": BY_HEAD | LONG,
    "long baskets with rare items": BY_HEAD | BUCKETS | LONG | {"most_common_items": 30},
    "words": BY_HEAD | JOINED | WORDS,
    "words in batches": BY_HEAD | JOINED | WORDS | {"words_in_batch": 1000},
    "one word, and lists": BY_HEAD | JOINED | WORDS | {"most_words": 1},
    "triples joined": BY_HEAD | JOINED,
    "triples listed": BY_HEAD | {"joined_per_occurrence": 0, "triples_per_joined": 1e9},
    "triples joined after all": BY_HEAD | {"joined_per_occurrence": 0, "triples_per_joined": 0},
    "narrow partner filter": BY_HEAD | {"widest_partner_filter": 4},
}


@pytest.fixture(params=PLANS)
def plan(request, monkeypatch):
    for name, value in PLANS[request.param].items():
        monkeypatch.setattr(COSTS, name, value)
    return request.param


LONG_FRAME = {"basket": "basket", "item": "item"}


def long_frame(rows):
    return pd.DataFrame(rows, columns=["basket", "item", "store"][: len(rows[0])])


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


# A step that each plan alone takes, by the name of its table or of a column.
STEPS = {
    "pairs in buckets": ["_full_cells_", "full_cells &"],
    "long baskets in bitmaps": ["in_long"],
    "long baskets with rare items": ["in_long", "full_cells &"],
    "words": ["held_1"],
    "words in batches": ["held_1", "% 5 = 4"],
    "one word, and lists": ["held_0", "ANTI JOIN"],
}


@pytest.fixture(scope="module")
def catalogue():
    """300 items in overlapping patterns, with some long baskets in which items repeat."""
    rng = random.Random(3)
    patterns = [rng.sample(range(300), 4) for _ in range(260)]
    baskets = [[*pattern, rng.randrange(300)] for pattern in patterns for _ in range(4)]
    baskets += [rng.choices(range(300), k=30) + patterns[n % 5] * 2 for n in range(20)]
    return baskets, oracle.itemsets(baskets, 4, 3)


def test_a_catalogue_wider_than_words_and_cells(plan, catalogue, caplog):
    baskets, expected = catalogue
    rows = [(basket, item) for basket, items in enumerate(baskets) for item in items]
    with caplog.at_level(logging.DEBUG, "fimsql.sql"):
        result = fimsql.frequent_itemsets(long_frame(rows), min_count=4, max_length=3, **LONG_FRAME)
    assert oracle.counts_of(result) == expected
    assert all(step in caplog.text for step in STEPS.get(plan, []))


def test_groups_of_different_widths(plan, catalogue):
    baskets = catalogue[0]
    groups = {0: baskets[:500], 1: baskets[500:508], 2: baskets[400:]}
    rows = [
        (basket, item, group)
        for group, members in groups.items()
        for basket, items in enumerate(members)
        for item in items
    ]
    options = {"min_count": 4, "max_length": 3, "by": "store", **LONG_FRAME}
    found = fimsql.frequent_itemsets(long_frame(rows), **options).relation
    for group, members in groups.items():
        counts = found.filter(f"store = {group}").select("itemset, count").fetchall()
        assert {tuple(items): n for items, n in counts} == oracle.itemsets(members, 4, 3)


@pytest.mark.parametrize("algorithm", ["auto", "dhp"])
def test_more_items_than_a_small_integer_holds(algorithm, monkeypatch):
    for name, value in WORDS.items():
        monkeypatch.setattr(COSTS, name, value)
    baskets = [[item] for item in range(66_000 if algorithm == "auto" else 0)] * 2
    baskets += [[item] for item in range(66_000)] + oracle.random_baskets(1)
    rows = [(basket, item) for basket, items in enumerate(baskets) for item in items]
    found = fimsql.frequent_itemsets(
        long_frame(rows), min_count=3, algorithm=algorithm, **LONG_FRAME
    )
    assert oracle.counts_of(found) == oracle.itemsets(baskets, 3)


def test_bitmaps_of_several_blocks(plan):
    rng = random.Random(2)
    baskets = [[item for item in range(7) if rng.random() < 0.7] for _ in range(2500)]
    result = fimsql.frequent_itemsets(baskets, min_count=200)
    assert oracle.counts_of(result) == oracle.itemsets(baskets, 200)
