"""Which rules to keep, and what to measure."""

from dataclasses import dataclass

from fimsql.options.declare import Options, number, one_of, option, repeated, share, whole_number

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

    @property
    def further_measures(self) -> list[str]:
        asked = FURTHER_MEASURES if "all" in self.measure else self.measure
        return [name for name in asked if name not in STANDARD_MEASURES]
