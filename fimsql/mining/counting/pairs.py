"""Count every pair of items, in a table with a row for each head.

A common head has a cell for each commoner item. A rare head has a few cells, most of which are
shared, as in DHP. Long baskets hold most of the pairs, so there it may pay to intersect bitmaps.
"""

from dataclasses import dataclass
from math import comb
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.costs import COSTS
from fimsql.mining.counting.bitmaps import Bitmaps
from fimsql.mining.load import Baskets

# See buckets/macros.sql.
SHARED_CELLS = 126


@dataclass(frozen=True)
class Block:
    """Some heads, with so many cells each. With no width, their pairs go in a hash table."""

    heads: range
    width: int | None


@dataclass(frozen=True)
class Buckets:
    """How many items are rare; and in a group with any, how many are common, and have own cells."""

    rare: int
    common: int
    private: int


@dataclass
class PairCounter:
    scratch: Scratch
    baskets: Baskets
    singles: Table
    min_count: int
    grouped: bool

    def count(self) -> Table:
        """Return (prefix, item, count) for the pairs in at least `min_count` baskets."""
        items, pairs = self.baskets.items, self.baskets.subsets(2)
        rare, width, possible, share = self.scratch.row(_template("tiers"), items=items)
        common_heads = range(int(rare), items.rows)
        counted = self._count_common(common_heads, int(width), int(possible), float(share))
        if rare:
            self._count_rare(counted, range(int(rare)), pairs * (1 - float(share) ** 2))
        return counted

    def _count_common(self, heads: range, width: int, possible: int, share: float) -> Table:
        longest = self._longest_to_list(possible, share)
        listed = share**2 * self.baskets.subsets(2, longest)
        blocks = self._blocks(heads, width, listed, exact=True)
        short = self._common_items(heads, 2, longest)
        if longest >= self.baskets.longest:
            return self._in_blocks(None, "exact", blocks, baskets=short)
        in_short = self._in_blocks(None, "exact", blocks, baskets=short, min_count=1)
        long = self._common_items(heads, longest + 1, self.baskets.longest)
        bitmaps = self._create("long/bitmaps", baskets=long, words=Bitmaps.words)
        candidates = self._create("long/candidates", bitmaps=bitmaps, in_short=in_short)
        plan = Bitmaps(self.scratch, bitmaps)
        counted = self._create("long/pairs", candidates=candidates, plan=plan)
        self.scratch.drop(in_short, bitmaps, candidates)
        return counted

    def _count_rare(self, counted: Table, heads: range, pairs: float) -> None:
        common = self.baskets.common_items
        buckets = Buckets(len(heads), common, min(COSTS.private_cells, common))
        blocks = self._blocks(heads, SHARED_CELLS + buckets.private, pairs, exact=False)
        # At a count of 1 no bucket could rule a pair out.
        if not blocks[0].width or self.min_count == 1:
            self._in_blocks(counted, "exact", [Block(heads, None)])
            return
        cells = self._in_blocks(None, "buckets/full_cells", blocks, buckets=buckets)
        overflowing = self._create("buckets/overflowing", cells=cells)
        values = self._values(cells=cells, overflowing=overflowing, buckets=buckets)
        self.scratch.accumulate(counted, _template("buckets/pairs"), **values)
        self.scratch.drop(cells, overflowing)

    def _longest_to_list(self, possible: int, share: float) -> int:
        """Return the length past which a basket's pairs are counted in bitmaps."""
        baskets, at_all = (
            self.baskets,
            COSTS.long_baskets_at_all + possible * COSTS.long_basket_pair,
        )
        best, most_saved = baskets.longest, 0.0
        if share**2 * baskets.subsets(2) * COSTS.listed_pair <= at_all:
            return best
        counts = self.scratch.rows(_template("long/item_counts"), **self._values())
        long, rows, pairs, all_rows = 0, 0, 0, baskets.subsets(1)
        for length, how_many in sorted(baskets.lengths.items(), reverse=True):
            long, rows = long + how_many, rows + how_many * length
            pairs += how_many * comb(length, 2)
            # Only items that are nearly frequent in the long baskets alone leave many pairs open.
            open_items = sum(
                n for count, n in counts if count * rows > 0.7 * self.min_count * all_rows
            )
            open_pairs = possible * (open_items / max(sum(n for _, n in counts), 1)) ** 2
            saved = (
                share**2 * pairs * COSTS.listed_pair
                - share * rows * COSTS.long_basket_item
                - open_pairs * (1 + long // (64 * Bitmaps.words)) * COSTS.long_basket_block
                - at_all
            )
            if saved > most_saved:
                best, most_saved = length - 1, saved
        return best

    def _common_items(self, heads: range, shortest: int, longest: int) -> Table:
        values = {"rare": heads.start, "shortest": shortest, "longest": longest}
        return self.scratch.view(_template("common_items"), **self._values(**values))

    def _blocks(self, heads: range, width: int, pairs: float, *, exact: bool) -> list[Block]:
        """Split heads into blocks that each fit in an array, unless those would stay empty."""
        if not heads or len(heads) * width > pairs * COSTS.array_slots_per_pair:
            return [Block(heads, None)]
        slots, blocks = self.scratch.engine.largest_array(COSTS.largest_array), []
        while heads:
            width = min(width, self.baskets.items.rows - heads.start) if exact else width
            row_bits = (slots >> _key_bits(width)).bit_length() - 1
            rows = 2**row_bits - 2 if row_bits > 1 else len(heads)
            blocks.append(Block(heads[:rows], width))
            heads = heads[rows:]
        return blocks

    def _in_blocks(self, table: Table | None, step: str, blocks: list[Block], **own: Any) -> Table:
        with self.scratch.engine.grouping_in_arrays(COSTS.largest_array):
            for block in blocks:
                values = self._values(block=block, **own)
                if self.grouped and len(blocks) > 1:
                    values["baskets"] = self.scratch.view(_template("in_groups"), **values)
                table = self.scratch.accumulate(table, _template(step), **values)
        assert table
        return table

    def _create(self, step: str, **own: Any) -> Table:
        return self.scratch.create(_template(step), **self._values(**own))

    def _values(self, **own: Any) -> dict[str, Any]:
        baskets = self.baskets
        tables = {"baskets": baskets.in_parts, "items": baskets.items, "singles": self.singles}
        return {**tables, "min_count": self.min_count, **own}


def _key_bits(values: int) -> int:
    """An array's index has so many bits for each key column, which may also be NULL."""
    return (values + 1).bit_length()


def _template(step: str) -> str:
    return f"mining/counting/pairs/{step}.sql"
