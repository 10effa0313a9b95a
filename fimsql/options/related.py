"""Which companions of each item are wanted."""

from fimsql.options.declare import Items, Options, Texts, option, same_as
from fimsql.options.parsers import item, repeated, switch, whole_number
from fimsql.options.questions import Filters
from fimsql.options.rules import RuleOptions


class Related(Options):
    title = "Companions"

    top: int = option(5, whole_number(1), "N", "The most companions for each item.")
    apart: bool = option(
        False, switch, "", "Give the items that each one meets less than by chance, or never."
    )
    min_count: int | None = option(
        None,
        whole_number(1),
        "N",
        "The fewest baskets that must hold a pair; with --apart, each of its items.",
    )
    antecedent: Items = option(
        (), repeated(item), "ITEM", "Only this item gets companions. Repeat to allow more."
    )
    consequent: Items = option(
        (), repeated(item), "ITEM", "Only this item may be a companion. Repeat to allow more."
    )
    exclude: Items = same_as(Filters, "exclude")
    by: Texts = same_as(Filters, "by")
    measure: Texts = same_as(RuleOptions, "measure")
