"""The items and pairs behind the page's heat map, its network and each item's companions."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fimsql.report.selection import Selection

MAPPED_ITEMS, COMPANIONS = 14, 8
# So many of the commonest items get companions, as do those of the rules. Groups share them.
COMMON_ITEMS, COMMON_IN_A_GROUP = 1000, 30
# Two items clearly attract each other with this count and lift, and these odds against chance for
# each item that either could have been paired with.
LEAST_COUNT, LEAST_LIFT, ODDS = 5, 1.1, 20


class Common(NamedTuple):
    item: str
    baskets: int
    support: float


class Pair(NamedTuple):
    one: str
    other: str
    baskets: int
    with_one: int
    with_other: int
    lift: float
    # None unless the two clearly attract each other.
    strength: float | None


@dataclass(frozen=True)
class Pairs:
    # Each by group.
    commonest: dict[int, list[Common]]
    pairs: dict[int, list[Pair]]
    # The common items of all the groups.
    names: list[str]


def gather_pairs(selection: Selection, groups: Sequence[int], seen: float) -> Pairs:
    """Of an estimate's counts, only the share that was `seen` is evidence."""
    scratch, common = selection.scratch, max(COMMON_ITEMS // (len(groups) or 1), COMMON_IN_A_GROUP)
    items = scratch.create("report/items.sql", sets=selection.sets, groups=groups)
    commonest, pairs = defaultdict(list), defaultdict(list)
    for group_id, *row in scratch.rows("report/commonest.sql", items=items, most=MAPPED_ITEMS):
        commonest[group_id].append(Common(*row))
    for group_id, *row in scratch.rows(
        "report/pairs.sql",
        items=items,
        sets=selection.sets,
        shown=selection.shown,
        seen=seen,
        mapped=MAPPED_ITEMS,
        common=common,
        companions=COMPANIONS,
        least_count=LEAST_COUNT,
        least_lift=LEAST_LIFT,
        odds=ODDS,
    ):
        pairs[group_id].append(Pair(*row))
    names = [
        item for (item,) in scratch.rows("report/common_items.sql", items=items, common=common)
    ]
    return Pairs(dict(commonest), dict(pairs), names)
