"""Turn a search's levels into itemsets of real items, putting the perfect extensions back."""

import itertools
import math
import time
from dataclasses import dataclass, field
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.foresight import Foresight
from fimsql.mining.guard import Guard
from fimsql.mining.levelwise import Level, Levelwise
from fimsql.notices import announce, log

# The key under which growth.sql gives the sets that were counted.
COUNTED = -1


@dataclass
class Listing:
    # A table or view of (group, baskets, itemset, size, count).
    itemsets: Table = field(init=False)
    # Where all itemsets are listed: one table per size, with the columns item_1, item_2 ...
    tables: dict[int, Table] = field(default_factory=dict)
    levels: list[dict[str, Any]] = field(default_factory=list)
    _since: float = field(default_factory=time.perf_counter)

    def record(self, level: Level | None, frequent: int) -> None:
        """Note the next size's stats. Those of its sets that were not counted are implied."""
        implied = frequent - (level.table.rows if level else 0)
        candidates = implied + (level.candidates.size if level else 0)
        size, now = len(self.levels) + 1, time.perf_counter()
        seconds, self._since = now - self._since, now
        log.info(f"level {size}: {candidates:,} candidates, {frequent:,} frequent, {seconds:.2f} s")
        self.levels.append(
            {
                "size": size,
                "candidates": candidates,
                "frequent": frequent,
                "seconds": round(seconds, 4),
                "implied": implied,
                "plan": level.plan if level else None,
                **(level.candidates.notes if level else {}),
            }
        )


def list_itemsets(kept: Scratch, search: Levelwise, guard: Guard) -> Listing:
    """Run the search. A size is listed once the next is counted, and the guard has allowed it."""
    listing, levels = Listing(), search.levels()
    level: Level | None = next(levels)
    shorter = _empty_sets(search)
    foresight = Foresight(search, guard, lists_all=True)
    growth: dict[int, int] = {}
    searched_on = False
    for size in itertools.count(1):
        if level or searched_on:
            values = {"itemsets": shorter, "longer": level and level.table}
            growth = dict(kept.rows("mining/listing/growth.sql", **values))
        else:
            growth = _one_item_on(growth)
        counted_sets = growth.pop(COUNTED, 0)
        frequent = guard.admit(size, counted_sets, growth)
        if level or frequent:
            listing.record(level, frequent)
        if not frequent and size > 1:
            break
        # A constraint may drop sets that are frequent, so they prove nothing.
        if level and not search.constraints and (ahead := guard.lookahead(size, counted_sets)):
            families = kept.rows(
                "mining/listing/superset_lower_bound.sql",
                shorter=shorter,
                longer=level.table,
                min_count=search.min_count,
                most_added=ahead + 1,
            )
            guard.foresee(size, families)
        if counted_sets:
            foresight.look_past(size)
        last = size == guard.max_length
        longer = next(levels, None) if counted_sets and not last else None
        shorter = listing.tables[size] = kept.create(
            "mining/listing/itemsets.sql",
            size=size,
            last=last,
            any_perfect=any(growth),
            in_parts=kept.in_parts,
            grouped=search.counts.grouped,
            shorter=shorter,
            frequent=level and level.table,
            longer=longer and longer.table,
            items=search.items,
        )
        if last:
            break
        searched_on, level = bool(level), longer
    listing.itemsets = kept.view(
        "mining/listing/all_sizes.sql",
        tables=listing.tables,
        grouped=search.counts.grouped,
        basket_count=search.counts.baskets,
    )
    return listing


def list_uncontained(kept: Scratch, search: Levelwise, guard: Guard, kind: str) -> Listing:
    """Run the search, and list only the closed or the maximal sets. No subsets are put back."""
    listing, levels, scratch = Listing(), search.levels(), search.scratch
    longer: Level | None = next(levels)
    level: Level | None = None
    foresight = Foresight(search, guard, lists_all=False)
    reached = [_empty_sets(search)]
    while level or longer:
        if longer:
            listing.record(longer, longer.table.rows)
            guard.admit_searched(len(listing.levels), longer.table.rows)
            foresight.look_past(len(listing.levels))
        sets = scratch.create(
            "mining/condensed/reached.sql",
            shorter=reached[-1],
            frequent=level and level.table,
            longer=longer and longer.table,
            items=search.items,
        )
        reached.append(sets)
        # One level past the cap shows which of the sets within it have a superset.
        past_cap = len(listing.levels) > (guard.max_length or math.inf)
        level, longer = longer, None if past_cap else next(levels, None)
    announce(f"finding the {kind} itemsets among {{}}", guard.admitted)
    listing.itemsets = kept.create(
        "mining/condensed/uncontained.sql",
        tables=reached[1:],
        kind=kind,
        max_length=guard.max_length,
    )
    return listing


def _one_item_on(growth: dict[int, int]) -> dict[int, int]:
    """A set with n perfect extensions grows into sets with n - 1, n - 2 ... 0 of them left."""
    return {
        left: sum(sets for extensions, sets in growth.items() if extensions > left)
        for left in range(max(growth, default=0))
    }


def _empty_sets(search: Levelwise) -> Table:
    return search.scratch.create(
        "mining/listing/empty_set.sql",
        longer=search.found[1].table,
        items=search.items,
        group_sizes=search.counts.group_sizes,
        basket_count=search.counts.baskets,
    )
