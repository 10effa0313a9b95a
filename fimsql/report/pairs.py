"""The counts of single items and of pairs, as far as they are known."""

from typing import NamedTuple

from fimsql.engines.scratch import Table
from fimsql.report.selection import Selection
from fimsql.results.mined import MinedResult


class Pair(NamedTuple):
    one: str
    other: str
    baskets: int
    lift: float


def known_sets(rules: MinedResult, selection: Selection) -> Table:
    """Return (group, baskets, itemset, count) for itemsets of one item or two."""
    scratch, basis = selection.scratch, rules.basis
    if not basis:
        return scratch.create("report/implied_sets.sql", scored=selection.scored)
    return scratch.view(
        "report/counted_sets.sql",
        pairs=basis.sets,
        their_keys=basis.groups.keys,
        our_keys=selection.groups.keys,
        columns=len(selection.groups.titles),
    )


def common_pairs(selection: Selection, sets: Table, group_id: int, items: int) -> list[Pair]:
    rows = selection.scratch.rows("report/pairs.sql", sets=sets, group_id=group_id, most=items)
    return [Pair(*row) for row in rows]
