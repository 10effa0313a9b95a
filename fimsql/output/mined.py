"""The results of mining."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from fimsql.engines.scratch import Table
from fimsql.errors import counted
from fimsql.output.display import cell
from fimsql.output.result import Result
from fimsql.questions.dataset import Segments


@dataclass(frozen=True)
class RuleSource:
    """Itemsets as (segment, baskets, itemset, size, count), from which rules can be derived."""

    itemsets: Table
    segments: Segments
    min_length: int = 1
    # How many distinct items the data has. Saved itemsets do not say, and may lack some subsets.
    items: int | None = None


@dataclass(frozen=True)
class Background:
    """What the run knew that its rules do not tell."""

    # The frequent items and pairs, as (segment, baskets, itemset, count).
    pairs: Table
    segments: Segments
    options: Mapping[str, Any]
    # If not, the rules came from itemsets, and how those were mined is not known.
    from_baskets: bool = False


class MinedResult(Result):
    def summary(self) -> str:
        stats = self.stats
        summary = f"{super().summary()} from {counted(stats['baskets'], 'basket')}"
        if stats.get("by"):
            summary += f" in {counted(stats['segments'], 'group')}"
        if stats.get("own_counts"):
            summary += ", each at a count of its own"
        elif stats.get("by") and stats.get("min_support"):
            summary += f" at a support of {cell('support', stats['min_support'])} or more in each"
        else:
            summary += f" at a count of {stats['min_count']:,} or more"
            if stats["baskets"] and not stats.get("by"):
                summary += f" ({cell('support', stats['min_count'] / stats['baskets'])})"
        sampled = stats.get("exact") is False
        return summary + ", by sampling, so some may be missing" * sampled


class MinedItemsets(MinedResult):
    """The tables of the public `Itemsets`, which adds the methods that run further stages."""

    noun = "itemset"
    # None if a question left out some of the itemsets that rules need.
    rule_source: RuleSource | None = None

    def _move_tables(self, move: Callable[[Table], Table]) -> None:
        super()._move_tables(move)
        if source := self.rule_source:
            segments = source.segments.moved(move)
            self.rule_source = replace(source, itemsets=move(source.itemsets), segments=segments)


class MinedRules(MinedResult):
    """The tables of the public `Rules`: all that a report needs."""

    noun = "rule"
    details = frozenset({"leverage", "conviction", "antecedent_count", "consequent_count"})
    # None if the rules were read back from where they were saved.
    background: Background | None = None

    def _move_tables(self, move: Callable[[Table], Table]) -> None:
        super()._move_tables(move)
        if known := self.background:
            segments = known.segments.moved(move)
            self.background = replace(known, pairs=move(known.pairs), segments=segments)


class Recommendations(Result):
    """For each basket, the items to offer by `rank`, each with the best rule that offers it."""

    noun = "recommendation"
    details = frozenset({"consequent", "count"})

    def summary(self) -> str:
        return f"{super().summary()} for {counted(self.stats['baskets'], 'basket')}"


class Baskets(Result):
    """The baskets behind an itemset or a rule: `basket` and all its `items`."""

    noun = "basket"

    def summary(self) -> str:
        return f"{super().summary()} of {self.stats['baskets']:,}"
