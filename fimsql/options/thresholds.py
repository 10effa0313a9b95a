"""Which itemsets count as frequent."""

from bisect import bisect_left

from fimsql.errors import OptionError, spell
from fimsql.options.declare import OptionalShare, Options, option
from fimsql.options.parsers import share, whole_number


class Thresholds(Options):
    title = "Thresholds"

    min_support: OptionalShare = option(
        None,
        share(advice="min_count"),
        "SHARE",
        "The least share of baskets that must hold an itemset: 0.01 or 1%.",
    )
    min_count: int | None = option(
        None, whole_number(1), "N", "The same as a number of baskets. Give one of the two."
    )
    min_length: int = option(1, whole_number(1), "N", "The fewest items in an itemset or rule.")
    max_length: int | None = option(
        None, whole_number(1), "N", "The most items in an itemset or rule. There is no default cap."
    )

    def check(self) -> None:
        if self.min_support is not None and self.min_count is not None:
            raise OptionError(f"Give {spell('min_support')} or {spell('min_count')}, not both.")
        if self.max_length is not None and self.min_length > self.max_length:
            raise OptionError(
                f"{spell('min_length', self.min_length)} is above "
                f"{spell('max_length', self.max_length)}, so nothing could match."
            )

    @property
    def has_minimum(self) -> bool:
        return self.min_support is not None or self.min_count is not None

    def count_among(self, baskets: int) -> int:
        """Return the least count that is frequent among so many baskets."""
        if self.min_support is None:
            return self.min_count or 1
        return least_count(self.min_support, baskets)


def least_count(support: float, baskets: int) -> int:
    """Return the least count, from 1, for which `count / baskets >= support` as doubles."""
    return 1 + bisect_left(range(1, baskets + 1), support, key=lambda count: count / baskets)
