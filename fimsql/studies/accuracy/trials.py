"""Sampled runs, each compared in the database with the exact result for the same baskets."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.guard import Guard
from fimsql.mining.mine import Mined, mine
from fimsql.mining.sample_size import plan_sample
from fimsql.notices import muted
from fimsql.options.algorithm import Algorithm
from fimsql.options.thresholds import Thresholds
from fimsql.prepare.counts import count_baskets

# These columns name a setting. In this order the settings that miss the least come first.
SETTING_ORDER = (("relaxation", "ASC"), ("sample", "DESC"), ("algorithm", "ASC"))


@dataclass(frozen=True)
class Findings:
    """Tables with a row per setting, per setting and size, and per setting and missed itemset."""

    settings: Table
    levels: Table
    missed: Table


class Database:
    """Baskets that are mined many times, and the itemsets of theirs that a sample could miss."""

    def __init__(
        self,
        scratch: Scratch,
        rows: Table,
        thresholds: Thresholds,
        max_results: int,
        shortest: int = 2,
    ) -> None:
        self._engine = scratch.engine
        self._rows, self._thresholds, self._max_results = rows, thresholds, max_results
        # DS and SH find every frequent item, so the paper's measures start at pairs.
        self.shortest = max(thresholds.min_length, shortest)
        with self.mined(Algorithm()) as (exact, _):
            self.stats = exact.stats
            self.truth = scratch.create(
                "studies/accuracy/ranked.sql",
                itemsets=exact.itemsets,
                shortest=self.shortest,
            )
        self.itemsets = self.truth.rows

    @contextmanager
    def mined(self, algorithm: Algorithm) -> Iterator[tuple[Mined, float]]:
        """Yield a result, which lasts as long as the block, and the seconds that it took."""
        with Scratch(self._engine) as kept:
            started = time.perf_counter()
            guard = Guard(self._max_results, self._thresholds.max_length)
            counts = count_baskets(kept, self._rows, keep_ids=algorithm.samples)
            mined = mine(kept, counts, self._thresholds, algorithm, guard)
            yield mined, time.perf_counter() - started

    def seconds(self, algorithm: Algorithm) -> float:
        with muted(), self.mined(algorithm) as (_, seconds):
            return seconds


class Trials:
    """A record of sampled runs, on one database or on several."""

    def __init__(self, scratch: Scratch) -> None:
        self._scratch = scratch
        self._runs: list[dict[str, Any]] = []
        self._misses: Table | None = None
        self._run_levels: Table | None = None

    def run(self, database: Database, algorithm: Algorithm) -> None:
        """Mine by sampling, and record what that missed."""
        sample = plan_sample(algorithm, database.stats["min_count"])
        assert sample, "the data is too small for that miss probability"
        scratch, this = self._scratch, {"run": len(self._runs), "truth": database.truth}
        with muted(), database.mined(algorithm) as (found, seconds):
            self._misses = scratch.accumulate(
                self._misses, "studies/accuracy/misses.sql", found=found.itemsets, **this
            )
        self._run_levels = scratch.accumulate(
            self._run_levels,
            "studies/accuracy/run_levels.sql",
            misses=self._misses,
            **this,
        )
        self._runs.append(
            {
                "run": this["run"],
                "algorithm": algorithm.algorithm,
                "sample": sample.share,
                "relaxation": sample.relaxation,
                "miss_probability": sample.miss_probability,
                "seconds": seconds,
            }
        )

    def findings(self, kept: Scratch) -> Findings:
        """Sum the runs up, in tables that `kept` owns."""
        tables = {"misses": self._misses, "run_levels": self._run_levels}
        runs = self._scratch.create("results/values.sql", rows=self._runs)
        tables["outcomes"] = self._scratch.create(
            "studies/accuracy/outcomes.sql", runs=runs, **tables
        )
        return Findings(
            kept.create("studies/accuracy/settings.sql", **tables),
            kept.create("studies/accuracy/levels.sql", **tables),
            kept.create("studies/accuracy/missed.sql", **tables),
        )
