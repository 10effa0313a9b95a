"""The charts with axes: support against confidence, and the work per level."""

from collections.abc import Mapping, Sequence
from math import isfinite
from typing import Any

from markupsafe import Markup

from fimsql.report.selection import Rule
from fimsql.report.svg import BLUE, drawing

# Narrow enough to be read on a phone without shrinking.
WIDTH = 350
LIFT_COLORS = ("#e9b949", "#3fa58f", BLUE, "#2b1d63")
CANDIDATE_COLOR = "#b4c0cc"


def scatter(rules: Sequence[Rule]) -> Markup | None:
    from matplotlib.colors import LinearSegmentedColormap, LogNorm, Normalize

    points = [
        (place, *(rule.measures[name] for name in ("support", "confidence", "lift")))
        for place, rule in enumerate(rules)
    ]
    # The best rules are drawn last, on top.
    points = [point for point in reversed(points) if all(x > 0 and isfinite(x) for x in point[1:])]
    if not points:
        return None
    places, supports, confidences, lifts = zip(*points, strict=True)
    with drawing("scatter", WIDTH, 410, fitted=True) as chart:
        axes = chart.figure.subplots()
        dots = axes.scatter(
            supports,
            confidences,
            s=64 if len(points) < 200 else 26,
            c=lifts,
            cmap=LinearSegmentedColormap.from_list("lift", LIFT_COLORS, N=48),
            norm=LogNorm() if _is_wide(lifts) else Normalize(),
            edgecolors="white",
            linewidths=0.5,
            clip_on=False,
        )
        dots.set_urls([chart.mark(rule=place) for place in places])
        axes.set(xlabel="Support", ylabel="Confidence")
        axes.set_xscale("log" if _is_wide(supports) else "linear")
        low, high = axes.get_ylim()
        axes.set_ylim(max(low, 0), min(high, 1.005))
        key = chart.figure.colorbar(dots, location="bottom", label="Lift", aspect=32)
        key.outline.set_visible(False)
        assert key.solids
        # As a picture it would need the page to allow images.
        key.solids.set(rasterized=False, edgecolor="face")
        _ticks(axes.xaxis, supports, 100, "%")
        _ticks(axes.yaxis, [1], 100, "%")
        _ticks(key.ax.xaxis, lifts, 1, "\N{MULTIPLICATION SIGN}")
        return chart.svg("Each rule's support, confidence and lift")


def work_per_level(levels: Sequence[Mapping[str, Any]]) -> Markup | None:
    from matplotlib.ticker import EngFormatter, MaxNLocator

    if not any(level["candidates"] for level in levels):
        return None
    with drawing("levels", WIDTH, 250, fitted=True) as chart:
        axes = chart.figure.subplots()
        for name, shift, color in (("candidates", -0.2, CANDIDATE_COLOR), ("frequent", 0.2, BLUE)):
            places = [level["size"] + shift for level in levels]
            heights = [level[name] for level in levels]
            bars = axes.bar(places, heights, 0.4, color=color, label=name.capitalize())
            for bar, level in zip(bars, levels, strict=True):
                bar.set_url(chart.mark(tip=f"Size {level['size']}: {level[name]:,} {name}"))
        axes.set(xlabel="Items in a set", ylabel="Sets (log scale)")
        axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, min_n_ticks=1))
        axes.set_yscale("symlog", linthresh=1, linscale=0.5)
        axes.minorticks_off()
        axes.yaxis.set_major_formatter(EngFormatter(sep=""))
        chart.figure.legend(loc="outside upper right", ncols=2)
        return chart.svg("Candidates and frequent sets of each size")


def _is_wide(values: Sequence[float]) -> bool:
    """Say whether the values need a logarithmic scale."""
    return max(values) > 10 * min(values)


def _ticks(axis: Any, values: Sequence[float], factor: int, unit: str) -> None:
    from matplotlib.ticker import LogLocator, MaxNLocator, NullLocator

    steps = (1,) if max(values) > 300 * min(values) else (1, 3)
    even = MaxNLocator(5, steps=[1, 2, 5, 10])
    axis.set_major_locator(LogLocator(subs=steps) if _is_wide(values) else even)
    axis.set_minor_locator(NullLocator())
    axis.set_major_formatter(lambda value, _: f"{factor * value:,g}{unit}")
