"""What the data looks like, and what each threshold will cost."""

from collections.abc import Sequence
from functools import partial

from fimsql.engines.scratch import Scratch
from fimsql.input import BasketRows
from fimsql.options.thresholds import Thresholds
from fimsql.output.study import Study
from fimsql.plots.profile import plot_ladder, plot_levels
from fimsql.studies.profile.ladder import estimate_ladder
from fimsql.studies.profile.levels import measure_levels


def study_profile(
    kept: Scratch,
    work: Scratch,
    rows: BasketRows,
    thresholds: Thresholds,
    at: Sequence[int | float],
    max_results: int,
) -> Study:
    """Measure the levels if there is a threshold; otherwise estimate a ladder of thresholds."""
    if thresholds.has_minimum:
        found = measure_levels(work, rows.table, thresholds, at, max_results)
        order = [("min_count", "ASC"), ("size", "ASC")]
        draw = partial(plot_levels, found.curves)
        details = frozenset({"support"})
    else:
        found = estimate_ladder(work, rows.table, at, thresholds.max_length, max_results)
        order = [("min_count", "DESC")]
        draw = partial(plot_ladder, found.rows, found.stats["suggested_support"])
        details = frozenset()
    dropped = {why: count for why, count in rows.dropped.items() if count}
    left_out = [f"Dropped, {why}: {count:,} (exact)." for why, count in dropped.items()]
    study = Study(
        kept,
        kept.create("profile", "output/values.sql", rows=found.rows),
        order,
        {**found.stats, "dropped": dropped},
        draw=draw,
        conclusion=found.conclusion,
        remarks=[*left_out, *found.remarks],
    )
    study.details = details
    return study
