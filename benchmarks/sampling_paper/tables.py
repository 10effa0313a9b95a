"""The results as Markdown."""

from collections.abc import Sequence

from scipy.stats import binom

from benchmarks.sampling_paper.measure import TIMED_ALGORITHMS, Accuracy, Row, Times
from benchmarks.sampling_paper.paper import GRID, LOSSY, PROMISES, REPORTED, RIVALS
from fimsql.mining.sample_size import plan_sample
from fimsql.options.algorithm import Algorithm

# An itemset is borderline up to this multiple of the minimum count.
BORDERLINE = 1.05


def time_table(times: Times) -> str:
    rows = [
        [
            f"T{size}.I4",
            f"{100 * support:g}%",
            *(f"{seconds[name]:.3f}" for name in TIMED_ALGORITHMS),
            f"{seconds['ds'] / seconds['dhp']:.2f}",
        ]
        for size, by_support in times.items()
        for support, seconds in by_support.items()
    ]
    return _markdown(["Data", "Support", *TIMED_ALGORITHMS, "ds / dhp"], rows)


def shape_table(shapes: dict[float, list[Row]]) -> str:
    rows = [
        [
            f"{100 * support:g}%",
            ", ".join(str(level["frequent"]) for level in levels if level["frequent"]),
            str(levels[0]["frequent"] - levels[1]["items_filtered"]) if levels[1:] else "0",
        ]
        for support, levels in shapes.items()
    ]
    return _markdown(["Support", "Itemsets that DS finds, by size", "Items in a candidate"], rows)


def mismatch_table(accuracy: Accuracy) -> str:
    rows = []
    for setting, (mismatch, discrepancy) in zip(GRID, REPORTED.values(), strict=True):
        outcome = accuracy.of(setting)
        totals = outcome.totals
        pairs = sum(row["misses"] for row in outcome.missed if row["size"] == 2)
        rows.append(
            [
                *_named(totals),
                f"{mismatch:g}%",
                f"{100 * totals['mismatch']:.3g}%",
                f"{discrepancy:.2f}%",
                f"{totals['discrepancy']:.2%}",
                str(pairs),
                f"{_expected_missed_pairs(accuracy, setting):.1f}",
            ]
        )
    header = ["Mismatch, paper", "Ours", "Discrepancy, paper", "Ours", "Pairs missed", "Expected"]
    return _markdown(["Sample", "Relaxation", *header], rows)


def level_table(accuracy: Accuracy) -> str:
    sizes = sorted({size for size, _ in accuracy.truth})
    rows = []
    for outcome in map(accuracy.of, LOSSY):
        cells = {level["size"]: f"{level['discrepancy']:.2%}" for level in outcome.levels}
        rows.append([*_named(outcome.totals), *(cells.get(size, "") for size in sizes)])
    databases = outcome.totals["runs"]
    frequent = [sum(size == each for each, _ in accuracy.truth) / databases for size in sizes]
    rows.append(["Frequent, mean", "", *(f"{mean:.0f}" for mean in frequent)])
    return _markdown(["Sample", "Relaxation", *(f"Size {size}" for size in sizes)], rows)


def rival_table(accuracy: Accuracy) -> str:
    rows = []
    for rivals in RIVALS:
        both = [accuracy.of(setting) for setting in rivals]
        rows.append(
            [
                *_named(both[0].totals),
                *(f"{100 * each.totals['mismatch']:.3g}%" for each in both),
                *(str(sum(row["misses"] for row in each.missed)) for each in both),
            ]
        )
    header = ["Mismatch, DS", "SH", "Itemsets missed, DS", "SH"]
    return _markdown(["Sample", "Relaxation", *header], rows)


def promise_table(accuracy: Accuracy) -> str:
    most = BORDERLINE * accuracy.min_count
    borderline = sum(count <= most for _, count in accuracy.truth)
    rows = []
    for setting in PROMISES:
        outcome = accuracy.of(setting)
        missed = sum(row["misses"] for row in outcome.missed if row["count"] <= most)
        rows.append(
            [
                f"{setting.miss_probability:g}",
                *_named(outcome.totals),
                f"{outcome.totals['miss_probability']:.2g}",
                f"{outcome.totals['miss_rate']:.2g}",
                f"{missed / max(borderline, 1):.2g} ({missed} of {borderline})",
            ]
        )
    header = ["Asked", "Sample", "Relaxation", "Guaranteed", "Miss rate", "Among the borderline"]
    return _markdown(header, rows)


def _expected_missed_pairs(accuracy: Accuracy, setting: Algorithm) -> float:
    """Return how many pairs DS would miss on average if no two pairs shared a bucket."""
    sample = plan_sample(setting, accuracy.min_count)
    assert sample
    counts = [count for size, count in accuracy.truth if size == 2]
    return float(binom.cdf(sample.min_count - 1, counts, sample.share).sum())


def _named(totals: Row) -> list[str]:
    return [f"{100 * totals['sample']:g}%", f"{totals['relaxation']:g}"]


def _markdown(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---:"] * len(header), *rows])
