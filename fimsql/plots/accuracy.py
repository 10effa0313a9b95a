"""What each way of sampling misses, and how fast it is."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from fimsql.plots.figure import COLORS, figure

STYLES = {"ds": "o-", "sh": "s--"}
# A column, its scale and its panel's title.
PANELS = (
    ("mismatch", 100, "Runs that miss an itemset (%)"),
    ("discrepancy", 100, "Itemsets that those runs miss (%)"),
    ("speedup", 1, "Speed, as a multiple of exact mining's"),
)


def plot_accuracy(path: Path, stats: dict[str, Any]) -> None:
    """Draw each measure against the relaxation, with a line per algorithm and sample size."""
    lines = defaultdict(list)
    for setting in stats["settings"]:
        lines[setting["algorithm"], setting["sample"]].append(setting)
    samples = sorted({sample for _, sample in lines})
    with figure(path, width=11, height=4.4) as drawing:
        panels = drawing.subplots(1, len(PANELS), sharex=True)
        for axes, (column, scale, title) in zip(panels, PANELS, strict=True):
            for (algorithm, sample), settings in sorted(lines.items()):
                axes.plot(
                    [setting["relaxation"] for setting in settings],
                    [scale * setting[column] for setting in settings],
                    STYLES[algorithm],
                    color=COLORS[samples.index(sample) % len(COLORS)],
                    label=f"{algorithm}, {100 * sample:g}% sample",
                    clip_on=False,
                )
            if best := stats["recommended"]:
                ring = {"ms": 14, "mfc": "none", "color": "black", "clip_on": False}
                axes.plot(
                    best["relaxation"], scale * best[column], "o", label="recommended", **ring
                )
            axes.set(title=title, xlabel="Relaxation")
        mismatch, discrepancy, speed = panels
        mismatch.set_ylim(0, 100)
        discrepancy.set_ylim(bottom=0)
        speed.axhline(1, color="#777777", linestyle=":", label="exact mining")
        speed.set_ylim(0, 1.05 * speed.get_ylim()[1])
        drawing.legend(*speed.get_legend_handles_labels(), loc="outside right center")
        drawing.suptitle(
            f"Sampling {stats['baskets']:,} baskets at a count of {stats['min_count']:,} or more"
        )


def plot_estimates(path: Path, stats: dict[str, Any]) -> None:
    """Draw the time against the error that was allowed, and against the error that was made."""
    settings = stats["settings"]
    seconds = [setting["seconds"] for setting in settings]
    with figure(path, width=7, height=4.4) as drawing:
        axes = drawing.subplots()
        lines = {
            "max_error": ("o-", "the error allowed"),
            "mean_error": ("s--", "the mean error made"),
        }
        for color, (column, (style, label)) in zip(COLORS, lines.items(), strict=False):
            errors = [100 * (setting[column] or 0) for setting in settings]
            axes.plot(errors, seconds, style, color=color, label=f"estimates, at {label}")
        for style, name in ((":", "exact"), ("-.", "ds")):
            axes.axhline(stats[f"{name}_seconds"], color="#777777", linestyle=style, label=name)
        axes.set(xlabel="Relative error of a support (%)", ylabel="Seconds")
        axes.set_xlim(left=0)
        axes.set_ylim(bottom=0)
        axes.legend()
        axes.set_title(f"{stats['baskets']:,} baskets at a count of {stats['min_count']:,} or more")
