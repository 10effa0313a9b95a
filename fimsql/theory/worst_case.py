"""The paper's elementary bounds, which hold on any data. Exact integers, and no numpy."""

from collections.abc import Callable, Iterable

from fimsql.errors import OptionError
from fimsql.options.parsers import whole_number

_count: Callable[[str, int], int] = whole_number(0)


def candidates_at_most(frequent: int, size: int, items: int) -> int:
    """Bound the next level's candidates, when this level's itemsets use so many distinct items.

    A frequent itemset extends in items - size ways, and a candidate is reached size + 1 times.
    """
    size = _count("size", size)
    return _count("frequent", frequent) * max(_count("items", items) - size, 0) // (size + 1)


def work_at_most(frequent_by_level: Iterable[int], items: int) -> int:
    """Bound a whole run's candidates, given how many itemsets levels 1, 2, ... found."""
    with_empty_set = [1, *frequent_by_level]
    return sum(candidates_at_most(found, size, items) for size, found in enumerate(with_empty_set))


def together_at_least(baskets: int, first_count: int, second_count: int) -> int:
    """Return how many baskets must hold both of two itemsets with these counts."""
    baskets = _count("baskets", baskets)
    counts = _count("first_count", first_count), _count("second_count", second_count)
    if max(counts) > baskets:
        raise OptionError(
            f"A count of {max(counts):,} is impossible in {baskets:,} baskets. "
            "Pass the number of baskets first."
        )
    return max(0, sum(counts) - baskets)
