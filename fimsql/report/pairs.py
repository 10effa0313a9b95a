"""The counts of single items and of pairs, as far as they are known."""

from typing import NamedTuple

from fimsql.engines.scratch import Table
from fimsql.output.mined import MinedRules
from fimsql.report.selection import Selection


class Pair(NamedTuple):
    one: str
    other: str
    baskets: int
    lift: float


def known_sets(rules: MinedRules, selection: Selection) -> Table:
    """Return (segment, baskets, itemset, count) for itemsets of one item or two."""
    scratch, background = selection.scratch, rules.background
    if not background:
        return scratch.create("sets", "report/implied_sets.sql", scored=selection.scored)
    return scratch.view(
        "sets",
        "report/counted_sets.sql",
        pairs=background.pairs,
        their_keys=background.segments.keys,
        our_keys=selection.segments.keys,
        columns=len(selection.segments.titles),
    )


def common_pairs(selection: Selection, sets: Table, segment: int, items: int) -> list[Pair]:
    rows = selection.scratch.rows("report/pairs.sql", sets=sets, segment=segment, most=items)
    return [Pair(*row) for row in rows]
