"""A run's sample: its baskets, the count that passes among them, and what it promises."""

from dataclasses import dataclass, replace
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import spell
from fimsql.estimates.drawing import draw
from fimsql.estimates.scale import Scale
from fimsql.estimates.sizing import LOTS, size_for
from fimsql.input import BasketRows
from fimsql.notices import TOLD_ANYWAY, log, muted
from fimsql.options.requests import ItemsetRequest
from fimsql.options.thresholds import Thresholds
from fimsql.prepare.counts import BasketCounts, count_baskets
from fimsql.prepare.dataset import Dataset, prepare
from fimsql.prepare.groups import Groups


@dataclass(frozen=True)
class Sample:
    # The drawn baskets, and what is frequent among them.
    counts: BasketCounts
    thresholds: Thresholds
    # None if what the sample finds is to be counted in all the baskets.
    scale: Scale | None
    # What takes the place of the search's own stats.
    stats: dict[str, Any]


def prepare_sampled(
    work: Scratch, kept: Scratch, read: BasketRows, request: ItemsetRequest
) -> tuple[Dataset, Sample | None]:
    """Return the baskets whose counts the result will show, and the sample to search."""
    size = size_for(request, request)
    if request.verify:
        data = prepare(work, kept, read, request)
        drawn = draw(work, data.counts.rows, ["group_id"] * data.counts.grouped, size, request.seed)
    else:
        drawn = draw(work, read.table, Groups(read.by).columns, size, request.seed)
        data = prepare(work, kept, replace(read, table=drawn.rows) if drawn else read, request)
    if not drawn:
        log.warning(
            "To keep %s, a sample would need most of the baskets. Mining exactly.",
            spell("max_error", _percent(request.max_error)),
        )
        return data, None
    counts = data.counts
    if request.verify:
        with muted():
            counts = count_baskets(work, drawn.rows, counts.grouped)
    else:
        data = replace(data, where="in the sample")
    table = kept.create(
        "estimates/scale.sql",
        drawn=drawn.groups,
        groups=None if request.verify else data.groups,
        grouped=counts.grouped,
        lots=LOTS,
        miss_probability=request.miss_probability,
    )
    scale = Scale.of(kept, table)
    counts, least = _with_min_counts(work, counts, table, size.min_count, request)
    stats = _stats(scale, data.counts, size.min_count, request)
    _announce(stats)
    thresholds = request.changed(min_support=None, min_count=least)
    return data, Sample(counts, thresholds, None if request.verify else scale, stats)


def _with_min_counts(
    scratch: Scratch, counts: BasketCounts, scale: Table, passing: int, thresholds: Thresholds
) -> tuple[BasketCounts, int]:
    """A group that was taken whole keeps the user's own threshold. Return the lowest count too."""
    if not counts.grouped:
        return counts, passing
    min_counts = {
        group: thresholds.count_among(whole) if whole else passing
        for group, whole in scratch.rows("estimates/whole_groups.sql", scale=scale)
    }
    return counts.with_own_counts(scratch, min_counts), min(min_counts.values())


def _stats(
    scale: Scale, counts: BasketCounts, passing: int, request: ItemsetRequest
) -> dict[str, Any]:
    whole = counts if request.verify else scale
    return scale.stats | {
        "baskets": whole.baskets,
        "min_support": request.min_support,
        "min_count": request.count_among(whole.fewest_baskets),
        "estimated": not request.verify,
        "max_error": request.max_error,
        "sample": scale.sample_baskets / whole.baskets,
        "sample_min_count": passing,
        "seed": request.seed,
    }


def _announce(stats: dict[str, Any]) -> None:
    drawn = f"Sampled {stats['sample_baskets']:,} baskets ({100 * stats['sample']:.2g}%)."
    risk = f"probability at most {stats['miss_probability']:.2g}"
    if stats["estimated"]:
        log.warning(
            "%s Counts are estimates. A frequent itemset is missed with %s, and its support is off "
            "by over %s no more often. Some just under the threshold are listed too.",
            *(drawn, risk, _percent(stats["max_error"])),
            extra=TOLD_ANYWAY,
        )
    else:
        log.warning(
            "%s Every count shown is true. Any one frequent itemset may still be missing, with %s; "
            "those near the threshold are most at risk.",
            *(drawn, risk),
        )


def _percent(share: float | None) -> str:
    return f"{100 * (share or 0):g}%"
