"""The profile with a threshold: Apriori's levels at it and at all higher ones, from one run."""

from collections.abc import Iterator
from functools import partial
from math import comb

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import OptionError, counted, spell
from fimsql.mining.guard import Guard
from fimsql.mining.mine import Mined, mine
from fimsql.notices import muted
from fimsql.options.algorithm import Algorithm
from fimsql.options.requests import ProfileRequest
from fimsql.plots.profile import plot_levels
from fimsql.prepare.counts import count_baskets
from fimsql.results.study import Study
from fimsql.studies.profile.rungs import Row, asked_rungs, round_rungs
from fimsql.theory.kruskal_katona import candidates_at_most

POINTS_IN_CURVE = 150

# For each level from 1, how many sets reach each threshold.
Reaching = list[dict[int, int]]


def measure_levels(kept: Scratch, scratch: Scratch, rows: Table, request: ProfileRequest) -> Study:
    counts = count_baskets(scratch, rows)
    baskets, items = counts.baskets, counts.item_rows.rows
    lowest = request.count_among(baskets)
    asked = asked_rungs([*request.at, request.min_support or lowest], baskets)
    if min(asked) < lowest:
        raise OptionError(
            f"{spell('at')} asks for count {min(asked):,}, below the threshold of {lowest:,}. "
            "Lower the threshold, or leave it out to get estimates."
        )
    with muted():
        guard = Guard(request.max_results, request.max_length)
        mined = mine(scratch, counts, request, Algorithm(), guard)
    [highest] = scratch.row("studies/profile/highest_count.sql", sets=mined.by_size[1])
    rungs = round_rungs(baskets, lowest, highest) | asked
    ratio = max(highest / lowest, 1) ** (1 / POINTS_IN_CURVE)
    curve = [round(lowest * ratio**step) for step in range(POINTS_IN_CURVE + 1)]
    supports = asked_rungs(curve, baskets) | rungs
    candidates, frequent = _count_levels(scratch, mined, sorted(supports))
    curves = [
        {"support": supports[min_count], **row}
        for min_count in sorted(supports)
        for row in _levels_at(min_count, candidates, frequent)
    ]
    own = [row for row in curves if row["min_count"] == lowest]
    bad = next((row for row in own if row["bad"]), None)
    stats = {
        **{name: mined.stats[name] for name in ("baskets", "items", "min_count", "max_length")},
        "exact": True,
        "rows_without_basket": counts.rows_without_basket,
        "bad_level": bad and bad["size"],
        "levels": [{name: row[name] for name in ("size", "candidates", "frequent")} for row in own],
    }
    remarks = [
        f"{counted(baskets, 'basket')} and {counted(items, 'item')}. Apriori's counts are exact.",
        "bound: the most candidates that the level before allows (Kruskal-Katona).",
        "bad: the level on which the most candidates fail to be frequent.",
    ]
    return Study(
        kept,
        kept.create("results/values.sql", rows=[r for r in curves if r["min_count"] in rungs]),
        [("min_count", "ASC"), ("size", "ASC")],
        stats,
        ["support"],
        draw=partial(plot_levels, curves),
        conclusion=_conclusion(bad, lowest),
        remarks=remarks,
    )


def _count_levels(scratch: Scratch, mined: Mined, counts: list[int]) -> tuple[Reaching, Reaching]:
    """Return the candidates and the frequent sets."""

    def reaching(sets: Table) -> dict[int, int]:
        return dict(scratch.rows("studies/profile/reaching.sql", sets=sets, counts=counts))

    frequent = [reaching(sets) for sets in mined.by_size.values()]
    candidates = [
        dict.fromkeys(counts, mined.stats["items"]),
        {count: comb(singles, 2) for count, singles in frequent[0].items()},
    ]
    for size, sets in mined.by_size.items():
        if size > 1 and size != mined.stats["max_length"]:
            longer = scratch.view("studies/profile/candidates.sql", sets=sets, size=size)
            candidates.append(reaching(longer))
    return candidates[: mined.stats["max_length"]], [*frequent, dict.fromkeys(counts, 0)]


def _levels_at(min_count: int, candidates: Reaching, frequent: Reaching) -> Iterator[Row]:
    levels = [
        (tried[min_count], found[min_count])
        for tried, found in zip(candidates, frequent, strict=False)
    ]
    failures = [tried - found for tried, found in levels]
    bad = failures.index(max(failures)) + 1 if any(failures) else None
    for size, (tried, found) in enumerate(levels, 1):
        if not tried and size > 1:
            return
        yield {
            "min_count": min_count,
            "size": size,
            "bound": candidates_at_most(levels[size - 2][1], size - 1) if size > 1 else tried,
            "candidates": tried,
            "frequent": found,
            "failures": tried - found,
            "failure_rate": (tried - found) / tried if tried else None,
            "bad": size == bad,
        }


def _conclusion(bad: Row | None, min_count: int) -> str:
    if not bad:
        return f"At count {min_count:,}, no candidate fails"
    return (
        f"At count {min_count:,}, level {bad['size']} is the bad level: "
        f"{bad['failures']:,} of {bad['candidates']:,} candidates fail"
    )
