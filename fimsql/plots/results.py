"""Plots of rules and itemsets. The report draws its own with the same functions."""

import io
from collections.abc import Mapping, Sequence
from math import isfinite
from os import PathLike
from typing import TYPE_CHECKING, Any

from fimsql.errors import counted
from fimsql.plots.figure import BLUE, ORANGE, check_plot, require_matplotlib, save, style
from fimsql.results.display import cell
from fimsql.results.result import Result

if TYPE_CHECKING:
    from matplotlib.collections import PathCollection
    from matplotlib.figure import Figure

MOST_DOTS, MOST_BARS, LONGEST_LABEL = 5000, 20, 50
LIFT_COLORS = ("#e9b949", "#3fa58f", BLUE, "#2b1d63")
CHANGE_COLORS = {"stronger": BLUE, "weaker": ORANGE, "no clear change": "#b4c0cc"}

Rows = Sequence[Mapping[str, Any]]
# The dots, and for each one the place of its rule among the rows.
Dots = tuple["PathCollection", Sequence[int]]


def plot_rules(rules: Result, path: str | PathLike[str] | None) -> "Figure":
    figure = _new_figure(rules, path, 6.5, 6, MOST_DOTS)
    draw_rules(figure, rules.head(MOST_DOTS))
    return _finished(figure, path)


def plot_itemsets(itemsets: Result, path: str | PathLike[str] | None) -> "Figure":
    rows = itemsets.head(MOST_BARS)
    figure = _new_figure(itemsets, path, 7.5, 1.5 + 0.25 * len(rows), MOST_BARS)
    axes, named_by = figure.subplots(), [*itemsets.stats.get("by", ()), "itemset"]
    labels = [": ".join(cell(name, row[name]) for name in named_by) for row in rows]
    labels = [
        each if len(each) <= LONGEST_LABEL else f"{each[: LONGEST_LABEL - 1]}…" for each in labels
    ]
    axes.barh(range(len(rows)), [row["support"] or 0 for row in rows], color=BLUE)
    axes.set_yticks(range(len(rows)), labels, parse_math=False)
    axes.invert_yaxis()
    axes.set_xlabel("Support")
    _ticks(axes.xaxis, [1], 100, "%")
    return _finished(figure, path)


def draw_rules(figure: "Figure", rows: Rows) -> Dots | None:
    """Draw a dot for each rule that has the figures. The first rows are drawn last, on top."""
    if rows and "baseline_confidence" in rows[0]:
        shown = _with_figures(rows, ("baseline_confidence", "confidence"))
        return (_draw_changes(figure, [rows[place] for place in shown]), shown) if shown else None
    shown = _with_figures(rows, ("support", "confidence", "lift"))
    return (_draw_strengths(figure, [rows[place] for place in shown]), shown) if shown else None


def _with_figures(rows: Rows, names: Sequence[str]) -> list[int]:
    return [
        place
        for place in reversed(range(len(rows)))
        if all(rows[place][name] is not None and isfinite(rows[place][name]) for name in names)
    ]


def _draw_strengths(figure: "Figure", rows: Rows) -> "PathCollection":
    from matplotlib.colors import LinearSegmentedColormap, LogNorm, Normalize

    supports, confidences, lifts = (
        [row[name] for row in rows] for name in ("support", "confidence", "lift")
    )
    axes = figure.subplots()
    dots = axes.scatter(
        supports,
        confidences,
        c=lifts,
        cmap=LinearSegmentedColormap.from_list("lift", LIFT_COLORS, N=48),
        norm=LogNorm() if _is_wide(lifts) else Normalize(),
        **_dot_style(rows),
    )
    axes.set(xlabel="Support", ylabel="Confidence")
    axes.set_xscale("log" if _is_wide(supports) else "linear")
    low, high = axes.get_ylim()
    axes.set_ylim(max(low, 0), min(high, 1.005))
    key = figure.colorbar(dots, location="bottom", label="Lift", aspect=32)
    key.outline.set_visible(False)
    assert key.solids
    # As a picture it would need a page to allow images.
    key.solids.set(rasterized=False, edgecolor="face")
    _ticks(axes.xaxis, supports, 100, "%")
    _ticks(axes.yaxis, [1], 100, "%")
    _ticks(key.ax.xaxis, lifts, 1, "\N{MULTIPLICATION SIGN}")
    return dots


def _draw_changes(figure: "Figure", rows: Rows) -> "PathCollection":
    from matplotlib.lines import Line2D

    before, after = ([row[name] for row in rows] for name in ("baseline_confidence", "confidence"))
    axes, highest = figure.subplots(), min(1.05 * max(*before, *after, 0.01), 1)
    axes.plot([0, highest], [0, highest], color="#777777", linewidth=1, zorder=1)
    dots = axes.scatter(
        before,
        after,
        c=[CHANGE_COLORS[row["change"]] for row in rows],
        zorder=2,
        **_dot_style(rows),
    )
    axes.set(
        xlabel="Confidence in the baseline",
        ylabel="Confidence here",
        xlim=(0, highest),
        ylim=(0, highest),
    )
    for axis in (axes.xaxis, axes.yaxis):
        _ticks(axis, [1], 100, "%")
    keys = [
        Line2D([], [], marker="o", linestyle="", color=color, label=change.capitalize())
        for change, color in CHANGE_COLORS.items()
    ]
    figure.legend(
        handles=keys, loc="outside lower center", ncols=3, columnspacing=0.6, handletextpad=0
    )
    return dots


def _dot_style(rows: Rows) -> dict[str, Any]:
    return {
        "s": 64 if len(rows) < 200 else 26,
        "edgecolors": "white",
        "linewidths": 0.5,
        "clip_on": False,
    }


def _is_wide(values: Sequence[float]) -> bool:
    """Say whether the values need a logarithmic scale, and can have one."""
    return 0 < 10 * min(values) < max(values)


def _ticks(axis: Any, values: Sequence[float], factor: int, unit: str) -> None:
    from matplotlib.ticker import LogLocator, MaxNLocator, NullLocator

    steps = (1,) if max(values) > 300 * min(values) else (1, 3)
    even = MaxNLocator(5, steps=[1, 2, 5, 10])
    axis.set_major_locator(LogLocator(subs=steps) if _is_wide(values) else even)
    axis.set_minor_locator(NullLocator())
    axis.set_major_formatter(lambda value, _: f"{factor * value:,g}{unit}")


def _new_figure(
    result: Result, path: str | PathLike[str] | None, width: float, height: float, most: int
) -> "Figure":
    require_matplotlib()
    from matplotlib.figure import Figure

    class Shown(Figure):
        def _repr_png_(self) -> bytes:
            """A notebook shows a plain figure only once pyplot has been used."""
            self.savefig(image := io.BytesIO(), format="png")
            return image.getvalue()

    if path:
        result.reads.protect_file(check_plot(path))
    figure = Shown(figsize=(width, height), layout="constrained", facecolor="white")
    first = f"The first {most:,} of " * (len(result) > most)
    figure.suptitle(f"{first}{counted(len(result), result.noun)}")
    return figure


def _finished(figure: "Figure", path: str | PathLike[str] | None) -> "Figure":
    style(figure)
    if path:
        save(figure, check_plot(path))
    return figure
