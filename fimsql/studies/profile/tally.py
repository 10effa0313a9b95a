"""Add up one rung. Each set found stands for all choices of its perfect extensions."""

from dataclasses import dataclass
from math import comb
from typing import NamedTuple

# Figures stop here: no machine lists more, and doubles count exactly up to it.
CEILING = 10**15
EXACT, ESTIMATE, AT_LEAST = "exact", "estimate", "at least"


class Families(NamedTuple):
    """A row of tally.sql: like families on one level, estimated and proven."""

    extensions: int
    perfect: int
    families: float
    members: float
    proven_families: int
    proven_members: int
    joins: int
    all_joins: float


@dataclass
class Tally:
    frequent_items: int
    # Itemsets that are frequent for certain; and the estimate, which includes them.
    proven: int
    itemsets: float
    item_rows: int
    # False on a rung too low for the sample, where only what is proven counts.
    estimable: bool
    exact: bool
    max_length: int | None
    pair_occurrences: int = 0
    # Candidates of three items or more: on all levels, and on the widest.
    candidates: float = 0
    widest: float = 0
    longest: int = 1

    def add_level(self, size: int, kinds: list[Families], most_joins: int) -> bool:
        """Count the sets of `size` items, and say whether the search must go on."""
        for kind in kinds:
            extensions = kind.extensions + kind.perfect
            # Perfect members become perfect extensions of their prefix, which is counted already.
            gained = self._choices(extensions, size - 1) - self._choices(kind.extensions, size - 1)
            each = self._choices(extensions, size)
            self.itemsets += kind.families * gained + kind.members * each
            self.proven += kind.proven_families * gained + kind.proven_members * each
            self.exact &= kind.families == kind.proven_families
            length = extensions + size - (not kind.members)
            self.longest = max(self.longest, min(length, self.max_length or length))
        # Every subset of a frequent set is frequent. This ends a deep search that finds few.
        subsets = self._choices(self.longest, 0) - 1 if kinds else 0
        self.itemsets = max(self.itemsets, subsets)
        joins = sum(kind.joins for kind in kinds)
        if not joins or size == self.max_length or self.itemsets >= CEILING:
            return False
        candidates = sum(kind.all_joins for kind in kinds)
        self.candidates += candidates
        self.widest = max(self.widest, candidates)
        self.exact &= joins <= most_joins
        return True

    def figure(self) -> tuple[int, str]:
        """Return the number of itemsets, and what kind of number it is."""
        if self.proven >= CEILING or not self.estimable:
            return min(self.proven, CEILING), AT_LEAST
        if self.exact:
            return self.proven, EXACT if self.itemsets < CEILING else AT_LEAST
        return max(rounded(min(self.itemsets, CEILING)), self.proven), ESTIMATE

    def _choices(self, extensions: int, size: int) -> int:
        """Return the ways to add perfect extensions to a set of `size`, up to the ceiling."""
        room = extensions if self.max_length is None else min(extensions, self.max_length - size)
        ways = 0
        for added in range(room + 1):
            if (ways := ways + comb(extensions, added)) > 4 * CEILING:
                break
        return min(ways, 4 * CEILING)


def rounded(estimate: float) -> int:
    """Keep the three digits that an estimate can claim."""
    return round(float(f"{estimate:.3g}"))
