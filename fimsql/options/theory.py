"""The random baskets of the average-case model, and the thresholds to evaluate it at."""

from collections.abc import Collection
from typing import Any

from fimsql.errors import OptionError, spell
from fimsql.options.declare import Option, Options, Share, option
from fimsql.options.parsers import number, repeated, whole_number

# Time and memory grow with the square root of the number of baskets.
MOST_BASKETS = 10**10


def open_probability(name: str, value: Any) -> float:
    """Parse a probability that is neither 0 nor 1."""
    try:
        parsed = number(name, value)
    except OptionError:
        parsed = 0
    if not 0 < parsed < 1:
        raise OptionError(
            f"{spell(name)} takes a number above 0 and below 1, such as 0.25 or 25%, not {value!r}."
        )
    return parsed


def check_threshold(baskets: int, min_count: int) -> None:
    """Raise OptionError unless the model can be evaluated for these two whole numbers."""
    if baskets > MOST_BASKETS:
        raise OptionError(
            f"The model is evaluated for up to {MOST_BASKETS:,} baskets, not {baskets:,}. "
            f"Lower {spell('baskets')}."
        )
    if min_count > baskets:
        raise OptionError(
            f"No itemset reaches {spell('min_count', min_count)} in {baskets:,} baskets. "
            f"Lower {spell('min_count')} or raise {spell('baskets')}."
        )


class Model(Options):
    title = "Model"

    baskets: int = option(None, whole_number(1), "N", "How many baskets there are. Required.")
    probability: Share = option(
        None, open_probability, "P", "The chance that a basket holds any one item. Required."
    )
    min_count: Option[int | Collection[int], tuple[int, ...]] = option(
        (), repeated(whole_number(1)), "N", "The threshold, in baskets. Repeat to compare several."
    )
    sweep: int | None = option(
        None,
        whole_number(2),
        "N",
        "Try up to N thresholds in equal ratios: between two minimum counts, from one minimum "
        "count up to all baskets, or from 1 up if none is given.",
    )
    max_length: int | None = option(
        None,
        whole_number(1),
        "N",
        "The last level. The default is two past the first whose mean count is below every "
        "threshold.",
    )
    items: int | None = option(
        None, whole_number(1), "N", "How many items there are. Adds expected counts and work."
    )

    def check(self) -> None:
        for name, example in (("baskets", 1024), ("probability", 0.5)):
            if getattr(self, name) is None:
                raise OptionError(f"The model needs {spell(name)}, as in {spell(name, example)}.")
        if not self.min_count and not self.sweep:
            raise OptionError(
                f"The model needs a threshold. Give one, as in {spell('min_count', 10)}, "
                f"or try many with {spell('sweep', 20)}."
            )
        if self.sweep and len(self.min_count) > 2:
            raise OptionError(
                f"A sweep has two ends, but {spell('min_count')} has {len(self.min_count)} values. "
                f"Give at most two, or leave out {spell('sweep')}."
            )
        check_threshold(self.baskets, max(self.min_count, default=1))

    def span(self) -> tuple[int, int]:
        """Return the lowest threshold and the highest."""
        open_ended = self.sweep and len(self.min_count) < 2
        return min(self.min_count, default=1), self.baskets if open_ended else max(self.min_count)

    def thresholds(self) -> list[int]:
        """Return the minimum counts to evaluate, in rising order."""
        if not self.sweep:
            return sorted(self.min_count)
        return equal_ratios(*self.span(), self.sweep)


def equal_ratios(low: int, high: int, steps: int) -> list[int]:
    """Return up to `steps` whole numbers from low to high; all of them if there are that few."""
    if steps > high - low:
        return list(range(low, high + 1))
    return sorted({round(low * (high / low) ** (step / (steps - 1))) for step in range(steps)})
