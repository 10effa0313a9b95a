"""What sampling loses and saves on the user's own data."""

from functools import partial
from statistics import median
from typing import Any

from fimsql.engines.scratch import Scratch
from fimsql.errors import OptionError, counted, spell
from fimsql.input import read_source
from fimsql.notices import log
from fimsql.options.accuracy import Grid
from fimsql.options.algorithm import Algorithm
from fimsql.options.requests import AccuracyRequest
from fimsql.plots.accuracy import plot_accuracy
from fimsql.results.result import Result
from fimsql.results.study import Study
from fimsql.studies.accuracy.advice import advise
from fimsql.studies.accuracy.estimates import study_estimates
from fimsql.studies.accuracy.trials import SETTING_ORDER, Database, Trials

# How many of each setting's missed itemsets go in the stats. The section has them all.
MISSED_IN_STATS = 20
LEVEL_ORDER = (*SETTING_ORDER, ("size", "ASC"))
MISSED_ORDER = (*SETTING_ORDER, ("count", "DESC"), ("itemset", "ASC"))


def study_accuracy(kept: Scratch, work: Scratch, request: AccuracyRequest) -> Study:
    """Read the source once, mine it exactly, and compare each setting of the grid with that."""
    with Scratch(kept.engine) as reading:
        stored = work.copy(read_source(reading, request.source, request).table)
    if request.max_error:
        return study_estimates(kept, work, stored, request)
    database = Database(work, stored, request, request.max_results)
    if not database.itemsets:
        lower = f"Try a lower {spell('min_support')} or {spell('min_count')}."
        remedy = f"Raise {spell('max_length')}." if request.max_length == 1 else lower
        raise OptionError(
            f"No itemset of {database.shortest} or more items is frequent here, so a "
            f"sample has nothing to miss. {remedy}"
        )
    trials = Trials(work)
    exact_seconds = _run_grid(trials, database, request)
    findings = trials.findings(kept)
    table = kept.view(
        "studies/accuracy/speedups.sql",
        settings=findings.settings,
        exact_seconds=exact_seconds,
    )
    commonest = kept.view(
        "studies/accuracy/commonest_missed.sql",
        missed=findings.missed,
        most=MISSED_IN_STATS,
    )
    # At 80 columns there is room for the algorithm or the seconds, and not for both.
    several = len(request.algorithm) > 1
    unshown = [] if several else ["algorithm"]
    levels = Result(kept, findings.levels, LEVEL_ORDER, {}, unshown)
    missed = Result(
        kept, findings.missed, MISSED_ORDER, {}, [*unshown, "size", *["frequent"] * several]
    )
    settings = _every_row(Result(kept, table, SETTING_ORDER, {}))
    recommended, conclusion = advise(settings, request)
    stats = {
        "baskets": database.stats["baskets"],
        "min_count": database.stats["min_count"],
        "itemsets": database.itemsets,
        "seed": request.seed,
        "max_mismatch": request.max_mismatch,
        "exact_seconds": exact_seconds,
        "recommended": recommended,
        "settings": settings,
        "levels": _every_row(levels),
        "missed": _every_row(Result(kept, commonest, MISSED_ORDER, {})),
    }
    sections = {"Discrepancy per level, in the runs with a mismatch": levels, "Missed": missed}
    return Study(
        kept,
        table,
        SETTING_ORDER,
        stats,
        [*unshown, "runs", "mismatches", "miss_rate", *["seconds"] * several],
        draw=partial(plot_accuracy, stats=stats),
        conclusion=conclusion,
        remarks=_remarks(stats, database.shortest, request.repeats),
        sections=sections if len(missed) else {},
    )


def _run_grid(trials: Trials, database: Database, grid: Grid) -> float:
    """Return the time of exact mining, which takes turns with the settings to share their luck."""
    # An algorithm's first run also compiles its templates and imports scipy.
    for first in {setting.algorithm: setting for setting in grid.settings(0)}.values():
        database.seconds(first)
    exact_seconds = []
    for repeat in range(grid.repeats):
        exact_seconds.append(database.seconds(Algorithm()))
        settings = grid.settings(repeat)
        log.info(
            "repeat %d of %d: %s, against %.2f s for exact mining",
            repeat + 1,
            grid.repeats,
            counted(len(settings), "setting"),
            exact_seconds[-1],
        )
        for setting in settings:
            trials.run(database, setting)
    return median(exact_seconds)


def _every_row(result: Result) -> list[dict[str, Any]]:
    return result.head(len(result))


def _remarks(stats: dict[str, Any], shortest: int, repeats: int) -> list[str]:
    names = " and ".join(sorted({setting["algorithm"] for setting in stats["settings"]}))
    return [
        f"{counted(stats['baskets'], 'basket')} hold {counted(stats['itemsets'], 'itemset')} "
        f"of {shortest}+ items at a count of {stats['min_count']:,} or more.",
        f"Exact mining takes {stats['exact_seconds']:.2f} s, without reading the source.",
        f"Each setting of {names} ran on {counted(repeats, 'sample')}; times are medians.",
        "  mismatch          the share of runs that missed any itemset",
        "  discrepancy       the share of itemsets that those runs missed",
        "  miss_probability  guaranteed: the most that any one itemset risks in a run",
    ]
