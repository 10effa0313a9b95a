"""The charts with axes: a dot for each rule, and the work per level."""

from collections.abc import Mapping, Sequence
from typing import Any

from markupsafe import Markup

from fimsql.plots.figure import BLUE
from fimsql.plots.results import draw_rules
from fimsql.report.selection import Rule
from fimsql.report.svg import drawing

# Narrow enough to be read on a phone without shrinking.
WIDTH = 350
CANDIDATE_COLOR = "#b4c0cc"


def scatter(rules: Sequence[Rule]) -> Markup | None:
    with drawing("scatter", WIDTH, 410) as chart:
        if not (drawn := draw_rules(chart.figure, [rule.measures for rule in rules])):
            return None
        dots, places = drawn
        dots.set_urls([chart.mark(rule=place) for place in places])
        return chart.svg("A dot for each rule")


def work_per_level(levels: Sequence[Mapping[str, Any]]) -> Markup | None:
    from matplotlib.ticker import EngFormatter, MaxNLocator

    if not any(level["candidates"] for level in levels):
        return None
    with drawing("levels", WIDTH, 250) as chart:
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
