"""What estimates lose and save on the user's own data."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from statistics import median
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import OptionError, counted, spell
from fimsql.estimates.sample import prepare_sampled
from fimsql.input import BasketRows
from fimsql.mining.guard import Guard
from fimsql.mining.mine import mine
from fimsql.notices import log, muted
from fimsql.options.algorithm import Algorithm
from fimsql.options.requests import AccuracyRequest, ItemsetRequest
from fimsql.options.thresholds import Thresholds
from fimsql.plots.accuracy import plot_estimates
from fimsql.results.result import Result
from fimsql.results.study import Study
from fimsql.studies.accuracy.advice import LEAST_SPEEDUP
from fimsql.studies.accuracy.trials import Database

ORDER = [("max_error", "ASC")]


def study_estimates(kept: Scratch, work: Scratch, rows: Table, request: AccuracyRequest) -> Study:
    """Mine exactly, and compare each run's estimates with that."""
    database = Database(work, rows, request, request.max_results, shortest=1)
    if not database.itemsets:
        raise OptionError(
            "No itemset is frequent here, so there is nothing to estimate. "
            f"Try a lower {spell('min_support')} or {spell('min_count')}."
        )
    database.seconds(Algorithm(algorithm="ds"))  # Compiles the templates, and imports scipy.
    runs = None
    seconds: dict[str, list[float]] = {"auto": [], "ds": []}
    for repeat in range(request.repeats):
        log.info("repeat %d of %d", repeat + 1, request.repeats)
        for name, times in seconds.items():
            times.append(database.seconds(Algorithm(algorithm=name, seed=request.seed_of(repeat))))
        for asked in request.estimates(repeat):
            with _estimated(work, rows, request, asked) as run:
                values = {"truth": database.truth, "baskets": database.stats["baskets"]}
                values["max_error"] = asked.max_error
                runs = work.accumulate(runs, "studies/accuracy/estimate_run.sql", **run, **values)
    exact, ds = map(median, seconds.values())
    table = kept.create("studies/accuracy/estimates.sql", runs=runs, exact_seconds=exact)
    settings = Result(kept, table, ORDER).head(table.rows)
    stats = {
        "baskets": database.stats["baskets"],
        "min_count": database.stats["min_count"],
        "itemsets": database.itemsets,
        "seed": request.seed,
        "miss_probability": request.estimates(0)[0].miss_probability,
        "exact_seconds": exact,
        "ds_seconds": ds,
        "settings": settings,
    }
    return Study(
        kept,
        table,
        ORDER,
        stats,
        ["seconds", "extra"],
        draw=partial(plot_estimates, stats=stats),
        conclusion=_conclusion(settings),
        remarks=_remarks(stats, request.repeats),
    )


@contextmanager
def _estimated(
    work: Scratch, rows: Table, request: AccuracyRequest, asked: Algorithm
) -> Iterator[dict[str, Any]]:
    """Yield a run's itemsets, which last as long as the block, with its sample and its seconds."""
    thresholds = Thresholds.among(request.passed)
    run = ItemsetRequest(**thresholds.passed, **asked.passed)
    with Scratch(work.engine) as scratch, muted():
        started = time.perf_counter()
        data, sample = prepare_sampled(scratch, scratch, BasketRows(rows), run)
        guard = Guard(request.max_results, run.max_length)
        mined = mine(scratch, data.counts, sample.thresholds if sample else run, run, guard)
        seconds = time.perf_counter() - started
        found = scratch.view(
            "mining/asked_itemsets.sql", itemsets=mined.itemsets, request=run, item_type=None
        )
        if sample and sample.scale:
            found = sample.scale.applied(scratch, found)
        yield {"found": found, "sample": sample and sample.stats["sample"], "seconds": seconds}


def _conclusion(settings: list[dict[str, Any]]) -> str:
    for setting in settings:
        if setting["sample"] < 1 and setting["speedup"] >= LEAST_SPEEDUP:
            error = spell("max_error", f"{100 * setting['max_error']:g}%")
            return (
                f"{error} is the smallest error that saves time: it has "
                f"{setting['speedup']:.2f} times the speed of exact mining"
            )
    return "Mine exactly: at these errors a sample saves no time to speak of"


def _remarks(stats: dict[str, Any], repeats: int) -> list[str]:
    return [
        f"{counted(stats['baskets'], 'basket')} hold {counted(stats['itemsets'], 'itemset')} "
        f"at a count of {stats['min_count']:,} or more.",
        f"Without reading the source, exact mining takes {stats['exact_seconds']:.2f} s and "
        f"ds {stats['ds_seconds']:.2f} s.",
        f"Each error ran on {counted(repeats, 'sample')}. A sample of 100% means exact mining.",
        "  mean_error  the mean relative error of a frequent itemset's support",
        f"These shares of frequent itemsets should average {stats['miss_probability']:g} at most:",
        "  miss_rate   not listed",
        "  off_rate    listed, but off by more than max_error",
        "  uncovered   listed, but with the true support outside the interval",
    ]
