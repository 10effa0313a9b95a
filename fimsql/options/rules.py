"""Which rules to keep, and what to measure."""

from collections.abc import Sequence
from dataclasses import dataclass

from fimsql.options.declare import (
    Options,
    item,
    number,
    one_of,
    option,
    repeated,
    share,
    switch,
    whole_number,
)

STANDARD_MEASURES = ("confidence", "lift", "leverage", "conviction")
FURTHER_MEASURES = (
    "coverage",
    "reverse_confidence",
    "added_value",
    "certainty",
    "zhang",
    "improvement",
    "jaccard",
    "cosine",
    "kulczynski",
    "imbalance",
    "odds_ratio",
    "yule_q",
    "phi",
    "chi_squared",
    "fisher_p",
)


@dataclass
class RuleOptions(Options):
    title = "Rules"

    min_confidence: float = option(
        0.5,
        share(zero=True),
        "SHARE",
        "The least share of the antecedent's baskets that also hold the consequent.",
    )
    min_lift: float | None = option(
        None, number, "X", "The least lift. Above 1, the two sides attract each other."
    )
    max_consequent: int = option(
        1, whole_number(0), "N", "The most items in a consequent; 0 means any number."
    )
    measure: tuple[str, ...] = option(
        (),
        repeated(one_of(*STANDARD_MEASURES, *FURTHER_MEASURES, "all")),
        "NAME",
        f"Add a column; repeat for more. One of {', '.join(FURTHER_MEASURES)}, or all.",
    )
    antecedent: tuple[str, ...] = option(
        (), repeated(item), "ITEM", "The antecedent must hold this item. Repeat to require more."
    )
    consequent: tuple[str, ...] = option(
        (), repeated(item), "ITEM", "Only this item may be a consequent. Repeat to allow more."
    )
    non_redundant: bool = option(
        False, switch, "", "Keep a rule only if no shorter antecedent is as confident."
    )
    significance: float | None = option(
        None,
        share(),
        "ALPHA",
        "Keep only rules that pass Fisher's test, with at most this chance of any false one.",
    )

    def further_measures(self, sort: str | None) -> list[str]:
        """Return the measures to add: those asked for, and those that rank or test the rules."""
        asked = FURTHER_MEASURES if "all" in self.measure else self.measure
        wanted = dict.fromkeys([*asked, sort, "fisher_p" if self.significance else None])
        return [name for name in wanted if name and name in FURTHER_MEASURES]

    def needs_shorter_rules(self, measures: Sequence[str]) -> bool:
        return self.non_redundant or "improvement" in measures

    def longest_consequent(self, longest_itemset: int) -> int:
        return max(min(self.max_consequent or longest_itemset, longest_itemset - 1), 1)
