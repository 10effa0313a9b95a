"""Expected numbers of itemsets and candidates. Apriori's work is the candidates that it counts."""

import math
from dataclasses import dataclass

from fimsql.errors import OptionError, spell
from fimsql.options.parsers import whole_number
from fimsql.theory.exact import log_outcomes
from fimsql.theory.level import Level
from fimsql.theory.logarithms import log_combinations, to_value


@dataclass(frozen=True)
class Expected:
    """The mean counts on one level, as natural logarithms and, where a double can, as numbers."""

    size: int
    log_itemsets: float
    log_candidates: float

    @property
    def itemsets(self) -> float:
        return to_value(self.log_itemsets)

    @property
    def candidates(self) -> float:
        return to_value(self.log_candidates)


def log_possible_itemsets(items: int, size: int) -> float:
    """Return ln binom(items, size)."""
    return float(log_combinations(items, size)[-1]) if size <= items else -math.inf


def expected(level: Level, items: int) -> Expected:
    """Return the mean counts on this level when there are so many items."""
    possible = log_possible_itemsets(whole_number(1)("items", items), level.size)
    success, _, candidate = log_outcomes(level)
    return Expected(level.size, possible + success, possible + candidate)


def log_work_ratio(level: Level, items: int) -> float:
    """Return ln(mean candidates on the next level / mean candidates on this one)."""
    here = expected(level, items).log_candidates
    if here == -math.inf:
        raise OptionError(
            f"Level {level.size} has no candidates among {items} items. "
            f"Ask for an earlier level, or raise {spell('items')}."
        )
    following = Level(level.baskets, level.probability, level.min_count, level.size + 1)
    return expected(following, items).log_candidates - here
