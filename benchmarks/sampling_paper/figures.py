"""The results as pictures."""

from pathlib import Path

from benchmarks.sampling_paper.measure import TIMED_ALGORITHMS, Accuracy, Times
from benchmarks.sampling_paper.paper import LOSSY, REPORTED, setting
from fimsql.plots.figure import COLORS, figure


def draw_times(times: Times, path: Path) -> None:
    with figure(path, height=4) as drawing:
        panels = drawing.subplots(1, len(times), sharey=True)
        for axes, (size, by_support) in zip(panels, times.items(), strict=True):
            supports = [100 * support for support in by_support]
            for name, color in zip(TIMED_ALGORITHMS, COLORS, strict=False):
                seconds = [each[name] for each in by_support.values()]
                axes.plot(supports, seconds, "o-", color=color, label=name)
            axes.set(title=f"T{size}.I4", xlabel="Minimum support (%)", xticks=supports)
        panels[0].set(ylabel="Seconds", ylim=(0, None))
        panels[0].legend()


def draw_mismatch(accuracy: Accuracy, path: Path) -> None:
    with figure(path, height=4) as drawing:
        for column, axes in enumerate(drawing.subplots(1, 2)):
            measure = ("mismatch", "discrepancy")[column]
            for sample, color in zip((0.05, 0.1), COLORS, strict=False):
                relaxations = [relaxation for share, relaxation in REPORTED if share == sample]
                ours = [accuracy.of(setting("ds", sample, each)).totals for each in relaxations]
                lines = {
                    ("fimsql", "o-"): [100 * totals[measure] for totals in ours],
                    ("paper", "x:"): [REPORTED[sample, each][column] for each in relaxations],
                }
                for (whose, style), values in lines.items():
                    label = f"{sample:.0%} sample, {whose}"
                    axes.plot(relaxations, values, style, color=color, label=label)
            axes.set(title=f"{measure.title()} of DS (%)", xlabel="Relaxation", xticks=relaxations)
        axes.legend()


def draw_levels(accuracy: Accuracy, path: Path) -> None:
    with figure(path, width=7, height=4) as drawing:
        axes = drawing.subplots()
        for lossy, color in zip(LOSSY, COLORS, strict=False):
            levels = accuracy.of(lossy).levels
            axes.plot(
                [level["size"] for level in levels],
                [100 * level["discrepancy"] for level in levels],
                "o-",
                color=color,
                label=f"{lossy.sample:.0%} sample, relaxation {lossy.relaxation:g}",
            )
        axes.set(title="Discrepancy of DS per level (%)", xlabel="Items in an itemset")
        axes.legend()
