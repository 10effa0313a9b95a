"""The results of mining."""

from collections.abc import Sequence
from pathlib import Path

from fimsql.engines.scratch import Scratch
from fimsql.mining.mine import Mined
from fimsql.output.display import cell, counted
from fimsql.output.result import Result


class MinedResult(Result):
    def summary(self) -> str:
        baskets, min_count = self.stats["baskets"], self.stats["min_count"]
        support = f" ({cell('support', min_count / baskets)})" if baskets else ""
        return (
            f"{super().summary()} from {counted(baskets, 'basket')} "
            f"at a count of {min_count:,} or more{support}"
            + ("" if self.stats["exact"] else ", by sampling, so some may be missing")
        )


class Itemsets(MinedResult):
    """Frequent itemsets: `itemset`, `size`, `count` and `support`. The commonest come first."""

    noun = "itemset"

    def __init__(
        self, scratch: Scratch, mined: Mined, min_length: int, inputs: Sequence[Path]
    ) -> None:
        table = scratch.view(
            "result",
            "output/itemsets.sql",
            itemsets=mined.itemsets,
            basket_count=mined.stats["baskets"],
            min_length=min_length,
        )
        order = [("count", "DESC"), ("size", "ASC"), ("itemset", "ASC")]
        super().__init__(scratch, table, order, mined.stats, inputs)
        self._mined = mined
        self._min_length = min_length

    def for_rules(self) -> tuple[Scratch, Mined, int]:
        """Return a new scratch beside this one, all that was mined, and the length asked for."""
        return Scratch(self._open().engine), self._mined, self._min_length


class Rules(MinedResult):
    """Association rules with their counts and measures. The highest lifts come first."""

    noun = "rule"
    details = frozenset({"leverage", "conviction", "antecedent_count", "consequent_count"})
    order = (
        ("lift", "DESC"),
        ("confidence", "DESC"),
        ("count", "DESC"),
        ("antecedent", "ASC"),
        ("consequent", "ASC"),
    )
