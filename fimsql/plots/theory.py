"""The paper's curves: success and failure against the threshold, with their bounds."""

import math
from collections.abc import Callable, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any

import numpy as np

from fimsql.errors import OptionError, spell
from fimsql.options.declare import takes
from fimsql.options.requests import ModelPlotRequest
from fimsql.options.theory import Model, equal_ratios
from fimsql.plots.figure import figure, level_color
from fimsql.theory import chernoff
from fimsql.theory.exact import log_outcomes
from fimsql.theory.level import Level
from fimsql.theory.logarithms import to_log10
from fimsql.theory.tabulate import last_level
from fimsql.theory.work import log_possible_itemsets

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_LEVELS = 32
# The far steps are for the expected counts, which stay above 1 long after the chances look like 0.
_STANDARD_DEVIATIONS = (*(step / 3 for step in range(-12, 13)), 5, 6, 7, 8, 10, 12, 16)

_Bound = Callable[[Level], float]
_SUCCESS_BOUNDS = (chernoff.log_success_at_least, chernoff.log_success_at_most)
_FAILURE_BOUNDS = (chernoff.log_failure_at_least, chernoff.log_failure_at_most)


@takes(ModelPlotRequest)
def plot_theory(request: ModelPlotRequest) -> None:
    """Draw each level against the threshold.

    A sweep sets the range. Without one, all thresholds are drawn and those given are marked.
    """
    draw_model(request, request.path)


def draw_model(model: Model, path: str | PathLike[str]) -> None:
    levels = last_level(model)
    if levels > MOST_LEVELS:
        raise OptionError(
            f"A plot has room for {MOST_LEVELS} levels, not {levels:,}. "
            f"Add {spell('max_length', 8)}, or another length up to {MOST_LEVELS}."
        )
    rows = 3 if model.items else 2
    with figure(path, height=2.8 * rows + 1) as drawing:
        panels = list(drawing.subplots(rows, sharex=True, squeeze=False).flat)
        for size in range(1, levels + 1):
            _draw_level(panels, model, size)
        _label(panels, model)
        items = f", {model.items:,} items" if model.items else ""
        drawing.suptitle(
            f"Apriori on {model.baskets:,} random baskets{items}, "
            f"item probability {model.probability:g}"
        )
        drawing.legend(loc="outside lower center", ncols=7, fontsize=9)


def _thresholds(model: Model, size: int) -> list[int]:
    """Spread thresholds over the range, and crowd them where this level's curves turn."""
    low, high = model.span() if model.sweep else (1, model.baskets)
    thresholds = set(equal_ratios(low, high, 30))
    for chance in (model.probability**size, model.probability ** (size - 1)):
        mean = model.baskets * chance
        spread = math.sqrt(mean * (1 - chance)) + 0.5
        thresholds.update(round(mean + spread * step) for step in _STANDARD_DEVIATIONS)
    return sorted(count for count in thresholds if low <= count <= high)


def _draw_level(panels: Sequence["Axes"], model: Model, size: int) -> None:
    thresholds = _thresholds(model, size)
    levels = [Level(model.baskets, model.probability, count, size) for count in thresholds]
    success, failure, candidate = np.array([log_outcomes(level) for level in levels]).T
    color = level_color(size)

    def draw(axes: "Axes", exact: Any, bounds: Sequence[_Bound], label: str | None) -> None:
        axes.plot(thresholds, np.exp(exact), color=color, linewidth=1.8, label=label)
        low, high = (np.exp([bound(level) for level in levels]) for bound in bounds)
        axes.fill_between(thresholds, low, high, color=color, alpha=0.14, linewidth=0)

    draw(panels[0], success, _SUCCESS_BOUNDS, f"level {size}")
    draw(panels[1], failure, _FAILURE_BOUNDS, None)
    if model.items:
        # Exponents are drawn, since the counts can be more than a double holds.
        possible = log_possible_itemsets(model.items, size)
        for log_chances, style in ((candidate, "-"), (success, "--")):
            exponents = [max(to_log10(possible + log), -10) for log in log_chances]
            panels[2].plot(thresholds, exponents, style, color=color, linewidth=1.5)


def _label(panels: Sequence["Axes"], model: Model) -> None:
    titles = ("Success: the itemset is frequent", "Failure: it is counted, and is not frequent")
    for axes, title in zip(panels, titles, strict=False):
        axes.set(title=f"{title} (shaded: Chernoff bounds)", ylabel="probability")
    if model.items:
        work = panels[2]
        work.set(title="Expected candidates (solid) and frequent itemsets (dashed)", ylabel="count")
        work.set_ylim(0, max(1, 1.05 * work.dataLim.ymax))
        work.locator_params(axis="y", integer=True)
        work.yaxis.set_major_formatter(lambda exponent, _: f"$10^{{{exponent:g}}}$")
    for axes in panels:
        axes.margins(x=0)
        for min_count in () if model.sweep else model.min_count:
            axes.axvline(min_count, color="#555555", linestyle=":", linewidth=1.2)
    low, high = panels[-1].get_xlim()
    panels[-1].set(xlabel="minimum count", xscale="log" if high > 20 * low > 0 else "linear")
    panels[-1].xaxis.set_major_formatter("{x:,.10g}")
