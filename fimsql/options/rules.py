"""Which rules to keep, and what to measure."""

from fimsql.options.declare import Items, OptionalShare, Options, Share, Texts, option
from fimsql.options.parsers import item, number, one_of, repeated, share, switch, whole_number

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
    "evidence",
)


class RuleOptions(Options):
    title = "Rules"

    min_confidence: Share = option(
        0.5,
        share(zero=True),
        "SHARE",
        "The least share of the antecedent's baskets that also hold the consequent. "
        "A search by evidence has none unless it is given.",
    )
    min_lift: OptionalShare = option(
        None, number, "X", "The least lift. Above 1, the two sides attract each other."
    )
    max_consequent: int = option(
        1, whole_number(0), "N", "The most items in a consequent; 0 means any number."
    )
    measure: Texts = option(
        (),
        repeated(one_of(*STANDARD_MEASURES, *FURTHER_MEASURES, "all")),
        "NAME",
        f"Add a column; repeat for more. One of {', '.join(FURTHER_MEASURES)}, or all.",
    )
    antecedent: Items = option(
        (), repeated(item), "ITEM", "The antecedent must hold this item. Repeat to require more."
    )
    consequent: Items = option(
        (), repeated(item), "ITEM", "Only this item may be a consequent. Repeat to allow more."
    )
    non_redundant: bool = option(
        False, switch, "", "Keep a rule only if no shorter antecedent is as confident."
    )
    significance: OptionalShare = option(
        None,
        share(),
        "ALPHA",
        "Keep only rules that pass Fisher's test, with at most this chance of any false one.",
    )

    def further_measures(self, *needed: str | None) -> list[str]:
        """Return the measures to add: those asked for, and those that rank or test the rules."""
        asked = FURTHER_MEASURES if "all" in self.measure else self.measure
        wanted = dict.fromkeys([*asked, *needed, "fisher_p" if self.significance else None])
        return [name for name in wanted if name and name in FURTHER_MEASURES]

    def longest_consequent(self, longest_itemset: int) -> int:
        return max(min(self.max_consequent or longest_itemset, longest_itemset - 1), 1)


class Variety(Options):
    title = "Rules"

    diverse: bool = option(
        False, switch, "", "Only a few well-founded rules that are unlike each other: 6, or --top."
    )
