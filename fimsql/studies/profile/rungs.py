"""The thresholds that a profile shows."""

from collections.abc import Iterable
from typing import Any

from fimsql.errors import spell
from fimsql.options.thresholds import least_count

MOST_RUNGS = 14
# Dense data changes fast among the high supports, so the steps there are small.
ROUND_SUPPORTS = (
    *(tenths / 10 for tenths in range(9, 0, -1)),
    *(float(f"{digit}e-{power}") for power in range(2, 12) for digit in (5, 2, 1)),
)

# Each minimum count, with a support that gives it.
Rungs = dict[int, float]
Row = dict[str, Any]


def round_rungs(baskets: int, lowest: int, highest: int) -> Rungs:
    """Return the round supports whose counts lie in a range, from the highest down."""
    rungs: Rungs = {}
    for support in ROUND_SUPPORTS:
        if lowest <= (count := least_count(support, baskets)) <= highest:
            rungs.setdefault(count, support)
    return rungs


def asked_rungs(thresholds: Iterable[int | float], baskets: int) -> Rungs:
    """Return the rungs for some counts (integers) and supports (floats)."""
    return dict(
        (least_count(each, baskets), each)
        if isinstance(each, float)
        else (each, each / max(baskets, 1))
        for each in thresholds
    )


def spell_rung(min_count: int, support: float) -> str:
    """Write the option that mines at a rung."""
    if support not in ROUND_SUPPORTS:
        return spell("min_count", min_count)
    return spell("min_support", f"{100 * support:.10f}".rstrip("0").rstrip(".") + "%")
