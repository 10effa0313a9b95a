"""One level of Apriori on random baskets: the arguments that every formula shares."""

from dataclasses import dataclass
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, localcontext
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from fimsql.errors import OptionError, spell
from fimsql.options.parsers import whole_number
from fimsql.options.theory import check_threshold, open_probability

LARGEST_SIZE = 10**6

# Enough digits that 1 - P - l Q survives a probability near 1, and that a threshold which sits
# exactly on the edge of a region, such as 100 = 10,000 * 0.1^2, is seen to sit there.
PRECISE = Context(prec=60, Emin=MIN_EMIN, Emax=MAX_EMAX)

Number = TypeVar("Number", float, Decimal)


class Chances(NamedTuple, Generic[Number]):
    """What one basket holds of one itemset."""

    whole: Number  # every item: P = p^l
    near_miss: Number  # every item but a named one: Q = p^(l-1) (1 - p)
    far_miss: Number  # lacks two or more: R = 1 - P - l Q
    subset: Number  # a named subset that is one item shorter: P + Q


@dataclass(frozen=True)
class Level:
    """The itemsets of one size, where each item enters each basket with the same probability."""

    baskets: int
    probability: float
    min_count: int
    size: int

    def __post_init__(self) -> None:
        for name in ("baskets", "probability", "min_count", "size"):
            parse = open_probability if name == "probability" else whole_number(1)
            object.__setattr__(self, name, parse(name, getattr(self, name)))
        check_threshold(self.baskets, self.min_count)
        if self.size > LARGEST_SIZE:
            raise OptionError(
                f"The model is evaluated up to level {LARGEST_SIZE:,}, not {self.size:,}. "
                f"Ask for an earlier level, or lower {spell('probability')}."
            )

    @cached_property
    def chances(self) -> Chances[Decimal]:
        with localcontext(PRECISE):
            item = Decimal(repr(self.probability))
            subset = item ** (self.size - 1)
            whole, near_miss = subset * item, subset * (1 - item)
            far_miss = 1 - whole - self.size * near_miss if self.size > 1 else Decimal(0)
        return Chances(whole, near_miss, far_miss, subset)

    @cached_property
    def log_chances(self) -> Chances[float]:
        return Chances(*(float(chance.ln(PRECISE)) for chance in self.chances))

    @property
    def spare_baskets(self) -> int:
        """The baskets beyond the fewest in which a candidate can fail. Needs a size of 2 or more.

        The fewest are min_count - 1 with the whole itemset, and one near miss for each item.
        """
        return self.baskets - (self.min_count - 1) - self.size
