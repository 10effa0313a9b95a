"""Repeat the experiments on DS and SH of Park, Yu and Chen: print tables and draw figures."""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import duckdb

from benchmarks.command import positive
from benchmarks.sampling_paper import figures, paper, tables
from benchmarks.sampling_paper.measure import measure_accuracy, measure_shape, measure_times
from benchmarks.sampling_paper.workload import Workload
from fimsql.options.algorithm import Algorithm


@dataclass(frozen=True)
class Part:
    title: str
    tabulate: Callable[[Any], str]
    draw: Callable[[Any, Path], None] | None = None
    # A part has a measurement of its own, or it names settings, whose runs all parts share.
    measure: Callable[[Workload], Any] | None = None
    settings: Sequence[Algorithm] = field(default_factory=list)


PARTS = {
    "data": Part("The first database", tables.shape_table, measure=measure_shape),
    "time": Part("Seconds against support", tables.time_table, figures.draw_times, measure_times),
    "mismatch": Part(
        "Mismatch against sample size and relaxation",
        tables.mismatch_table,
        figures.draw_mismatch,
        settings=paper.GRID,
    ),
    "levels": Part(
        "Discrepancy per level", tables.level_table, figures.draw_levels, settings=paper.LOSSY
    ),
    "sh": Part("DS against SH", tables.rival_table, settings=[*chain(*paper.RIVALS)]),
    "promise": Part("Miss rate against the promise", tables.promise_table, settings=paper.PROMISES),
}


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    parts = {name: PARTS[name] for name in options.part}
    settings = {str(each.passed): each for part in parts.values() for each in part.settings}
    options.figures.mkdir(parents=True, exist_ok=True)
    with duckdb.connect() as connection:
        connection.execute("SET enable_progress_bar = false; SET preserve_insertion_order = false")
        workload = Workload(connection, options.databases)
        shared_runs = cache(lambda: measure_accuracy(workload, list(settings.values())))
        for name, part in parts.items():
            measured = part.measure(workload) if part.measure else shared_runs()
            print(f"## {part.title}\n\n{part.tabulate(measured)}\n", flush=True)
            if part.draw:
                part.draw(measured, options.figures / f"sampling-{name}.png")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m benchmarks.sampling_paper",
        description=__doc__,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    figures_folder = Path(__file__).parents[1] / ".data" / "figures"
    add = parser.add_argument
    add("--part", nargs="+", choices=PARTS, default=list(PARTS), help="the parts to run")
    add("--databases", type=positive, default=40, help="how many databases")
    add("--figures", type=Path, default=figures_folder, metavar="FOLDER", help="for the pictures")
    return parser
