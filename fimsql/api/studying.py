"""`profile`, `accuracy` and `average_case`, which advise on mining."""

from typing import Any

from duckdb import DuckDBPyConnection

from fimsql.api.scratches import scratches
from fimsql.errors import OptionError, spell
from fimsql.input import read_source
from fimsql.options.accuracy import Grid
from fimsql.options.input import Input
from fimsql.options.keywords import takes
from fimsql.options.profile import Ladder
from fimsql.options.resources import Resources
from fimsql.options.theory import Model
from fimsql.options.thresholds import Thresholds
from fimsql.output.study import Study
from fimsql.studies.accuracy.study import study_accuracy
from fimsql.studies.average_case import study_average_case
from fimsql.studies.profile.study import study_profile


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
    with scratches(connection, resources) as (kept, work):
        rows = read_source(work, source, where)
        return study_profile(kept, work, rows, thresholds, at, resources.max_results)


@takes(Input, Thresholds, Grid, Resources)
def accuracy(
    source: object = None, *, connection: DuckDBPyConnection | None = None, **options: Any
) -> Study:
    """Measure what sampling loses and saves: one row per algorithm, sample size and relaxation.

    source: Anything that `frequent_itemsets` takes. It is read once.
    connection: A DuckDB connection to mine on; with `table` or `query`, it holds the source too.
    """
    where, thresholds = Input.among(options), Thresholds.among(options)
    grid, resources = Grid.among(options), Resources.among(options)
    if not thresholds.has_minimum:
        raise OptionError(
            f"What a sample misses depends on the threshold. "
            f"Give {spell('min_support', '1%')} or {spell('min_count', 50)}, for example."
        )
    with scratches(connection, resources) as (kept, work):
        return study_accuracy(kept, work, source, where, thresholds, grid, resources.max_results)


@takes(Model)
def average_case(**options: Any) -> Study:
    """Evaluate the average-case model: one row per threshold and level."""
    with scratches(None, Resources()) as (kept, _):
        return study_average_case(kept, options)
