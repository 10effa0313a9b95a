"""A profile's plots: the ladder of estimates, and the paper's experimental figures."""

from collections.abc import Mapping, Sequence
from math import nan
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fimsql.plots.figure import COLORS, figure, level_color

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Rows = Sequence[Mapping[str, Any]]

# Each level has a colour of its own, so no more can be told apart.
MOST_LEVELS = len(COLORS)
MARKERS = {"exact": "o", "estimate": "D", "at least": "^"}
LINE_STYLES = {"bound": ":", "candidates": "-", "failures": "--"}
BAD_LEVEL: dict[str, Any] = {"marker": "o", "markersize": 7, "linestyle": "", "alpha": 0.25}


def plot_ladder(ladder: Rows, suggested: float | None, path: Path) -> None:
    with figure(path, 10, 4.8) as drawing:
        counts, memory = drawing.subplots(1, 2, sharex=True, width_ratios=[3, 2])
        _line(counts, ladder, "support", "itemsets", color=COLORS[0])
        for basis, marker in MARKERS.items():
            if rows := [row for row in ladder if row["basis"] == basis]:
                style = {"marker": marker, "linestyle": "", "label": f"itemsets ({basis})"}
                _line(counts, rows, "support", "itemsets", color=COLORS[0], **style)
        for column, color, label in (
            ("independent", COLORS[2], "itemsets if items were independent"),
            ("work", COLORS[1], "candidates to count (estimate)"),
        ):
            _line(counts, ladder, "support", column, color=color, linestyle="--", label=label)
        _line(memory, ladder, "support", "memory_mb", color=COLORS[3], marker="D")
        counts.update_datalim([(ladder[0]["support"] or 1, 1)])
        counts.set(title="Itemsets and work", ylabel="sets", yscale="log")
        most = max(row["memory_mb"] or 1 for row in ladder)
        memory.set(title="Memory (rough estimate)", ylabel="MB", ylim=(0, 1.1 * most))
        for axes in (counts, memory):
            axes.set(xscale="log", xlabel="minimum support")
            axes.xaxis.set_major_formatter(lambda support, _: f"{100 * support:g}%")
            axes.tick_params(axis="x", which="minor", labelbottom=False)
            if suggested:
                axes.axvline(suggested, color=COLORS[-1], linewidth=1, label="suggested support")
        drawing.legend(*counts.get_legend_handles_labels(), loc="outside lower center", ncols=3)


def plot_levels(curves: Rows, path: Path) -> None:
    sizes = sorted({row["size"] for row in curves})
    bad = {row["size"] for row in curves if row["bad"]}
    shown = sorted(sorted(sizes, key=lambda size: size not in bad)[:MOST_LEVELS])
    with figure(path, 11, 5) as drawing:
        counts, rates = drawing.subplots(1, 2, sharex=True)
        for place, size in enumerate(shown, 1):
            rows, color = [row for row in curves if row["size"] == size], level_color(place)
            # A line through one point would not show.
            style = {"color": color, "marker": "." if len(rows) == 1 else ""}
            for column, dashes in LINE_STYLES.items():
                _line(counts, rows, "min_count", column, linestyle=dashes, **style)
            thresholds = [row["min_count"] for row in rows]
            failed = [nan if row["failure_rate"] is None else row["failure_rate"] for row in rows]
            rates.plot(thresholds, failed, label=f"level {size}", **style)
            worst = [rate if row["bad"] else nan for row, rate in zip(rows, failed, strict=True)]
            rates.plot(thresholds, worst, color=color, **BAD_LEVEL)
        for column, dashes in LINE_STYLES.items():
            counts.plot([], [], color="#555555", linestyle=dashes, label=column)
        rates.plot([], [], color="#555555", label="the bad level", **BAD_LEVEL)
        some = f" ({len(shown)} of {len(sizes)} levels)" if len(shown) < len(sizes) else ""
        counts.update_datalim([(curves[0]["min_count"], 1)])
        counts.set(title=f"Apriori's candidates{some}", ylabel="sets", yscale="log")
        rates.set(title="Failure rate", ylabel="failures / candidates", ylim=(-0.03, 1.03))
        wide = curves[-1]["min_count"] >= 10 * curves[0]["min_count"]
        for axes in (counts, rates):
            axes.set(xscale="log" if wide else "linear", xlabel="minimum count")
        drawing.legend(loc="outside right upper")


def _line(axes: "Axes", rows: Rows, x: str, y: str, **style: Any) -> None:
    # A logarithmic axis has no place for zero.
    axes.plot([row[x] or nan for row in rows], [row[y] or nan for row in rows], **style)
