"""How much to sample, and how far to relax the threshold, from exact binomial tails.

Each basket is drawn independently, so a frequent itemset's count in the sample is binomial. Its
items and pairs are in at least as many sampled baskets as it is. So it can be missed only if its
own count there falls short, and one tail bounds the chance, whatever its size.
"""

from bisect import bisect_right
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from fimsql.notices import log
from fimsql.options.algorithm import Algorithm

DEFAULT_SHARE = 0.1
DEFAULT_RELAXATION = 0.75
# From 0.001% to 25%, in steps of about a tenth. A larger sample saves too little to be worth it.
SHARES = sorted({float(f"{0.25 * 0.9**step:.2g}") for step in range(97)})
# Relaxed further than this, the sample rules out too little.
LEAST_RELAXATION = 0.4


@dataclass(frozen=True)
class Sample:
    share: float
    relaxation: float
    # The count that passes within the sample.
    min_count: int
    miss_probability: float
    seed: int
    verify: bool


def plan_sample(asked: Algorithm, min_count: int) -> Sample | None:
    """Return the sample to draw, or None if no useful one keeps the promise that was asked for."""

    def sample(share: float, relaxation: float, passing: int | None = None) -> Sample:
        passing = passing or ceil(Fraction(str(relaxation)) * Fraction(str(share)) * min_count)
        chance = tail_up_to(passing - 1, min_count, share)
        return Sample(share, relaxation, passing, chance, asked.seed, asked.verify)

    allowed = asked.miss_probability
    if allowed is None:
        return sample(asked.sample or DEFAULT_SHARE, asked.relaxation or DEFAULT_RELAXATION)
    if not asked.sample:
        for share in SHARES:
            planned = sample(share, asked.relaxation or DEFAULT_RELAXATION)
            if planned.miss_probability <= allowed:
                return planned
    if not asked.relaxation:
        share = asked.sample or SHARES[-1]
        passing = highest_passing_count(min_count, share, allowed)
        if passing >= LEAST_RELAXATION * share * min_count:
            return sample(share, passing / (share * min_count), passing)
    log.warning(
        "At a count of %s, the data is too small for a sample to help and keep that promise. "
        "Mining exactly.",
        f"{min_count:,}",
    )
    return None


def highest_passing_count(trials: int, chance: float, allowed: float) -> int:
    """Return the highest count, up to the mean, that a binomial misses at most as `allowed`."""
    counts = range(1, int(trials * chance) + 1)
    return bisect_right(counts, allowed, key=lambda count: tail_up_to(count - 1, trials, chance))


def tail_up_to(count: float, trials: int, chance: float) -> float:
    """Return Pr(Binomial(trials, chance) <= count). Between whole counts it rises smoothly."""
    from scipy.special import betaincc  # Slow to import, and exact mining does without it.

    return float(betaincc(count + 1, trials - count, chance)) if count < trials else 1.0


def tail_from(count: float, trials: int, chance: float) -> float:
    return 1 - tail_up_to(count - 1, trials, chance)
