"""A source's baskets, made ready to mine: named, in groups, valued and counted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError, counted, spell
from fimsql.input import BasketRows
from fimsql.notices import muted
from fimsql.options.questions import Naming
from fimsql.prepare.catalogue import Catalogue
from fimsql.prepare.counts import BasketCounts, count_baskets, count_items
from fimsql.prepare.groups import Groups, find_groups
from fimsql.prepare.naming import Named, name_items


@dataclass(frozen=True)
class Dataset:
    scratch: Scratch
    counts: BasketCounts
    groups: Groups
    named: Named
    dropped: dict[str, int]
    # Where an item that the user names is looked for.
    where: str = Catalogue.where

    @property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.scratch, self.counts.item_rows, self.named.names, self.where)

    def distinct_items(self) -> int:
        """Count an item once, however many groups have it."""
        if not self.groups.keys:
            return self.counts.item_rows.rows
        return int(
            self.scratch.row("prepare/distinct_items.sql", item_rows=self.counts.item_rows)[0]
        )

    def narrowed(
        self, all_of: Sequence[str], any_of: Sequence[str] = (), without: Sequence[str] = ()
    ) -> BasketCounts:
        """Return only the baskets with some items, and without others. N stays that of them all."""
        scratch, counts = self.scratch, self.counts
        values = {"item_type": self.catalogue.item_type, "all_of": [*all_of], "any_of": [*any_of]}
        if all_of or any_of:
            rows = scratch.create("prepare/baskets_with_items.sql", counts=counts, **values)
            item_rows = count_items(scratch, rows, counts.grouped, some_lack_basket=False)
            counts = replace(counts, rows=rows, item_rows=item_rows)
        if without:
            item_rows = scratch.create(
                "prepare/without_items.sql", counts=counts, excluded=without, **values
            )
            counts = replace(counts, item_rows=item_rows)
        return counts

    @property
    def stats(self) -> dict[str, Any]:
        return {"dropped": self.dropped, **self.groups.stats(self.scratch, self.counts.group_sizes)}

    def one_in(self, step: int) -> "Dataset":
        return self._of(
            self.scratch.create("prepare/sampled_rows.sql", rows=self.counts.rows, step=step)
        )

    def split(self, share: float, seed: int) -> tuple["Dataset", "Dataset"]:
        """Return the baskets without a share of them that chance picks, and that share."""
        values = {"rows": self.counts.rows, "share": share, "seed": seed}
        rest = self._of(self.scratch.view("prepare/drawn_rows.sql", others=True, **values))
        drawn = self._of(self.scratch.create("prepare/drawn_rows.sql", others=False, **values))
        if not (rest.counts.baskets and drawn.counts.baskets):
            raise InputError(
                f"Of only {counted(self.counts.baskets, 'basket')}, {spell('holdout')} leaves none "
                "on one side. Leave it out."
            )
        return rest, drawn

    def pooled(self) -> "Dataset":
        """Return the baskets of all the groups as one."""
        rows = self.scratch.view("prepare/pooled_rows.sql", rows=self.counts.rows)
        return replace(self, groups=Groups())._of(rows)

    def _of(self, rows: Table) -> "Dataset":
        with muted():
            counts = count_baskets(
                self.scratch, rows, bool(self.groups.keys), bool(self.counts.ids)
            )
        return replace(self, counts=counts)


def prepare(
    work: Scratch, kept: Scratch, read: BasketRows, naming: Naming, keep_ids: bool = False
) -> Dataset:
    """What a result goes on needing is put in `kept`."""
    rows, groups = read.table, find_groups(kept, read.table, read.by)
    factors = {f"carried_{n}": mark for n, mark in enumerate(read.marks, len(read.by) + 1)}
    if groups.keys or factors:
        values = {"types": work.engine.column_types(rows), "groups": groups, "factors": factors}
        rows = work.view("prepare/grouped_rows.sql", rows=rows, **values)
    named = name_items(work, replace(read, table=rows), naming)
    counts = count_baskets(work, named.rows, bool(groups.keys), keep_ids)
    dropped = {**read.dropped, "no basket id": counts.rows_without_basket}
    return Dataset(work, counts, groups, named, {why: n for why, n in dropped.items() if n})
