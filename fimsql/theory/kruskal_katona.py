"""How many candidates can follow a level, on any data. Exact integers, and no numpy.

These are the bounds of Geerts, Goethals and Van den Bussche, from the Kruskal-Katona theorem.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable
from math import comb
from typing import Any

from fimsql.errors import OptionError
from fimsql.options.parsers import whole_number

_Family = list[tuple[Any, ...]]


def canonical_form(frequent: int, size: int) -> list[tuple[int, int]]:
    """Write `frequent` as a sum of binom(m, i), with i falling from `size`; return each (m, i)."""
    rest = whole_number(0)("frequent", frequent)
    terms = []
    for chosen in range(whole_number(1)("size", size), 0, -1):
        if not rest:
            break
        top = _largest_top(rest, chosen)
        terms.append((top, chosen))
        rest -= comb(top, chosen)
    return terms


def _largest_top(limit: int, chosen: int) -> int:
    """Return the largest m with binom(m, chosen) <= limit."""
    if chosen == 1:
        return limit
    reach = 1
    while comb(chosen + reach, chosen) <= limit:
        reach *= 2
    return bisect_right(range(chosen + reach), limit, key=lambda top: comb(top, chosen)) - 1


def candidates_at_most(frequent: int, size: int, ahead: int = 1) -> int:
    """Bound the candidates `ahead` levels after one with `frequent` itemsets of this size."""
    ahead = whole_number(1)("ahead", ahead)
    return sum(comb(top, chosen + ahead) for top, chosen in canonical_form(frequent, size))


def later_candidates_at_most(frequent: int, size: int) -> int:
    """Bound the candidates on all later levels together. The result can be too big for a float."""
    return sum(
        (1 << top) - sum(comb(top, smaller) for smaller in range(chosen + 1))
        for top, chosen in canonical_form(frequent, size)
    )


def last_level_at_most(frequent: int, size: int) -> int:
    """Bound the size of any later candidate. With nothing frequent, return 0."""
    return max((top for top, _ in canonical_form(frequent, size)), default=0)


def candidates_from_itemsets(itemsets: Iterable[Collection[Any]], ahead: int = 1) -> int:
    """Bound the candidates `ahead` levels on, more sharply, from a level's frequent itemsets."""
    return _sharp_candidates(_family(itemsets), whole_number(1)("ahead", ahead))


def last_level_from_itemsets(itemsets: Iterable[Collection[Any]]) -> int:
    """Bound the size of any later candidate, more sharply, from a level's frequent itemsets."""
    return _sharp_last_level(_family(itemsets))


def _family(itemsets: Iterable[Collection[Any]]) -> _Family:
    family = list({tuple(sorted(set(itemset))) for itemset in itemsets})
    sizes = sorted({len(itemset) for itemset in family})
    if len(sizes) > 1 or sizes == [0]:
        raise OptionError(
            f"The itemsets must have one size, of 1 or more, but they have {sizes}. "
            "Pass the frequent itemsets of a single level."
        )
    return family


def _by_first_item(family: _Family) -> Iterable[_Family]:
    """A candidate without its first item has all its subsets in that item's group."""
    groups: dict[Any, _Family] = defaultdict(list)
    for itemset in family:
        groups[itemset[0]].append(itemset[1:])
    return groups.values()


def _sharp_candidates(family: _Family, ahead: int) -> int:
    if not family:
        return 0
    size = len(family[0])
    bound = candidates_at_most(len(family), size, ahead)
    if size == 1 or not bound:
        return bound
    return min(bound, sum(_sharp_candidates(group, ahead) for group in _by_first_item(family)))


def _sharp_last_level(family: _Family) -> int:
    if not family:
        return 0
    size = len(family[0])
    bound = last_level_at_most(len(family), size)
    if size in (1, bound):
        return bound
    return min(bound, 1 + max(_sharp_last_level(group) for group in _by_first_item(family)))
