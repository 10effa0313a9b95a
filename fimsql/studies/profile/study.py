"""What the data looks like, and what each threshold will cost."""

from functools import partial
from typing import Any

from duckdb import DuckDBPyConnection

from fimsql.engines.duckdb import DuckDBEngine
from fimsql.engines.scratch import Scratch
from fimsql.errors import OptionError, spell
from fimsql.input import read_source
from fimsql.options.input import Input
from fimsql.options.keywords import takes
from fimsql.options.profile import Ladder
from fimsql.options.resources import Resources
from fimsql.options.thresholds import Thresholds
from fimsql.output.study import Study
from fimsql.plots.profile import plot_ladder, plot_levels
from fimsql.studies.profile.ladder import estimate_ladder
from fimsql.studies.profile.levels import measure_levels


@takes(Input, Thresholds, Ladder, Resources)
def profile(
    source: object = None, *, connection: DuckDBPyConnection | None = None, **options: Any
) -> Study:
    """Describe the baskets, and estimate the itemsets, work and memory at many thresholds.

    With a threshold, mine once and count Apriori's candidates and failures at it and above it.

    source: Anything that `frequent_itemsets` takes.
    connection: A DuckDB connection to work on; with `table` or `query`, it holds the source too.
    """
    where, thresholds = Input.among(options), Thresholds.among(options)
    at, resources = Ladder.among(options).at, Resources.among(options)
    if thresholds.min_length > 1:
        raise OptionError(
            f"{spell('min_length')} changes nothing here: a run finds the shorter itemsets on "
            "its way to the longer. Leave it out."
        )
    with Scratch(DuckDBEngine(resources, connection)).kept_on_success() as kept:
        with Scratch(kept.engine) as work:
            rows = read_source(work, source, where)
            if thresholds.has_minimum:
                found = measure_levels(work, rows.table, thresholds, at, resources.max_results)
                order = [("min_count", "ASC"), ("size", "ASC")]
                draw = partial(plot_levels, found.curves)
                details = frozenset({"support"})
            else:
                found = estimate_ladder(
                    work, rows.table, at, thresholds.max_length, resources.max_results
                )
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
            rows.files,
            draw=draw,
            conclusion=found.conclusion,
            remarks=[*left_out, *found.remarks],
        )
    study.details = details
    return study
