"""The few rules that the page tells in words."""

from typing import NamedTuple

from fimsql.options.questions import RULE_VALUES
from fimsql.report.selection import Selection
from fimsql.results.mined import MinedResult
from fimsql.rules.variety import varied


class Highlight(NamedTuple):
    group_id: int
    antecedent: list[str]
    consequent: list[str]
    baskets: int
    confidence: float
    # The share of all baskets that hold the consequent.
    usual: float
    lift: float
    value: float | None


def pick_highlights(rules: MinedResult, selection: Selection) -> list[Highlight]:
    """Choose among all the rules, since those in the page may be variants of a single one."""
    scratch, order = selection.scratch, selection.order
    picked = varied(scratch, selection.scored, order, None, rules.stats, in_groups=False)
    valued = set(RULE_VALUES) <= set(selection.measures)
    rows = scratch.rows("report/highlights.sql", picked=picked, order=order, valued=valued)
    return [Highlight(*row) for row in rows]
