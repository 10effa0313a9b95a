"""Whether rules hold in other baskets, and what to compare them with."""

from typing import Any

from fimsql.errors import OptionError, spell
from fimsql.options.algorithm import Seeded
from fimsql.options.declare import Items, OptionalShare, Options, Share, Texts, option, same_as
from fimsql.options.parsers import item, repeated, share, text, whole_number
from fimsql.options.questions import Filters, source
from fimsql.options.recommend import Recommend
from fimsql.options.rules import RuleOptions


class Holdout(Seeded):
    title = "Rules"

    holdout: OptionalShare = option(
        None, share(), "SHARE", "Set this share of the baskets aside, and try the rules on them."
    )

    def check(self) -> None:
        if self.holdout == 1:
            raise OptionError(f"That leaves nothing to mine. Try {spell('holdout', '20%')}.")


class Evaluate(Seeded):
    title = "Evaluation"

    baskets: Any = option(
        None, source, "SOURCE", "The baskets to count in. The Input options describe them."
    )
    rules_table: str | None = same_as(Recommend, "rules_table")
    top: int = option(5, whole_number(1), "N", "A hidden item is a hit if it is in so many offers.")


class Compare(Options):
    title = "Comparison"

    by: Texts = option(
        (),
        repeated(text),
        "COL",
        "The column or expression that makes the groups. Repeat for more.",
    )
    baseline: Items = option(
        (),
        repeated(item, distinct=False),
        "VALUE",
        "Compare each group with this one, and not with all the others. Repeat for each --by.",
    )
    top: int | None = option(None, whole_number(1), "N", "Only each group's N first changes.")
    min_confidence: Share = same_as(RuleOptions, "min_confidence")
    min_lift: OptionalShare = same_as(RuleOptions, "min_lift")
    max_consequent: int = same_as(RuleOptions, "max_consequent")
    antecedent: Items = same_as(RuleOptions, "antecedent")
    consequent: Items = same_as(RuleOptions, "consequent")
    contains: Items = same_as(Filters, "contains")
    exclude: Items = same_as(Filters, "exclude")

    def check(self) -> None:
        if not self.by:
            examples = " or ".join(spell("by", each) for each in ("store", "quarter(day)"))
            raise OptionError(f"Say what to compare, as in {examples}.")
        if self.baseline and len(self.baseline) != len(self.by):
            raise OptionError(f"Give one {spell('baseline')} for each {spell('by')}, in order.")
