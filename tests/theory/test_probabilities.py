"""Exact values and every bound, against whole-number arithmetic on seeded random cases."""

import itertools
import math
import random
from collections import Counter
from fractions import Fraction

import pytest

from fimsql import theory
from fimsql.errors import OptionError
from fimsql.theory import Level, approximate, brackets, chernoff

PROBABILITIES = (1e-9, 0.001, 0.0625, 0.1, 0.3, 0.5, 0.7, 0.9, 0.99, 0.999999, 0.999999999999)


def ln(fraction):
    return math.log(fraction.numerator) - math.log(fraction.denominator) if fraction else -math.inf


def exact(level):
    """Return success and failure as fractions, by dealing out the baskets one kind at a time."""
    baskets, min_count, size = level.baskets, level.min_count, level.size
    hit, scale = Fraction(str(level.probability)).as_integer_ratio()
    whole, near = hit**size, hit ** (size - 1) * (scale - hit)
    far = scale**size - whole - size * near
    success = failure = 0
    for wholes in range(baskets + 1):
        ways, left = math.comb(baskets, wholes) * whole**wholes, baskets - wholes
        if wholes >= min_count:
            success += ways * (scale**size - whole) ** left
        elif size == 1:
            failure += ways * near**left
        else:
            deals = Counter({left: 1})
            for _ in range(size):
                earlier, deals = deals, Counter()
                for rest, count in earlier.items():
                    for taken in range(min_count - wholes, rest + 1):
                        deals[rest - taken] += count * math.comb(rest, taken)
            failure += ways * sum(
                n * near ** (left - rest) * far**rest for rest, n in deals.items()
            )
    return tuple(Fraction(weight, scale ** (size * baskets)) for weight in (success, failure))


@pytest.fixture(scope="module")
def cases():
    draw = random.Random(1)
    levels = []
    for _ in range(700):
        baskets = draw.randint(1, draw.choice((8, 60)))
        min_count = draw.choice((1, baskets, *(draw.randint(1, baskets) for _ in range(6))))
        levels.append(Level(baskets, draw.choice(PROBABILITIES), min_count, draw.randint(1, 6)))
    return [(level, *exact(level)) for level in levels]


def in_order(*logarithms):
    return all(
        low <= high or low - high <= 1e-9 + 1e-13 * abs(low)
        for low, high in itertools.pairwise(logarithms)
    )


@pytest.mark.parametrize(("baskets", "min_count", "size"), [(4, 2, 2), (4, 2, 3), (3, 1, 3)])
def test_against_every_possible_data_set(baskets, min_count, size):
    everything = 2**size - 1
    subsets = [everything ^ 1 << item for item in range(size)]
    frequent = candidates = 0
    for data in itertools.product(range(2**size), repeat=baskets):
        frequent += data.count(everything) >= min_count
        candidates += all(sum(row & part == part for row in data) >= min_count for part in subsets)
    level, data_sets = Level(baskets, 0.5, min_count, size), 2 ** (size * baskets)
    assert math.exp(theory.log_success(level)) == pytest.approx(frequent / data_sets)
    assert math.exp(theory.log_candidate(level)) == pytest.approx(candidates / data_sets)


def test_exact_values(cases):
    for level, success, failure in cases:
        for evaluate, truth in (
            (theory.log_success, success),
            (theory.log_infrequent, 1 - success),
            (theory.log_failure, failure),
            (theory.log_candidate, success + failure),
        ):
            assert in_order(ln(truth), evaluate(level), ln(truth)), (level, evaluate)


def assert_chernoff_bounds(level, success, infrequent, failure, candidate):
    assert in_order(
        chernoff.log_success_at_least(level), success, chernoff.log_success_at_most(level)
    ), level
    assert in_order(
        chernoff.log_failure_at_least(level), failure, chernoff.log_failure_at_most(level)
    ), level
    assert in_order(infrequent, chernoff.log_infrequent_at_most(level)), level
    assert in_order(candidate, chernoff.log_candidate_at_most(level)), level


def test_chernoff_bounds_hold(cases):
    for level, success, failure in cases:
        truths = (success, 1 - success, failure, success + failure)
        assert_chernoff_bounds(level, *map(ln, truths))


def test_brackets_hold(cases):
    for level, success, failure in cases:
        for bracket, truth in (
            (brackets.log_candidate, success + failure),
            (brackets.log_failure, failure),
            (brackets.log_no_failure, 1 - failure),
        ):
            low, high = bracket(level)
            assert in_order(low, ln(truth), high), (level, bracket)


def test_values_and_bounds_agree_on_many_baskets():
    draw = random.Random(2)
    for _ in range(150):
        baskets, size = round(10 ** draw.uniform(2, 6)), draw.choice((2, 2, 3, 5, 12, 40))
        probability = draw.choice(PROBABILITIES)
        mean = baskets * probability ** draw.choice((size, size - 1, draw.uniform(0, size)))
        min_count = min(max(1, round(draw.gauss(mean, 3 * math.sqrt(mean) + 2))), baskets)
        level = Level(baskets, probability, min_count, size)
        success, failure = theory.log_success(level), theory.log_failure(level)
        candidate = theory.log_candidate(level)
        assert_chernoff_bounds(level, success, theory.log_infrequent(level), failure, candidate)
        low, high = brackets.log_candidate(level)
        assert in_order(low, candidate, high), level
        assert size > 2 or in_order(candidate, low), level  # two items are independent


@pytest.mark.parametrize(("probability", "spare"), [(0.99, 1), (0.999, 4), (0.9999, 12), (0.9, 3)])
def test_a_late_level_with_few_baskets_to_spare(probability, spare):
    level = Level(120 + spare, probability, 1, 120)
    hit = Fraction(str(probability))
    near = hit**119 * (1 - hit)
    # No basket holds the whole itemset; include and exclude the kinds of near miss that are absent.
    truth = sum(
        (-1) ** absent
        * math.comb(120, absent)
        * int((1 - hit**120 - absent * near) * hit.denominator**120) ** level.baskets
        for absent in range(121)
    )
    log_truth = math.log(truth) - 120 * level.baskets * math.log(hit.denominator)
    assert in_order(log_truth, theory.log_failure(level), log_truth)


@pytest.mark.parametrize("probability", [0.98, 0.99999993])
def test_a_threshold_of_nearly_all_of_many_baskets(probability):
    single, pair = (Level(500_000_000, probability, 499_999_995, size) for size in (1, 2))
    both_frequent = 2 * theory.log_success(single)
    assert in_order(both_frequent, theory.log_candidate(pair), both_frequent)


def test_a_threshold_far_below_a_nearly_certain_count():
    level = Level(86_000_000, 0.999999995, 50_000_000, 2)
    assert theory.log_failure(level) < -1e8
    assert theory.log_failure(level) == pytest.approx(theory.log_infrequent(level), rel=1e-12)


def test_bounds_are_as_tight_as_they_can_be():
    level = Level(1024, 0.5, 91, 5)
    assert chernoff.log_success_at_most(level) == pytest.approx(math.log(3.481e-17), abs=1e-3)
    assert chernoff.log_candidate_at_most(level) == pytest.approx(math.log(1.322e-4), abs=1e-3)
    assert chernoff.log_failure_at_most(level) == pytest.approx(math.log(1.322e-4), abs=1e-3)
    assert math.exp(chernoff.log_failure_at_least(Level(1024, 0.5, 377, 2))) > 0.999999
    assert math.exp(chernoff.log_success_at_least(Level(1024, 0.5, 128, 2))) > 0.999999


@pytest.mark.parametrize(
    ("form", "level", "promise", "truth"),
    [
        (approximate.log_success, Level(1024, 0.5, 91, 5), 4.1e-25, 2.2e-18),
        (approximate.log_failure, Level(1024, 0.0625, 22, 3), 4.0e-48, 7.1e-23),
        (approximate.log_no_failure, Level(1024, 0.0625, 15, 2), 2.6e-7, 1.8e-5),
    ],
)
def test_gaussian_forms_are_not_bounds(form, level, promise, truth):
    failure = math.exp(theory.log_failure(level))
    actual = {
        "log_success": math.exp(theory.log_success(level)),
        "log_failure": failure,
        "log_no_failure": 1 - failure,
    }
    assert form(level) == pytest.approx(math.log(promise), abs=0.03)
    assert truth < actual[form.__name__] < 1.1 * truth


def test_gaussian_forms_say_nothing_outside_their_range():
    low, high = Level(1024, 0.5, 100, 2), Level(1024, 0.5, 900, 2)
    assert approximate.log_success(low) is approximate.log_failure(low) is None
    assert approximate.log_infrequent(high) is approximate.log_no_failure(high) is None
    assert approximate.log_infrequent(low) == pytest.approx(-(157**2) / (2 * 192))


def test_a_chance_below_the_smallest_double():
    level = Level(1000, 1e-6, 1, 100)
    assert theory.log_success(level) == pytest.approx(math.log(1000) + 100 * math.log(1e-6))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((0, 0.5, 1, 1), "baskets takes a whole number"),
        ((10**11, 0.5, 1, 1), "Lower baskets"),
        ((10, 1, 1, 1), "above 0 and below 1"),
        ((10, math.nan, 1, 1), "above 0 and below 1"),
        ((10, 0.5, 11, 1), "Lower min_count"),
        ((10, 0.5, 2.5, 1), "min_count takes a whole number"),
        ((10, 0.5, 1, 0), "size takes a whole number"),
        ((10, 0.5, 1, 10**7), "earlier level"),
    ],
)
def test_bad_arguments(arguments, words):
    with pytest.raises(OptionError, match=words):
        Level(*arguments)
