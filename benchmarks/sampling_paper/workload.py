"""The paper's databases: Quest Tx.I4, all drawn from one set of patterns."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass

import duckdb

import fimsql
from fimsql.engines.duckdb.engine import DuckDBEngine
from fimsql.engines.scratch import Scratch
from fimsql.options.resources import Resources
from fimsql.options.thresholds import Thresholds
from fimsql.studies.accuracy.trials import Database

BASKETS = 100_000
PATTERN_SEED = 0


@dataclass(frozen=True)
class Workload:
    connection: duckdb.DuckDBPyConnection
    databases: int

    def scratch(self) -> Scratch:
        return Scratch(DuckDBEngine(Resources(), self.connection))

    def each(self, basket_size: int, *supports: float) -> Iterator[tuple[int, float, Database]]:
        """Yield (seed, support, database) for every database at every support."""
        for seed in range(1, self.databases + 1):
            print(f"T{basket_size}: database {seed} of {self.databases}", file=sys.stderr)
            with fimsql.generate(
                connection=self.connection,
                baskets=BASKETS,
                basket_size=basket_size,
                pattern_size=4,
                pattern_seed=PATTERN_SEED,
                seed=seed,
            ) as rows:
                rows.to_table("quest", replace=True)
            for support in supports:
                with self.scratch() as scratch:
                    thresholds, most = Thresholds(min_support=support), Resources().max_results
                    yield (
                        seed,
                        support,
                        Database(
                            scratch, scratch.view("select.sql", table="quest"), thresholds, most
                        ),
                    )
