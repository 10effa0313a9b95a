"""One suite's times as a bar chart."""

from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path

from benchmarks.report import columns_of
from benchmarks.runner import CaseResult
from fimsql.plots.figure import COLORS, figure


def draw(results: Sequence[CaseResult], path: Path) -> None:
    by_case = [columns_of(result, attrgetter("seconds")) for result in results]
    labels = list(dict.fromkeys(outcome.contender.label for outcome in results[0].outcomes))
    thickness = 0.8 / len(labels)
    with figure(path, width=8, height=1.2 + 0.17 * len(labels) * len(results)) as drawing:
        axes = drawing.subplots()
        for n, label in enumerate(labels):
            timed = [(row, c[label]) for row, c in enumerate(by_case) if not c[label].stopped]
            bars = axes.barh(
                [row + (n - (len(labels) - 1) / 2) * thickness for row, _ in timed],
                [outcome.seconds for _, outcome in timed],
                thickness,
                label=label,
                color=COLORS[n],
            )
            axes.bar_label(bars, fmt="%.1f", padding=2, fontsize=8)
        axes.set_yticks(range(len(results)), [result.case.name for result in results])
        axes.invert_yaxis()
        axes.set_xlabel("Seconds from a Parquet file to all frequent itemsets; shorter is better")
        axes.legend()
