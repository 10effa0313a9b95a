"""What the data looks like, and what each threshold will cost."""

from functools import partial

from fimsql.engines.scratch import Scratch
from fimsql.input import BasketRows
from fimsql.options.requests import ProfileRequest
from fimsql.plots.profile import plot_ladder, plot_levels
from fimsql.results.study import Study
from fimsql.studies.profile.ladder import estimate_ladder
from fimsql.studies.profile.levels import measure_levels


def study_profile(kept: Scratch, work: Scratch, rows: BasketRows, request: ProfileRequest) -> Study:
    """Measure the levels if there is a threshold; otherwise estimate a ladder of thresholds."""
    if request.has_minimum:
        found = measure_levels(work, rows.table, request)
        order = [("min_count", "ASC"), ("size", "ASC")]
        draw = partial(plot_levels, found.curves)
    else:
        found = estimate_ladder(work, rows.table, request)
        order = [("min_count", "DESC")]
        draw = partial(plot_ladder, found.rows, found.stats["suggested_support"])
    dropped = {why: count for why, count in rows.dropped.items() if count}
    left_out = [f"Dropped, {why}: {count:,} (exact)." for why, count in dropped.items()]
    return Study(
        kept,
        kept.create("results/values.sql", rows=found.rows),
        order,
        {**found.stats, "dropped": dropped},
        ["support"] * request.has_minimum,
        draw=draw,
        conclusion=found.conclusion,
        remarks=[*left_out, *found.remarks],
    )
