"""How to mine."""

from fimsql.errors import OptionError, spell
from fimsql.options.declare import OptionalShare, Options, option
from fimsql.options.parsers import one_of, share, switch, whole_number

SAMPLING_ALGORITHMS = ("ds", "sh")
SAMPLING_OPTIONS = ("sample", "relaxation", "miss_probability", "verify")
DEFAULT_MISS_PROBABILITY = 0.05
LARGEST_SEED = 2**31 - 1


class Seeded(Options):
    title = "Algorithm"

    seed: int = option(0, whole_number(0), "N", "Picks the sample. One seed gives one result.")

    def check(self) -> None:
        if self.seed > LARGEST_SEED:
            raise OptionError(f"{spell('seed')} can be at most {LARGEST_SEED}.")


class Algorithm(Seeded):
    title = "Algorithm"

    max_error: OptionalShare = option(
        None,
        share(),
        "SHARE",
        "Estimate from a sample, with a frequent itemset's support within this relative error.",
    )
    algorithm: str = option(
        "auto",
        one_of("auto", "apriori", "dhp", *SAMPLING_ALGORITHMS),
        "NAME",
        "auto, apriori and dhp are exact, and auto is the fastest of them. "
        "ds and sh sample, and may miss itemsets near the threshold.",
    )
    buckets: int | None = option(
        None, whole_number(1), "N", "Buckets per table in dhp, ds and sh. Sized from the data."
    )
    sample: OptionalShare = option(
        None, share(), "SHARE", "The share of baskets that ds and sh sample. The default is 10%."
    )
    relaxation: OptionalShare = option(
        None,
        share(),
        "FACTOR",
        "Scales the threshold in the sample; lower misses less. The default is 0.75.",
    )
    miss_probability: OptionalShare = option(
        None,
        share(),
        "P",
        "Sample so that any one frequent itemset is missed with at most this probability. "
        "For estimates the default is 0.05.",
    )
    verify: bool = option(
        False,
        switch,
        "",
        "Make ds and sh exact. For estimates, count what was found in all the baskets.",
    )

    def check(self) -> None:
        if self.max_error:
            self._check_estimating()
        else:
            self._check_sampling()
        if self.buckets and self.algorithm in ("auto", "apriori"):
            raise OptionError(
                f"{spell('buckets')} goes with {spell('algorithm', 'dhp')}, ds or sh."
            )
        if self.miss_probability and self.sample and self.relaxation:
            raise OptionError(
                f"{spell('sample')} and {spell('relaxation')} together fix the "
                f"{spell('miss_probability')}. Leave one of the three out."
            )

    def _check_estimating(self) -> None:
        for name in self.given(Algorithm):
            if name in ("sample", "relaxation") or (name == "algorithm" and self.samples):
                raise OptionError(
                    f"{spell('max_error')} sizes and draws its own sample. "
                    f"Leave out {spell(name, getattr(self, name))}."
                )
        if self.max_error == 1:
            raise OptionError(
                f"An error of 100% promises nothing. Try {spell('max_error', '10%')}."
            )
        self.imply(miss_probability=self.miss_probability or DEFAULT_MISS_PROBABILITY)

    def _check_sampling(self) -> None:
        sampling = [name for name in self.given(Algorithm) if name in SAMPLING_OPTIONS]
        if self.algorithm == "auto" and sampling not in ([], ["verify"]):
            self.imply(algorithm="ds")
        if sampling and not self.samples:
            raise OptionError(
                f"{spell(sampling[0])} is for sampling, and {self.algorithm} is exact. "
                f"Leave it out, or use {spell('algorithm', 'ds')} or {spell('max_error')}."
            )

    @property
    def samples(self) -> bool:
        return self.algorithm in SAMPLING_ALGORITHMS
