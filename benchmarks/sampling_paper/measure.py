"""Run the experiments."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median
from typing import Any

from benchmarks.sampling_paper.workload import Workload
from fimsql.mining.sample_size import plan_sample
from fimsql.options.algorithm import Algorithm
from fimsql.studies.accuracy.trials import Trials

Row = dict[str, Any]
# Basket size -> support -> algorithm -> seconds.
Times = dict[int, dict[float, dict[str, float]]]

BASKET_SIZE, SUPPORT = 15, 0.01
TIMED_ALGORITHMS = ("apriori", "dhp", "sh", "ds", "auto")
TIMED_SUPPORTS = (0.02, 0.01, 0.0075, 0.005)
TIMED_DATABASES = 3


@dataclass(frozen=True)
class Outcome:
    """What one setting missed, over all the databases."""

    totals: Row
    levels: list[Row]
    missed: list[Row]


@dataclass(frozen=True)
class Accuracy:
    min_count: int
    # The size and count of each frequent itemset of each database, from pairs up.
    truth: list[tuple[int, int]]
    findings: dict[str, list[Row]]

    def of(self, setting: Algorithm) -> Outcome:
        sample = plan_sample(setting, self.min_count)
        assert sample
        key = (setting.algorithm, sample.share, sample.relaxation)
        [totals], levels, missed = (
            [
                r
                for r in self.findings[name]
                if (r["algorithm"], r["sample"], r["relaxation"]) == key
            ]
            for name in ("settings", "levels", "missed")
        )
        return Outcome(totals, sorted(levels, key=lambda level: level["size"]), missed)


def measure_accuracy(workload: Workload, settings: Sequence[Algorithm]) -> Accuracy:
    """Run each setting once on each database, with a sample of that database's own."""
    table, truth = workload.connection.table, []
    with workload.scratch() as scratch:
        trials = Trials(scratch)
        for seed, _, database in workload.each(BASKET_SIZE, SUPPORT):
            truth += table(database.truth).select("size, count").fetchall()
            for setting in settings:
                trials.run(database, setting.changed(seed=seed))
        findings = {
            name: [dict(zip(table(t).columns, row, strict=True)) for row in table(t).fetchall()]
            for name, t in vars(trials.findings(scratch)).items()
        }
    return Accuracy(database.stats["min_count"], truth, findings)


def measure_times(workload: Workload) -> Times:
    """Return the median over the first few databases. The algorithms take turns."""
    workload = replace(workload, databases=min(workload.databases, TIMED_DATABASES))
    seconds = defaultdict(list)
    basket_sizes = (10, BASKET_SIZE)
    for size in basket_sizes:
        for _, support, database in workload.each(size, *TIMED_SUPPORTS):
            for name in TIMED_ALGORITHMS:
                seconds[size, support, name].append(database.seconds(Algorithm(algorithm=name)))
    return {
        size: {
            support: {name: median(seconds[size, support, name]) for name in TIMED_ALGORITHMS}
            for support in TIMED_SUPPORTS
        }
        for size in basket_sizes
    }


def measure_shape(workload: Workload) -> dict[float, list[Row]]:
    """Return DS's levels on the first database, at the supports where the paper gives figures."""
    shapes = {}
    for _, support, database in replace(workload, databases=1).each(BASKET_SIZE, 0.005, 0.02):
        with database.mined(Algorithm(algorithm="ds")) as (sampled, _):
            shapes[support] = sampled.stats["levels"]
    return shapes
