"""How large a sample keeps the promise of `--max-error`, from exact binomial tails.

An itemset at the threshold has a binomial count in the sample, and a commoner one is safer.
"""

from bisect import bisect_left
from dataclasses import dataclass

from fimsql.mining.sample_size import highest_passing_count, tail_from, tail_up_to
from fimsql.options.algorithm import Algorithm
from fimsql.options.thresholds import Thresholds

# A basket's lot is a hash of its id, below this number. A sample has the lowest lots.
LOTS = 2**53
# Near a support of 100% the tails would allow a handful, in which nearly any set could pass.
FEWEST_BASKETS = 100


@dataclass(frozen=True)
class Size:
    """For a support, so many `baskets` of each group. For a count, those with lots `below` this."""

    baskets: int | None
    below: int | None
    # The count that passes in the sample.
    min_count: int


def size_for(thresholds: Thresholds, asked: Algorithm) -> Size:
    error, allowed = asked.max_error, asked.miss_probability
    assert error and allowed

    def is_enough(trials: int, chance: float) -> bool:
        # With bounds that are not rounded to whole counts, the risk falls steadily with the mean.
        low, high = (trials * chance * (1 + sign * error) for sign in (-1, 1))
        return tail_up_to(low, trials, chance) + tail_from(high, trials, chance) <= allowed

    if support := thresholds.min_support:
        baskets = bisect_left(
            range(LOTS), True, FEWEST_BASKETS, key=lambda n: is_enough(n, support)
        )
        return Size(baskets, None, max(highest_passing_count(baskets, support, allowed), 1))
    count = thresholds.min_count or 1
    below = bisect_left(range(LOTS), True, 1, key=lambda lot: is_enough(count, lot / LOTS))
    return Size(None, below, max(highest_passing_count(count, below / LOTS, allowed), 1))
