"""The few rules that the page tells in words."""

from collections.abc import Sequence
from typing import NamedTuple

from fimsql.report.selection import Selection
from fimsql.results.mined import MinedResult
from fimsql.rules.variety import USUAL_NUMBER, varied


class Highlight(NamedTuple):
    group_id: int
    antecedent: list[str]
    consequent: list[str]
    baskets: int
    confidence: float
    # The share of all baskets that hold the consequent.
    usual: float
    lift: float
    # Columns that the rules may lack.
    value: float | None
    baseline_confidence: float | None
    change: str | None
    cause: str | None


def pick_highlights(
    rules: MinedResult, selection: Selection, groups: Sequence[int] | None
) -> list[Highlight]:
    """Choose for each of some groups, or for all at once. Choose among all the rules, since those
    in the page may be variants of a single one.
    """
    scratch, order, in_groups = selection.scratch, selection.order, groups is not None
    scored = selection.scored
    if in_groups:
        scored = scratch.create("report/of_groups.sql", scored=scored, groups=groups)
    if selection.is_change:
        values = {"scored": scored, "in_groups": in_groups, "most": USUAL_NUMBER}
        picked = scratch.view("report/largest_changes.sql", **values)
    else:
        picked = varied(
            scratch, scored, order, None, rules.stats, in_groups=in_groups, repel=selection.repels
        )
    rows = scratch.rows(
        "report/highlights.sql",
        picked=picked,
        order=order,
        measures=selection.measures,
        further=Highlight._fields[-4:],
    )
    return [Highlight(*row) for row in rows]
