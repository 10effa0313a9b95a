"""Refuse a run that would pass --max-results, before it does the work."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import comb
from typing import NamedTuple, NoReturn

from fimsql.errors import TooManyResults, spell

# Counting further would only make a hopeless number longer.
ASTRONOMICAL = 10**18
# Sets that are longer still would add little to a lower bound.
MOST_ADDED = 24
# To refuse a run, estimates must pass the limit so many times over: that of the frequent itemsets,
# and that of the sets which are searched to find them.
ITEMSETS_MARGIN, SEARCHED_MARGIN = 10, 2


class Estimate(NamedTuple):
    searched: float
    itemsets: float


@dataclass
class Guard:
    max_results: int
    max_length: int | None
    # Whether --kind would make the run smaller. Rules need every subset all the same.
    may_condense: bool = False
    # A shorter cap would leave nothing to find.
    least_length: int = 1
    # Whether a constraint holds each level to a budget, which no estimate would take into account.
    is_bounded: bool = False
    admitted: int = 0

    def admit(self, size: int, counted: int, growth: dict[int, int]) -> int:
        """Return how many itemsets have this size, or raise if the run cannot fit.

        `counted` of them were found by counting. The rest grow from the sets one item shorter:
        `growth` says how many of those have each number of perfect extensions, and a set stays
        frequent with any choice of its perfect extensions.
        """
        frequent = counted + sum(extensions * sets for extensions, sets in growth.items())
        at_least, fitting = self.admitted, size - 1
        for added in range(1, max([1, *growth]) + 1):
            if at_least > ASTRONOMICAL or size - 1 + added > (self.max_length or size + added):
                break
            implied = sum(comb(extensions, added) * sets for extensions, sets in growth.items())
            at_least += frequent if added == 1 else implied
            # Longer sizes are known exactly only when nothing is left to count.
            if at_least <= self.max_results and (added == 1 or not counted):
                fitting = size - 1 + added
        if at_least > self.max_results:
            raise self._refusal(size, at_least, fitting, self.may_condense and bool(any(growth)))
        self.admitted += frequent
        return frequent

    def lookahead(self, size: int, counted: int) -> int:
        """Return how many sizes past an admitted one are worth a lower bound."""
        # No more sets than this can be one item longer.
        if counted ** (1 + 1 / size) < self.max_results / 10:
            return 0
        return min(MOST_ADDED, (self.max_length or size + MOST_ADDED) - size)

    def foresee(self, size: int, families: list[tuple[int, ...]]) -> None:
        """Raise if the sets past an admitted size cannot fit. See superset_lower_bound.sql."""
        longer = sum(comb(choices, added) * sets for added, choices, sets in families)
        if self.admitted + longer > self.max_results:
            raise self._refusal(size, self.admitted + longer, size, may_condense=False)

    def subsets_of(self, length: int) -> int:
        """Return how many itemsets a frequent set of this length implies, up to ASTRONOMICAL."""
        sizes = range(1, min(self.max_length or length, length, 60) + 1)
        return min(sum(comb(length, size) for size in sizes), ASTRONOMICAL)

    def hopeless_length(self, longest: int) -> int | None:
        """Return the least length, up to `longest`, at which one frequent set is too much."""
        length = bisect_right(range(longest + 1), self.max_results, key=self.subsets_of)
        return length if length <= longest else None

    def refuse_subsets(self, length: int, basket_lengths: Mapping[int, int]) -> NoReturn:
        """Refuse a run, admitted up to its items, that has a frequent set of a hopeless length."""
        raise TooManyResults(
            f"One frequent itemset has {length:,} items, so there are at least "
            f"{self.subsets_of(length):,}, more than {spell('max_results', self.max_results)}. "
            + self._remedy(1, self._count_that_fits(basket_lengths))
        )

    def _count_that_fits(self, basket_lengths: Mapping[int, int]) -> int | None:
        """A set in n baskets is a subset of one that is not among the n - 1 longest."""
        subsets = too_long = 0
        for length, baskets in sorted(basket_lengths.items()):
            subsets += self.subsets_of(length) * baskets
            too_long += baskets * (subsets > self.max_results)
        # Unless a few baskets are to blame, this count would leave next to nothing.
        return too_long + 1 if 100 * too_long <= sum(basket_lengths.values()) else None

    def foresee_estimates(self, size: int, levels: Iterable[Estimate], lists_all: bool) -> None:
        """Raise if a search that is admitted up to `size` is estimated to go far past the limit."""
        searched = itemsets = before = 0.0
        # To find closed or maximal sets, the search goes one level past the cap.
        fitting = size if lists_all else size - 1
        for k, level in enumerate(levels, 1):
            searched, itemsets = searched + level.searched, itemsets + level.itemsets
            if SEARCHED_MARGIN * searched <= self.max_results:
                if level.searched < before:
                    return
                fitting = fitting if lists_all else max(fitting, k - 1)
            before = level.searched
            if min(searched / SEARCHED_MARGIN, itemsets / ITEMSETS_MARGIN) > self.max_results:
                raise TooManyResults(
                    f"By an estimate from a sample, there are over {_round_down(itemsets):,} "
                    f"frequent itemsets, and the search would hold over {_round_down(searched):,}: "
                    f"far more than {spell('max_results', self.max_results)}. "
                    + self._remedy(fitting)
                )

    def admit_searched(self, size: int, sets: int) -> None:
        """For closed and maximal sets, limit the sets that the search holds to find them."""
        self.admitted += sets
        if self.admitted > self.max_results:
            raise self._refusal(size, self.admitted, max(size - 2, 0), may_condense=False)

    def _refusal(
        self, size: int, at_least: int, fitting: int, may_condense: bool
    ) -> TooManyResults:
        return TooManyResults(
            f"Level {size} shows that there are at least {min(at_least, ASTRONOMICAL):,} frequent "
            f"itemsets, more than {spell('max_results', self.max_results)}. {self._remedy(fitting)}"
            + (f" {spell('kind', 'closed')} lists fewer and loses no count." * may_condense)
        )

    def _remedy(self, length: int, count: int | None = None) -> str:
        """Name a minimum count that fits, or else a length."""
        use = "Raise"
        if count or length >= self.least_length:
            fitting = spell("min_count", count) if count else spell("max_length", length)
            use = f"Use {fitting}, which fits, or raise"
        return f"{use} {spell('min_support')} or {spell('max_results')}."


def _round_down(estimate: float) -> int:
    """Keep one digit."""
    whole = int(min(estimate, ASTRONOMICAL))
    return whole - whole % int(10 ** (len(str(whole)) - 1))
