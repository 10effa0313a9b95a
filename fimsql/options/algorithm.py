"""How to mine."""

from fimsql.errors import OptionError, spell
from fimsql.options.declare import OptionalShare, Options, option
from fimsql.options.parsers import one_of, share, switch, whole_number

SAMPLING_ALGORITHMS = ("ds", "sh")
SAMPLING_OPTIONS = ("sample", "relaxation", "miss_probability", "verify")
LARGEST_SEED = 2**31 - 1


class Algorithm(Options):
    title = "Algorithm"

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
        "Sample so that any one frequent itemset is missed with at most this probability.",
    )
    verify: bool = option(False, switch, "", "Recover what the sample missed: the result is exact.")
    seed: int = option(0, whole_number(0), "N", "Picks the sample. One seed gives one result.")

    def check(self) -> None:
        sampling = [name for name in self.given(Algorithm) if name in SAMPLING_OPTIONS]
        if self.algorithm == "auto" and sampling not in ([], ["verify"]):
            self.imply(algorithm="ds")
        if sampling and not self.samples:
            raise OptionError(
                f"{spell(sampling[0])} is for sampling, and {self.algorithm} is exact. "
                f"Leave it out, or use {spell('algorithm', 'ds')}."
            )
        if self.buckets and self.algorithm in ("auto", "apriori"):
            raise OptionError(
                f"{spell('buckets')} goes with {spell('algorithm', 'dhp')}, ds or sh."
            )
        if self.miss_probability and self.sample and self.relaxation:
            raise OptionError(
                f"{spell('sample')} and {spell('relaxation')} together fix the "
                f"{spell('miss_probability')}. Leave one of the three out."
            )
        if self.seed > LARGEST_SEED:
            raise OptionError(f"{spell('seed')} can be at most {LARGEST_SEED}.")

    @property
    def samples(self) -> bool:
        return self.algorithm in SAMPLING_ALGORITHMS
