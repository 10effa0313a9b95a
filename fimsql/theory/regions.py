"""The four regions of thresholds in which a level behaves differently, and the bad level."""

import math
from decimal import localcontext

from fimsql.theory.level import PRECISE, Level

FEW_CANDIDATES, MOSTLY_FREQUENT, RARE_FAILURES, BAD_LEVEL = 1, 2, 3, 4


def regions_of(level: Level) -> list[int]:
    """Return the regions that hold this level's threshold. Regions 1 to 3 can overlap."""
    with localcontext(PRECISE):
        few_candidates = level.min_count > level.baskets * level.chances.subset
        mostly_frequent = level.min_count - 1 < level.baskets * level.chances.whole
    inside = {
        FEW_CANDIDATES: few_candidates,
        MOSTLY_FREQUENT: mostly_frequent,
        RARE_FAILURES: _failures_are_rare(level),
        BAD_LEVEL: not few_candidates and not mostly_frequent,
    }
    return [region for region, holds in inside.items() if holds]


def _failures_are_rare(level: Level) -> bool:
    """Tell whether a failure needs both too many near misses and too few whole itemsets."""
    if level.size == 1 or level.spare_baskets < 0:
        return False
    whole, near_miss, far_miss, _ = level.chances
    others = level.size - 1
    with localcontext(PRECISE):
        spare = level.spare_baskets * near_miss
        return spare < far_miss and (
            (level.min_count - 1) * near_miss * spare**others < whole * far_miss**others
        )


def turning_level(baskets: int, probability: float, min_count: int) -> int:
    """Return the first level on which an itemset's mean count is below the threshold."""
    first = Level(baskets, probability, min_count, 1)
    baskets, probability, min_count = first.baskets, first.probability, first.min_count
    # Start just short of the answer, since a logarithm can round either way.
    size = max(1, math.floor(math.log(min_count / baskets) / math.log(probability)))
    with localcontext(PRECISE):
        while baskets * Level(baskets, probability, min_count, size).chances.whole >= min_count:
            size += 1
    return size


def bad_level(baskets: int, probability: float, min_count: int) -> int | None:
    """Return the level in region 4, where most itemsets are candidates and fail, if one is."""
    level = Level(baskets, probability, min_count, turning_level(baskets, probability, min_count))
    return level.size if BAD_LEVEL in regions_of(level) else None
