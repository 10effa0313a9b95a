"""`profile`, `accuracy` and `average_case`, which advise on mining, and `generate`."""

from dataclasses import replace

from fimsql.engines.choosing import scratches
from fimsql.input import read_source
from fimsql.options.declare import takes
from fimsql.options.requests import AccuracyRequest, GenerateRequest, ProfileRequest
from fimsql.options.theory import Model
from fimsql.results.result import Result
from fimsql.results.study import Study
from fimsql.studies.accuracy.study import study_accuracy
from fimsql.studies.average_case import study_average_case
from fimsql.studies.profile.ladder import estimate_ladder
from fimsql.studies.profile.levels import measure_levels


@takes(ProfileRequest)
def profile(request: ProfileRequest) -> Study:
    """Describe the baskets, and estimate the itemsets, work and memory at many thresholds.

    With a threshold, mine once and count Apriori's candidates and failures at it and above it.

    source: Anything that `frequent_itemsets` takes.
    connection: A DuckDB connection to work on; with `table` or `query`, it holds the source too.
    """
    with scratches(request) as (kept, work):
        rows = read_source(work, request.source, request)
        describe = measure_levels if request.has_minimum else estimate_ladder
        study = describe(kept, work, rows.table, request)
        dropped = {why: count for why, count in rows.dropped.items() if count}
        left_out = [f"Dropped, {why}: {count:,} (exact)." for why, count in dropped.items()]
        stats = study.stats | {"dropped": dropped}
        return replace(study, stats=stats, remarks=[*left_out, *study.remarks])


@takes(AccuracyRequest)
def accuracy(request: AccuracyRequest) -> Study:
    """Measure what sampling loses and saves: one row for each setting of ds, sh or max_error.

    source: Anything that `frequent_itemsets` takes. It is read once.
    connection: A DuckDB connection to mine on; with `table` or `query`, it holds the source too.
    """
    with scratches(request) as (kept, work):
        return study_accuracy(kept, work, request)


@takes(Model)
def average_case(model: Model) -> Study:
    """Evaluate the average-case model: one row per threshold and level."""
    with scratches(model) as (kept, _):
        return study_average_case(kept, model)


@takes(GenerateRequest)
def generate(request: GenerateRequest) -> Result:
    """Make synthetic baskets, as rows of `basket` and `item`. One seed gives one result."""
    from fimsql.synthetic import generate_table  # It imports numpy, which mining does without.

    with scratches(request) as (kept, _):
        order = [("basket", "ASC"), ("item", "ASC")]
        return Result(kept, generate_table(kept, request), order, {"baskets": request.baskets})
