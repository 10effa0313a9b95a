"""What the baskets look like and what is odd about them, as figures and as remarks."""

from collections.abc import Iterator
from typing import Any

from fimsql.engines.scratch import Scratch
from fimsql.errors import counted
from fimsql.options.thresholds import least_count
from fimsql.prepare.counts import look_alikes
from fimsql.studies.profile.sample import Sample, Totals
from fimsql.studies.profile.tally import ESTIMATE, EXACT

NEARLY_ALL = 0.9
# A basket is huge if it has so many items, and so many times the median.
HUGE_LENGTH, HUGE_RATIO = 100, 10
# The figures that come from the sample.
SAMPLED = (
    "mean_length",
    "median_length",
    "percentile_99_length",
    "empty_baskets",
    "single_item_baskets",
    "repeated_rows",
    "common_items",
)


def describe(scratch: Scratch, totals: Totals, sample: Sample) -> dict[str, Any]:
    """Return the figures; `basis` among them says what kind each is."""
    drawn, mean, median, percentile, longest, empty, single, repeats = scratch.row(
        "studies/profile/lengths.sql", sample=sample.table
    )
    common = scratch.rows(
        "studies/profile/common_items.sql",
        items=sample.items,
        least_count=max(2, least_count(NEARLY_ALL, totals.baskets)),
    )
    twins = look_alikes(scratch, totals.item_rows)
    scale = totals.baskets / max(drawn, 1)
    figures = {
        "baskets": totals.baskets,
        "items": totals.distinct_items,
        "sample_baskets": drawn,
        "mean_length": round(mean, 2),
        "median_length": median,
        "percentile_99_length": percentile,
        "longest": longest if sample.is_whole else totals.most_rows_in_basket,
        "empty_baskets": round(empty * scale),
        "single_item_baskets": round(single * scale),
        "repeated_rows": round(repeats * scale),
        "rows_without_basket": totals.rows_without_basket,
        "rows_without_item": totals.rows_without_item,
        "lone_items": totals.lone_items,
        "common_items": common[0][1] if common else 0,
        "case_twins": twins[0][2] if twins else 0,
    }
    basis = dict.fromkeys(figures, EXACT)
    if not sample.is_whole:
        basis |= dict.fromkeys(SAMPLED, ESTIMATE) | {"longest": "at most"}
    examples = {
        "common_items": [name for name, _ in common],
        "case_twins": list(twins[0][:2]) if twins else [],
    }
    return {**figures, "basis": basis, "examples": examples}


def shape_remarks(shape: dict[str, Any]) -> Iterator[str]:
    basis = shape["basis"]
    yield f"{counted(shape['baskets'], 'basket')} and {counted(shape['items'], 'item')} (exact)."
    if shape["items"]:
        yield (
            f"Items per basket: mean {shape['mean_length']:g}, median {shape['median_length']:,}, "
            f"99th percentile {shape['percentile_99_length']:,} ({basis['mean_length']})."
        )
        yield f"Items in the longest basket: {shape['longest']:,} ({basis['longest']})."
    for name, label, meaning in _oddities(shape):
        figure = f"{label}: {shape[name]:,} ({basis[name]})."
        if examples := shape["examples"].get(name):
            yield figure
            yield f"  Such as {', '.join(map(repr, examples))}. {meaning}"
        else:
            yield f"{figure} {meaning}"
    if shape["longest"] >= max(HUGE_LENGTH, HUGE_RATIO * shape["median_length"]):
        yield "The longest basket is far above the median. Is its id a placeholder?"


def _oddities(shape: dict[str, Any]) -> Iterator[tuple[str, str, str]]:
    """Yield each figure that deserves a remark, with its label and what it means."""
    half_baskets, half_items = shape["baskets"] / 2, shape["items"] / 2
    for name, usual, label, meaning in (
        ("repeated_rows", 0, "Rows repeated within a basket", "Each item counts once."),
        ("rows_without_basket", 0, "Rows with no basket id", "They are dropped."),
        ("rows_without_item", 0, "Rows with no item", "Their baskets still count."),
        ("empty_baskets", 0, "Baskets with no item", "They lower every support."),
        ("single_item_baskets", half_baskets, "Baskets of one item", "Is the basket column right?"),
        ("lone_items", half_items, "Items in one row only", "Is the item column right?"),
        ("case_twins", 0, "Names that differ only by case", "They count apart."),
        (
            "common_items",
            0,
            f"Items in {NEARLY_ALL:.0%} of the baskets or more",
            "Each nearly doubles the itemsets.",
        ),
    ):
        if shape[name] > usual:
            yield name, label, meaning
