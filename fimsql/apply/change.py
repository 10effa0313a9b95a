"""Judge how each rule differs between some baskets and a baseline.

A rule's cells are N, a, nX and nY as in docs/measures.md, the same with a 0 for the baseline, and
the `baseline_` columns to show. An itemset stands as a rule with no antecedent, whose confidence is
its support.
"""

from fimsql.engines.scratch import Scratch, Table
from fimsql.options.rules import STANDARD_MEASURES
from fimsql.rules.significance import USUAL_LEVEL

# A rule must move so many standard errors further than a shorter one to count as a cause itself.
OWN_CAUSE_MARGIN = 3


def judge(
    kept: Scratch, cells: Table, shorter: Table, tried: int, *, of_rules: bool, with_held: bool
) -> Table:
    """`shorter` has the cells of the rules that may explain a change. The chance that any change is
    called clear in error is shared among all the rules that were `tried`.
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
        return kept.create(
            "apply/change/judged.sql",
            tested=tested,
            explained=explained,
            standard=STANDARD_MEASURES,
            of_rules=of_rules,
            with_held=with_held,
        )


def tally(scratch: Scratch, judged: Table) -> dict[str, int]:
    """Count the rows that are stronger, that are weaker and, in an evaluation, that held."""
    with_held = "held" in scratch.engine.column_types(judged)
    counts = scratch.row("apply/change/tally.sql", results=judged, with_held=with_held)
    return dict(zip(("stronger", "weaker", "held"), counts, strict=False))
