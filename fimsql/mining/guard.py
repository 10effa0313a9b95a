"""Refuse a run that is certain to pass --max-results, before it does the work."""

from dataclasses import dataclass
from math import comb

from fimsql.errors import TooManyResults, spell

# Counting further would only make a hopeless number longer.
ASTRONOMICAL = 10**18
# Sets that are longer still would add little to a lower bound.
MOST_ADDED = 24


@dataclass
class Guard:
    max_results: int
    max_length: int | None
    # Whether --kind would make the run smaller. Rules need every subset all the same.
    may_condense: bool = False
    # A shorter cap would leave nothing to find.
    least_length: int = 1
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

    def admit_searched(self, size: int, sets: int) -> None:
        """For closed and maximal sets, limit the sets that the search holds to find them."""
        self.admitted += sets
        if self.admitted > self.max_results:
            raise self._refusal(size, self.admitted, max(size - 2, 0), may_condense=False)

    def _refusal(
        self, size: int, at_least: int, fitting: int, may_condense: bool
    ) -> TooManyResults:
        shorter = f"Use {spell('max_length', fitting)}, which fits, or raise"
        shorter = shorter if fitting >= self.least_length else "Raise"
        return TooManyResults(
            f"Level {size} shows that there are at least {min(at_least, ASTRONOMICAL):,} frequent "
            f"itemsets, more than {spell('max_results', self.max_results)}. "
            f"{shorter} {spell('min_support')} or {spell('max_results')}."
            + (f" {spell('kind', 'closed')} lists fewer and loses no count." * may_condense)
        )
