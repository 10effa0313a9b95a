"""Turn a search's levels into itemsets of real items, putting the perfect extensions back."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.guard import Guard
from fimsql.mining.log import log
from fimsql.mining.search import Level, Search


@dataclass
class Listing:
    """One table per size, with the columns item_1, item_2 ... and count; and each size's stats."""

    tables: dict[int, Table] = field(default_factory=dict)
    levels: list[dict[str, Any]] = field(default_factory=list)


def list_itemsets(kept: Scratch, search: Search, guard: Guard) -> Listing:
    """Run the search. A size is listed once the next is counted, and the guard has allowed it."""
    listing = Listing()
    levels: Iterator[Level] = search.levels()
    started = time.perf_counter()
    level: Level | None = next(levels)
    assert level
    shorter = search.scratch.create(
        "itemsets",
        "mining/listing/empty_set.sql",
        longer=level.table,
        items=search.items.table,
        basket_count=search.census.baskets,
    )
    size = 1
    while True:
        growth: dict[Any, int] = dict(
            kept.rows("mining/listing/growth.sql", itemsets=shorter, longer=level and level.table)
        )
        counted_sets = growth.pop(None, 0)
        frequent = guard.admit(size, counted_sets, growth)
        if level or frequent:
            stats = _level_stats(size, level, frequent, time.perf_counter() - started)
            listing.levels.append(stats)
            started = time.perf_counter()
        if not frequent and size > 1:
            return listing
        last = size == guard.max_length
        longer = next(levels, None) if counted_sets and not last else None
        shorter = listing.tables[size] = kept.create(
            "itemsets",
            "mining/listing/itemsets.sql",
            size=size,
            last=last,
            shorter=shorter,
            frequent=level and level.table,
            longer=longer and longer.table,
            items=search.items.table,
        )
        if last:
            return listing
        level, size = longer, size + 1


def _level_stats(size: int, level: Level | None, frequent: int, seconds: float) -> dict[str, Any]:
    implied = frequent - (level.rows if level else 0)
    candidates = implied + (level.counted if level else 0)
    log.info(
        "level %d: %s candidates, %s frequent, %.2f s",
        size,
        f"{candidates:,}",
        f"{frequent:,}",
        seconds,
    )
    return {
        "size": size,
        "candidates": candidates,
        "frequent": frequent,
        "seconds": round(seconds, 4),
        "implied": implied,
        "plan": level.plan if level else None,
        **(level.notes if level else {}),
    }
