"""Which synthetic baskets to generate."""

from typing import Any

from fimsql.errors import OptionError, spell
from fimsql.options.declare import Option, Options, option
from fimsql.options.parsers import number, one_of, share, whole_number

# The item column is an INTEGER.
MAX_ITEMS = 2**31

DEFAULT_BASKET_SIZE = 10
DEFAULT_PATTERN_SIZE = 4
DEFAULT_PATTERNS = 2000
DEFAULT_PROBABILITY = 0.01

# These are declared with a default of None, so that any value given to the wrong model shows.
_MODEL_OF = {
    "basket_size": "quest",
    "pattern_size": "quest",
    "patterns": "quest",
    "pattern_seed": "quest",
    "probability": "random",
}
Defaulted = Option[float | str | None, float]


def _mean_size(name: str, value: Any) -> float:
    size = number(name, value)
    if size < 1:
        raise OptionError(f"{spell(name)} takes a number of items from 1 up, not {value!r}.")
    return size


class Synthetic(Options):
    title = "Model"

    model: str = option(
        "quest",
        one_of("quest", "random"),
        "quest|random",
        "quest fills baskets with patterns of items; random makes every item independent.",
    )
    baskets: int = option(100_000, whole_number(1), "N", "How many baskets, numbered from 0.")
    items: int = option(1000, whole_number(1), "N", "How many items, numbered from 0.")
    basket_size: Defaulted = option(
        None,
        _mean_size,
        "MEAN",
        f"Quest: items in a basket, the T of T10.I4. The default is {DEFAULT_BASKET_SIZE}.",
    )
    pattern_size: Defaulted = option(
        None,
        _mean_size,
        "MEAN",
        f"Quest: items in a pattern, the I of T10.I4. The default is {DEFAULT_PATTERN_SIZE}.",
    )
    patterns: Option[int | None, int] = option(
        None, whole_number(1), "N", f"Quest: how many patterns. The default is {DEFAULT_PATTERNS}."
    )
    probability: Defaulted = option(
        None,
        share(),
        "SHARE",
        f"Random: the chance that a basket holds an item. The default is {DEFAULT_PROBABILITY}.",
    )
    seed: int = option(0, whole_number(0), "N", "The same seed gives the same baskets.")
    pattern_seed: int | None = option(
        None,
        whole_number(0),
        "N",
        "Quest: fix this and vary the seed for databases that share their patterns. "
        "The default is the seed.",
    )

    def check(self) -> None:
        for name in self.given():
            if (model := _MODEL_OF.get(name, self.model)) != self.model:
                raise OptionError(
                    f"{spell(name)} does not belong to the {self.model} model. "
                    f"Leave it out, or choose {spell('model', model)}."
                )
        if self.items > MAX_ITEMS:
            raise OptionError(f"{spell('items')} can be at most {MAX_ITEMS}, not {self.items}.")
        self.imply(
            basket_size=self.basket_size or DEFAULT_BASKET_SIZE,
            pattern_size=self.pattern_size or DEFAULT_PATTERN_SIZE,
            patterns=self.patterns or DEFAULT_PATTERNS,
            probability=self.probability or DEFAULT_PROBABILITY,
        )
        for name in ("basket_size", "pattern_size"):
            if self.model == "quest" and (size := getattr(self, name)) > self.items:
                raise OptionError(
                    f"{spell(name)} is {size:g}, which is more than {spell('items', self.items)}. "
                    f"Lower {spell(name)} or raise {spell('items')}."
                )
