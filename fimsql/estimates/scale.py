"""Go between the counts in a sample and the estimates for all the baskets."""

from dataclasses import dataclass
from statistics import NormalDist
from typing import Any, Self

from fimsql.engines.scratch import Scratch, Table
from fimsql.options.questions import ITEMSET_VALUES, RULE_VALUES

INTERVALS = ("support_low", "support_high", "confidence_low", "confidence_high")
# With these columns a saved estimate gives its sample's counts back.
SAMPLE_COLUMNS = ("sample_baskets", "miss_probability")


@dataclass(frozen=True)
class Scale:
    # For each `group_id`: an estimate of its `baskets`, and the SAMPLE_COLUMNS.
    table: Table
    baskets: int
    fewest_baskets: int
    sample_baskets: int
    miss_probability: float

    @classmethod
    def of(cls, scratch: Scratch, table: Table) -> Self:
        *baskets, risk = scratch.row("estimates/totals.sql", scale=table)
        all_baskets, fewest, drawn = map(int, baskets)
        return cls(table, all_baskets, fewest, drawn, risk)

    @classmethod
    def behind(cls, kept: Scratch, results: Table) -> Self | None:
        """Return the scale of results with a `group_id` and `baskets`, if they are estimates."""
        if not {*SAMPLE_COLUMNS} <= kept.engine.column_types(results).keys():
            return None
        return cls.of(kept, kept.create("estimates/saved_scale.sql", results=results))

    @property
    def stats(self) -> dict[str, Any]:
        return {
            "baskets": self.baskets,
            "exact": False,
            "estimated": True,
            "sample_baskets": self.sample_baskets,
            "miss_probability": self.miss_probability,
        }

    def applied(self, kept: Scratch, results: Table) -> Table:
        return kept.view(
            "estimates/scaled.sql",
            results=results,
            columns=kept.engine.column_types(results),
            values=(*ITEMSET_VALUES, *RULE_VALUES),
            scale=self.table,
            z=-NormalDist().inv_cdf((self.miss_probability or 1) / 2),
        )
