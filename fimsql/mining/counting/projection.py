"""Cut each head's baskets down to its partners, and merge those that are then equal."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Any

from fimsql.engines.scratch import Table
from fimsql.mining.costs import COSTS
from fimsql.mining.load import Baskets


@dataclass(frozen=True)
class Projector:
    """Its tables have the columns `prefix` (the head), `items` and `weight`."""

    baskets: Baskets
    partners: Table
    # A basket with fewer of them is of no use to a head.
    least_partners: int = 2

    def project(self) -> Table:
        """Take each head by words if its partners fit in a few, and by lists otherwise."""
        scratch = self.baskets.scratch
        if self.baskets.subsets(1) < COSTS.least_rows_for_words:
            return self.by_lists()
        places = self._create("places")
        needed = dict(scratch.rows(_template("words_needed"), **self._values(places=places)))
        if not (words := self._cheapest_words(needed)):
            return self.by_lists()
        item_words = self._create("item_words", places=places, words=words)
        word_heads = self._create("word_heads", item_words=item_words, words=words)
        projection = self.by_lists(word_heads=word_heads) if words < max(needed) else None
        tables = {"baskets": self.baskets.table, "item_words": item_words, "word_heads": word_heads}
        batches = ceil(self.baskets.table.rows * (words + 2) / COSTS.words_in_batch)
        for batch in range(batches):
            values = {"words": words, "batch": batch, "batches": batches, **tables}
            projection = self._cut_down(projection, "by_words", **values)
        assert projection
        return projection

    def by_lists(self, *, word_heads: Table | None = None, by_head: bool = False) -> Table:
        values = {"baskets": self.baskets.in_parts, "word_heads": word_heads, "by_head": by_head}
        return self._cut_down(None, "by_lists", **values)

    def _cheapest_words(self, needed: dict[int, int]) -> int:
        """`needed` says how many rows name the heads that need each number of words."""
        occurrences = self.baskets.subsets(1)
        length = 1 + 2 * self.baskets.subsets(2) / max(occurrences, 1)

        def cost(words: int) -> float:
            by_words = sum(int(rows) for each, rows in needed.items() if each <= words)
            by_lists = int(sum(needed.values())) - by_words
            passes = bool(by_words) + bool(by_lists)
            return (
                passes * occurrences * COSTS.projection_pass
                + by_words * words * COSTS.projected_word
                + by_lists * length * COSTS.projected_item
            )

        return min([0, *(words for words in needed if words <= COSTS.most_words)], key=cost)

    def _cut_down(self, table: Table | None, way: str, **own: Any) -> Table:
        values = self._values(way=way, filters=self._filters, **own)
        return self.baskets.scratch.accumulate(table, _template("cut_down"), **values)

    @cached_property
    def _filters(self) -> Table:
        return self.baskets.scratch.view(_template("filters"), **self._values())

    def _create(self, step: str, **own: Any) -> Table:
        return self.baskets.scratch.create(_template(step), **self._values(**own))

    def _values(self, **own: Any) -> dict[str, Any]:
        items = self.baskets.items
        # All heads' filters are in memory at once, so very many items get narrower ones.
        width = min(items.rows, COSTS.widest_partner_filter, max(64, 2**29 // items.rows))
        return {
            "items": items,
            "partners": self.partners,
            "least_partners": self.least_partners,
            "width": 1 << (width - 1).bit_length(),
            **own,
        }


def _template(step: str) -> str:
    return f"mining/counting/projection/{step}.sql"
