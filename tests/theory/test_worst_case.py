"""The bounds for any data, against the candidates that Apriori's pruning really allows."""

import random
import subprocess
import sys
from itertools import combinations

import pytest

from fimsql.errors import OptionError
from fimsql.theory import kruskal_katona, worst_case


def later_levels(family):
    """Return the number of candidates on each later level, were every candidate frequent."""
    items, counts = sorted(set().union(*family)), []
    size = len(next(iter(family)))
    while family:
        family = {
            larger
            for larger in combinations(items, size + 1)
            if family.issuperset(combinations(larger, size))
        }
        counts.append(len(family))
        size += 1
    return counts


def test_every_bound_holds_on_random_families():
    draw = random.Random(3)
    for _ in range(300):
        size = draw.randint(1, 4)
        possible = list(combinations(range(draw.randint(size, 9)), size))
        family = set(draw.sample(possible, draw.randint(1, len(possible))))
        counts, found = later_levels(family), len(family)
        for ahead, count in enumerate(counts, 1):
            sharp = kruskal_katona.candidates_from_itemsets(family, ahead)
            assert count <= sharp <= kruskal_katona.candidates_at_most(found, size, ahead)
        assert sum(counts) <= kruskal_katona.later_candidates_at_most(found, size)
        sharp = kruskal_katona.last_level_from_itemsets(family)
        assert size + len(counts) - 1 <= sharp <= kruskal_katona.last_level_at_most(found, size)
        assert counts[0] <= worst_case.candidates_at_most(found, size, len(set().union(*family)))


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_the_first_itemsets_in_colexicographic_order_attain_the_bound(size):
    ordered = sorted(combinations(range(8), size), key=lambda itemset: itemset[::-1])
    for found in range(1, len(ordered) + 1):
        counts = later_levels(set(ordered[:found]))
        for ahead, count in enumerate(counts, 1):
            assert kruskal_katona.candidates_at_most(found, size, ahead) == count
        assert kruskal_katona.later_candidates_at_most(found, size) == sum(counts)
        assert kruskal_katona.last_level_at_most(found, size) == size + len(counts) - 1


def test_a_million_triples():
    assert kruskal_katona.canonical_form(10**6, 3) == [(182, 3), (153, 2), (112, 1)]
    assert kruskal_katona.candidates_at_most(10**6, 3, 3) == 47_104_968_427
    assert kruskal_katona.later_candidates_at_most(10**6, 3) == pytest.approx(6.12998e54)


def test_the_itemsets_themselves_sharpen_the_bound():
    family = [*combinations(range(1, 6), 3), *combinations(range(3, 8), 3), {5, 7, 8}, {5, 8, 9}]
    assert [kruskal_katona.candidates_from_itemsets(family, t) for t in (1, 2, 3)] == [10, 2, 0]
    assert [kruskal_katona.candidates_at_most(21, 3, t) for t in (1, 2, 3)] == [15, 6, 1]
    assert kruskal_katona.last_level_from_itemsets(family) == 5


def test_nothing_follows_an_empty_level():
    assert kruskal_katona.candidates_at_most(0, 3) == 0
    assert kruskal_katona.later_candidates_at_most(0, 3) == 0
    assert kruskal_katona.last_level_at_most(0, 3) == 0
    assert kruskal_katona.candidates_from_itemsets([]) == 0
    assert kruskal_katona.last_level_from_itemsets([]) == 0


def test_total_work_is_attained_when_everything_is_frequent():
    assert worst_case.work_at_most([5, 10, 10, 5, 1], items=5) == 2**5 - 1


def test_forced_overlap_is_the_least_possible():
    for first, second in combinations(range(7), 2):
        least = min(len(set(range(first)) & set(rows)) for rows in combinations(range(6), second))
        assert worst_case.together_at_least(6, first, second) == least


@pytest.mark.parametrize(
    ("function", "arguments", "words"),
    [
        (kruskal_katona.candidates_at_most, (-1, 2), "frequent takes"),
        (kruskal_katona.candidates_at_most, (5, 0), "size takes"),
        (kruskal_katona.candidates_at_most, (5, 2, 0), "ahead takes"),
        (kruskal_katona.candidates_from_itemsets, ([(1,), (1, 2)],), "single level"),
        (worst_case.together_at_least, (5, 6, 1), "impossible"),
    ],
)
def test_bad_arguments(function, arguments, words):
    with pytest.raises(OptionError, match=words):
        function(*arguments)


def test_the_bounds_import_no_numerical_library():
    program = (
        "import sys, fimsql; before = set(sys.modules);"
        "from fimsql.theory import kruskal_katona, worst_case;"
        "assert not {'numpy', 'scipy'} & (set(sys.modules) - before)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
