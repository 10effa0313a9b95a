"""The results of mining."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from fimsql.engines.engine import Order
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import counted
from fimsql.estimates.scale import SAMPLE_COLUMNS
from fimsql.options.requests import ItemsetRequest
from fimsql.prepare.groups import Groups
from fimsql.results.conditions import method
from fimsql.results.result import Result
from fimsql.results.summary import described

# The columns that a screen does without, unless they were asked for.
ITEMSET_DETAILS = frozenset(SAMPLE_COLUMNS)
RULE_DETAILS = ITEMSET_DETAILS | {"leverage", "conviction", "antecedent_count", "consequent_count"}
RULE_DETAILS |= {"support_low", "support_high", "evidence"}


def changes_details(of_rules: bool) -> frozenset[str]:
    if of_rules:
        return RULE_DETAILS | {
            "support",
            "baseline_support",
            "baseline_count",
            "baseline_lift",
            "rank",
        }
    return frozenset({"rank"})


def presented(kept: Scratch, results: Table, groups: Groups, order: Order) -> tuple[Table, Order]:
    """Return rows with their groups' own columns in place of `group_id`, sorted by them first."""
    groups.check_titles(
        kept.engine.column_types(results).keys() - {"group_id"} if groups.keys else ()
    )
    table = kept.view("results/presented.sql", results=results, groups=groups)
    return table, [*((title, "ASC") for title in groups.titles), *order]


@dataclass(frozen=True)
class Basis:
    """What a run knew that its rows do not tell."""

    # As (group_id, baskets, itemset, size, count). For itemsets these are all that rules need; for
    # rules, the frequent items and pairs.
    sets: Table
    groups: Groups
    # How many distinct items the baskets have, if it was they that were read.
    items: int | None = None
    # Whether the pairs go below the rules' threshold, to each item's best companions.
    has_rare_pairs: bool = False

    def moved(self, move: Callable[[Table], Table]) -> Self:
        return replace(self, sets=move(self.sets), groups=self.groups.moved(move))


@dataclass(eq=False, repr=False)
class MinedResult(Result):
    # None if a question left out some of the itemsets that rules need, or for saved rules.
    basis: Basis | None = None
    # What was asked, unless the result was read back from where it was saved.
    asked: ItemsetRequest | None = None

    def _moved(self, scratch: Scratch, move: Callable[[Table], Table]) -> Self:
        basis = self.basis and self.basis.moved(move)
        return replace(super()._moved(scratch, move), basis=basis)

    def conditions(self) -> list[tuple[str, str]]:
        return list(method(self.stats, self.asked))

    def _described(self) -> str:
        return f" {described(self.stats)}"

    def _narrowed(self, scratch: Scratch, table: Table) -> Self:
        """The rules of fewer itemsets would lack subsets. Fewer rules still have all the pairs."""
        basis = self.basis.moved(scratch.copy) if self.basis and self.noun == "rule" else None
        return replace(super()._narrowed(scratch, table), basis=basis)


class Recommendations(Result):
    """For each basket, the items to offer by `rank`, each with the best rule that offers it."""

    noun = "recommendation"

    def _described(self) -> str:
        return f" for {counted(self.stats['baskets'], 'basket')}"


class Baskets(Result):
    """The baskets behind an itemset or a rule: `basket` and all its `items`."""

    noun = "basket"

    def _described(self) -> str:
        return f" of {self.stats['baskets']:,}"
