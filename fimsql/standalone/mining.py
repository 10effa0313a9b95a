"""The steps that find the frequent itemsets, under a plan that is exact for any data.

The engine chooses its plan from counts that it has seen. Here pairs are always counted in a hash
table, and longer sets by listing them from the projected baskets.
"""

from typing import Any

from fimsql.options.thresholds import Thresholds
from fimsql.standalone.query import Query, Sql
from fimsql.standalone.reading import Source

# How many items there are is unknown, so allow for every id that an INTEGER can hold.
ALL_IDS = 2**31 - 1
# With more frequent items than this, a head's filter lets some others through, to fail the count.
PARTNER_FILTER_WIDTH = 1 << 12


class Levels:
    """Adds the steps for the frequent sets of each size."""

    def __init__(self, query: Query, source: Source, thresholds: Thresholds) -> None:
        self.query = query
        self.source = source
        self.support = thresholds.min_support
        self.min_count = self._min_count(thresholds)
        self.items = query.add(
            "item_ids",
            "The items that may be frequent, numbered from the rarest.",
            "mining/item_ids.sql",
            item_rows=source.item_rows,
            group_sizes=source.group_sizes,
            least_rows=self.min_count,
            support=self.support,
            own_counts=False,
            common=ALL_IDS,
        )
        self.found: list[Sql] = []

    def itemsets(self, longest: int, keyed: bool) -> Sql:
        grouped = self.source.grouped
        baskets = self.query.add(
            "basket_lists",
            "Each basket as a list of item ids, without repeats.",
            "mining/basket_lists.sql",
            rows=self.source.rows,
            items=self.items,
            grouped=grouped,
            with_ids=False,
            ids=ALL_IDS,
        )
        self._count(
            "mining/item_counts.sql",
            baskets=baskets,
            ids=ALL_IDS,
            skips_perfect=False,
            basket_count=0,
        )
        if longest >= 2:
            self._count("mining/counting/pairs/exact.sql", baskets=baskets, block=None)
        if longest >= 3:
            self._grow(baskets, longest)
        return self.query.add(
            "itemsets",
            "The frequent sets of all sizes, with items in place of ids.",
            "standalone/itemsets.sql",
            levels=self.found,
            items=self.items,
            totals=self.source.totals,
            grouped=grouped,
            keyed=keyed,
        )

    def _min_count(self, thresholds: Thresholds) -> str:
        # Each group has its own N, so there the support is tested after the count.
        if thresholds.min_count or self.source.grouped:
            return str(thresholds.min_count or 1)
        threshold = self.query.add(
            "threshold",
            "The least count that reaches the support.",
            "standalone/min_count.sql",
            totals=self.source.totals,
            support=self.support,
        )
        return f"(SELECT min_count FROM {threshold})"

    def _grow(self, baskets: Sql, longest: int) -> None:
        common: dict[str, Any] = {"width": PARTNER_FILTER_WIDTH, "least_partners": 2}
        filters = self.query.add(
            "partner_filters",
            "For each item (`prefix`), tests for the commoner items that it pairs with.",
            "mining/counting/projection/filters.sql",
            partners=self.found[1],
            **common,
        )
        occurrences = self.query.add(
            "projection",
            "Each item's baskets, cut down to those items.",
            "mining/counting/projection/cut_down.sql",
            way="by_lists",
            baskets=baskets,
            filters=filters,
            word_heads=None,
            by_head=False,
            **common,
        )
        for size in range(2, longest + 1):
            occurrences = self.query.add(
                f"occurrences_{size}",
                f"The sets of {size} in those baskets; `weight` is how many baskets a row is for.",
                "standalone/occurrences.sql",
                streamed=True,
                size=size,
                shorter=occurrences,
                # The projection has already dropped the infrequent pairs.
                frequent=self.found[-1] if size > 3 else None,
            )
            if size > 2:
                self._count("standalone/count.sql", occurrences=occurrences, size=size)

    def _count(self, template: str, **values: Any) -> None:
        size = len(self.found) + 1
        name, comment = f"frequent_{size}", f"The frequent sets of {size}, as item ids."
        if self.source.grouped and self.support:
            counted = self.query.add(
                f"counted_{size}",
                f"The sets of {size} with their counts.",
                template,
                min_count=self.min_count,
                **values,
            )
            template = "mining/constraints/frequent_in_group.sql"
            values = {"sets": counted, "items": self.items, "support": self.support}
            values |= {"size": size, "skips_perfect": False, "own_counts": False}
        self.found.append(
            self.query.add(name, comment, template, min_count=self.min_count, **values)
        )
