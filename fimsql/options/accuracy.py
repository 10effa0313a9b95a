"""Which ways of sampling to try, and what they must achieve."""

from collections.abc import Collection
from itertools import product

from fimsql.errors import OptionError, spell
from fimsql.options.algorithm import LARGEST_SEED, SAMPLING_ALGORITHMS, Algorithm
from fimsql.options.declare import Option, OptionalShare, Options, Share, Texts, option
from fimsql.options.parsers import one_of, repeated, share, whole_number

FOR_DS_AND_SH = ("algorithm", "sample", "relaxation", "max_mismatch", "buckets")
DEFAULT_SAMPLES = (0.02, 0.05, 0.1)
DEFAULT_RELAXATIONS = (0.6, 0.75, 0.9)


def _defaults_are(values: tuple[float, ...], format: str) -> str:
    *first, last = (f"{value:{format}}" for value in values)
    return f"The defaults are {', '.join(first)} and {last}."


class Grid(Options):
    title = "Sampling"

    algorithm: Texts = option(
        (),
        repeated(one_of(*SAMPLING_ALGORITHMS)),
        "|".join(SAMPLING_ALGORITHMS),
        "Repeat it to try both. The default is ds.",
    )
    sample: Option[float | str | Collection[float | str] | None, tuple[float, ...]] = option(
        (),
        repeated(share()),
        "SHARE",
        f"A share of baskets to sample; repeat it. {_defaults_are(DEFAULT_SAMPLES, '.0%')}",
    )
    relaxation: Option[float | str | Collection[float | str] | None, tuple[float, ...]] = option(
        (),
        repeated(share()),
        "FACTOR",
        f"Scales the threshold in the sample; repeat it. {_defaults_are(DEFAULT_RELAXATIONS, 'g')}",
    )
    max_error: Option[float | str | Collection[float | str] | None, tuple[float, ...]] = option(
        (), repeated(share()), "SHARE", "Study estimates at this error instead of ds; repeat it."
    )
    miss_probability: OptionalShare = option(
        None, share(), "P", "How often an estimate may break its promise. The default is 0.05."
    )
    repeats: int = option(5, whole_number(1), "N", "How many samples to try each setting on.")
    max_mismatch: Share = option(
        0.0, share(zero=True), "SHARE", "The target: the share of runs that may miss an itemset."
    )
    buckets: int | None = option(
        None, whole_number(1), "N", "Buckets per table. Sized from the data."
    )
    seed: int = option(
        0, whole_number(0), "N", "The seed of the first sample; each repeat takes the next."
    )

    def check(self) -> None:
        # Each run would check the seed too, but only once the source has been read.
        Algorithm(seed=self.seed)
        self.estimates(0)
        others = [name for name in self.given(Grid) if name in FOR_DS_AND_SH]
        if self.max_error and others:
            raise OptionError(
                f"{spell(others[0])} is for ds and sh, and {spell('max_error')} for estimates. "
                "Study one at a time."
            )
        if self.miss_probability and not self.max_error:
            raise OptionError(f"{spell('miss_probability')} goes with {spell('max_error')} here.")

    def seed_of(self, repeat: int) -> int:
        return (self.seed + repeat) % (LARGEST_SEED + 1)

    def estimates(self, repeat: int) -> list[Algorithm]:
        risk, seed = self.miss_probability, self.seed_of(repeat)
        return [Algorithm(max_error=e, miss_probability=risk, seed=seed) for e in self.max_error]

    def settings(self, repeat: int) -> list[Algorithm]:
        """Return the runs of one repeat. They share a seed, so DS and SH meet the same samples."""
        return [
            Algorithm(
                algorithm=name,
                buckets=self.buckets,
                sample=sample,
                relaxation=relaxation,
                seed=self.seed_of(repeat),
            )
            for name, sample, relaxation in product(
                self.algorithm or ["ds"],
                self.sample or DEFAULT_SAMPLES,
                self.relaxation or DEFAULT_RELAXATIONS,
            )
        ]
