"""Judge how each rule differs between some baskets and a baseline.

A rule's cells are N, a, nX and nY as in docs/measures.md, the same with a 0 for the baseline, and
the `baseline_` columns to show. An itemset stands as a rule with no antecedent, whose confidence is
its support.
"""

from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.options.rules import STANDARD_MEASURES
from fimsql.rules.significance import USUAL_LEVEL

# A rule must move so many standard errors further than a shorter one to count as a cause itself.
OWN_CAUSE_MARGIN = 3

Judged = tuple[Table, dict[str, Any]]


def judge(
    kept: Scratch, cells: Table, shorter: Table, tried: int, *, of_rules: bool, with_held: bool
) -> Judged:
    """Return the rows and their stats. `shorter` has the cells of the rules that may explain a
    change. The chance of calling any change clear in error is shared among all that were `tried`.
    """
    limit = USUAL_LEVEL / max(tried, cells.rows, 1)
    with Scratch(kept.engine) as work:
        tests = work.create("apply/change/two_sided.sql", cells=cells)
        tested = work.create("apply/change/tested.sql", cells=cells, tests=tests, limit=limit)
        explaining = work.create("apply/change/explaining.sql", tested=tested, shorter=shorter)
        explained = work.create(
            "apply/change/explained.sql",
            explaining=explaining,
            tests=work.create("apply/change/two_sided.sql", cells=explaining),
            limit=limit,
            margin=OWN_CAUSE_MARGIN,
        )
        table = kept.create(
            "apply/change/judged.sql",
            tested=tested,
            explained=explained,
            standard=STANDARD_MEASURES,
            of_rules=of_rules,
            with_held=with_held,
        )
    return table, tally(kept, table) | {"change_limit": limit}


def tally(scratch: Scratch, judged: Table) -> dict[str, int]:
    """Count the rows that are stronger, that are weaker and, in an evaluation, that held."""
    with_held = "held" in scratch.engine.column_types(judged)
    counts = scratch.row("apply/change/tally.sql", results=judged, with_held=with_held)
    return dict(zip(("stronger", "weaker", "held", "untested"), counts, strict=False))
