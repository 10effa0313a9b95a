"""The forecast for unequal frequencies, against sums over every itemset."""

import math
from itertools import combinations

import numpy as np
import pytest
from scipy.special import betainc

from fimsql.errors import OptionError
from fimsql.theory import Level, expected, forecast, log_success
from fimsql.theory.unequal import MOST_LEVELS


def mean_frequent(chances, baskets, min_count):
    return betainc(min_count, baskets - min_count + 1, chances).sum()


@pytest.mark.parametrize("min_count", [1, 2, 10, 150, 600])
def test_against_every_itemset(min_count):
    shares = sorted([1.0, 0.3, 0.3, *np.random.default_rng(min_count).uniform(0, 1, 10) ** 2])
    levels = forecast(shares, 1000, min_count).levels
    assert levels[0].candidates == pytest.approx(13)
    singles = [mean_frequent([share], 1000, min_count) for share in shares]
    assert levels[1].candidates == pytest.approx(sum(map(math.prod, combinations(singles, 2))))
    for level in levels:
        itemsets = np.array(list(combinations(shares, level.size)))
        truth = mean_frequent(itemsets.prod(axis=1), 1000, min_count)
        assert level.itemsets == pytest.approx(truth, rel=0.03, abs=0.01)
        if level.size > 2:
            truth = mean_frequent(itemsets[:, :-1].prod(axis=1), 1000, min_count)
            assert level.candidates == pytest.approx(truth, rel=0.03, abs=0.01)


@pytest.mark.parametrize(
    ("items", "probability", "baskets", "min_count"),
    [(75, 0.5, 3196, 300), (10**6, 1e-5, 10**6, 1), (10**7, 1e-4, 10**9, 3)],
)
def test_equal_frequencies_give_the_papers_model(items, probability, baskets, min_count):
    result = forecast([(probability, items)], baskets, min_count)
    assert result.complete
    for level in result.levels[:-1]:
        truth = expected(Level(baskets, probability, min_count, level.size), items)
        assert level.log_itemsets == pytest.approx(truth.log_itemsets, abs=0.05)
        assert level.log_candidates > truth.log_candidates - 0.05


def test_many_distinct_frequencies():
    shares = 0.4 / np.arange(1, 1501) ** 0.8
    pairs = np.outer(shares, shares)[np.triu_indices(shares.size, 1)]
    levels = forecast(shares, 20_000, 20).levels
    assert levels[0].itemsets == pytest.approx(mean_frequent(shares, 20_000, 20))
    assert levels[1].itemsets == pytest.approx(mean_frequent(pairs, 20_000, 20), rel=0.01)


def test_pairs_mean_the_same_as_repeats():
    assert forecast([(0.5, 2), (0.1, 3), (0, 9)], 100, 5) == forecast(
        [0.1, 0.5] * 2 + [0.1], 100, 5
    )


def test_items_in_every_basket_make_every_subset_frequent():
    assert forecast([(1, 40)], 2, 2).itemsets == pytest.approx(2**40 - 1)
    assert forecast([(1, 40)], 2, 2, max_length=2).itemsets == pytest.approx(40 + 780)


def test_counts_beyond_a_double_stay_logarithms():
    result = forecast([(0.999, 10**6)], 1000, 500)
    assert not result.complete
    assert result.itemsets == math.inf
    truth = math.log(math.comb(10**6, MOST_LEVELS)) + log_success(Level(1000, 0.999, 500, 128))
    assert result.log_itemsets == pytest.approx(truth)


def test_nothing_to_find():
    assert forecast([], 10, 1).itemsets == 0
    hopeless = forecast([0.001, 0.002], 1000, 900)
    assert (hopeless.itemsets, hopeless.candidates) == (0, pytest.approx(2))


@pytest.mark.parametrize(
    ("frequencies", "words"),
    [
        ([0.5, 7], "Divide each"),
        ([math.nan], "Divide each"),
        ([(0.5, 1.5)], "whole number"),
        ([(0.5, 1), 0.2], "all numbers"),
        ([(0.5, 1, 1)], "all numbers"),
        (0.5, "all numbers"),
    ],
)
def test_bad_frequencies(frequencies, words):
    with pytest.raises(OptionError, match=words):
        forecast(frequencies, 10, 2)
