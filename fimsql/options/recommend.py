"""Whom to recommend to, and which baskets to look at."""

from typing import Any

from fimsql.errors import OptionError, spell
from fimsql.options.declare import Items, OptionalShare, Options, option
from fimsql.options.parsers import item, number, one_of, repeated, switch, text, whole_number
from fimsql.options.questions import MEASURES, source


class Recommend(Options):
    title = "Recommendations"

    items: Items = option(
        (), repeated(item), "ITEM", "An item in the one basket to recommend for. Repeat for more."
    )
    baskets: Any = option(
        None, source, "SOURCE", "Many baskets to recommend for. The Input options describe them."
    )
    rules_table: str | None = option(
        None, text, "NAME", "The table of a database that holds the rules."
    )
    top: int = option(5, whole_number(1), "N", "The most items to offer with a basket.")
    sort: str = option(
        "confidence",
        one_of(*MEASURES, "consequent_value"),
        "MEASURE",
        "The column of the rules that ranks the offers.",
    )
    min_lift: OptionalShare = option(
        None, number, "X", "Use only the rules with this lift or more."
    )
    exclude: Items = option((), repeated(item), "ITEM", "Never offer this item. Repeat for more.")
    fill: bool = option(
        False, switch, "", "Top short lists up with the commonest items, marked as `filled`."
    )

    def check(self) -> None:
        if self.items and self.baskets is not None:
            raise OptionError(f"Give {spell('items')} or {spell('baskets')}, not both.")


class Behind(Options):
    title = "Questions"

    contains: Items = option((), repeated(item), "ITEM", "An item of the itemset. Repeat for more.")
    antecedent: Items = option(
        (), repeated(item), "ITEM", "An item of the rule's antecedent. Repeat for more."
    )
    consequent: Items = option(
        (),
        repeated(item),
        "ITEM",
        "An item of its consequent. A column says which baskets hold it.",
    )

    def check(self) -> None:
        if not self.contains and not self.antecedent:
            raise OptionError(
                f"Name an itemset with {spell('contains', 'ITEM')}, or a rule with "
                f"{spell('antecedent', 'ITEM')} and {spell('consequent', 'ITEM')}."
            )
