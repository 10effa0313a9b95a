"""The profile without a threshold: what each of a ladder of thresholds would find and cost."""

from functools import partial
from math import ceil, comb, log
from typing import Any

from fimsql import theory
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import spell
from fimsql.options.requests import ProfileRequest
from fimsql.plots.profile import plot_ladder
from fimsql.results.study import Study
from fimsql.studies.profile.rungs import MOST_RUNGS, Row, asked_rungs, round_rungs, spell_rung
from fimsql.studies.profile.sample import Sample, Totals, draw_sample, take_totals
from fimsql.studies.profile.search import RandomSearch
from fimsql.studies.profile.shape import describe, shape_remarks
from fimsql.studies.profile.tally import AT_LEAST, CEILING, EXACT, Tally, rounded

# A suggestion gives no more itemsets than this, and avoids counts that chance alone reaches.
COMFORTABLE_ITEMSETS = 100_000
MEANINGFUL_COUNT = 10
# Rough sizes in bytes: the process, a row of a frequent item, a pair in a basket, a counted pair,
# a candidate with its counter, and a listed itemset without and per item.
BASE_BYTES, ROW_BYTES, OCCURRENCE_BYTES, PAIR_BYTES = 100e6, 12, 2, 16
CANDIDATE_BYTES, ITEMSET_BYTES, ITEM_BYTES = 100, 32, 4


def estimate_ladder(kept: Scratch, scratch: Scratch, rows: Table, request: ProfileRequest) -> Study:
    max_length, max_results = request.max_length, request.max_results
    totals = take_totals(scratch, rows)
    asked = asked_rungs(request.at, totals.baskets)
    highest = min(totals.most_rows_of_item, totals.baskets)
    shared = 2 if totals.baskets > 1 else 1
    # The sample must serve the top of the ladder, and whatever was asked for.
    sample = draw_sample(scratch, totals, min([max(highest // 2, shared), *asked]))
    [highest] = scratch.row("studies/profile/highest_count.sql", sets=sample.items)
    usual = round_rungs(totals.baskets, max(2, sample.lowest_count), highest)
    top = asked_rungs([max(highest, shared)], totals.baskets)
    usual = dict([*usual.items()][:MOST_RUNGS]) or top
    rungs = usual | asked
    shape = describe(scratch, totals, sample)
    tallies = RandomSearch(scratch, sample, max_length).run(sorted(rungs), asked, max_results)
    frequencies = _frequencies(scratch, totals, sample)
    ladder = []
    higher = 0.0
    for min_count, tally in sorted(tallies.items(), reverse=True):
        if not tally.exact:
            # Chance must not give a lower threshold fewer itemsets.
            tally.itemsets = max(tally.itemsets, higher)
        higher = tally.itemsets
        itemsets, basis = tally.figure()
        runs = basis != AT_LEAST and itemsets <= max_results
        ladder.append(
            {
                "support": rungs[min_count],
                "min_count": min_count,
                "itemsets": itemsets,
                "basis": basis,
                "independent": _independent(frequencies, totals.baskets, min_count, max_length),
                "work": _work(tally, totals) if runs else None,
                "memory_mb": _megabytes(tally) if runs else None,
            }
        )
    own = [row for row in ladder if row["min_count"] in usual]
    suggested = _suggest(own)
    stats: dict[str, Any] = {
        **shape,
        "max_length": max_length,
        "suggested_support": suggested and suggested["support"],
        "suggested_min_count": suggested and suggested["min_count"],
    }
    return Study(
        kept,
        kept.create("results/values.sql", rows=ladder),
        [("min_count", "DESC")],
        stats,
        draw=partial(plot_ladder, ladder, stats["suggested_support"]),
        conclusion=_conclusion(suggested, own, totals),
        remarks=[*shape_remarks(shape), *_legend(ladder, max_results)],
    )


def _frequencies(scratch: Scratch, totals: Totals, sample: Sample) -> list[tuple[float, int]]:
    groups = scratch.rows("studies/profile/frequencies.sql", items=sample.items)
    # The items that the sample leaves uncounted have one row each.
    groups.append((1, totals.distinct_items - sum(items for _, items in groups)))
    return [(count / totals.baskets, items) for count, items in groups if items]


def _independent(
    frequencies: list[tuple[float, int]], baskets: int, min_count: int, max_length: int | None
) -> int:
    if not frequencies or min_count > baskets:
        return 0
    forecast = theory.forecast(frequencies, baskets, min_count, max_length)
    return CEILING if forecast.log_itemsets >= log(CEILING) else rounded(forecast.itemsets)


def _pairs(tally: Tally) -> int:
    return 0 if tally.max_length == 1 else comb(tally.frequent_items, 2)


def _work(tally: Tally, totals: Totals) -> int:
    return rounded(min(totals.distinct_items + _pairs(tally) + tally.candidates, CEILING))


def _megabytes(tally: Tally) -> int:
    counting = (
        ROW_BYTES * tally.item_rows
        + OCCURRENCE_BYTES * tally.pair_occurrences
        + PAIR_BYTES * min(_pairs(tally), tally.pair_occurrences)
        + CANDIDATE_BYTES * tally.widest
    )
    listing = tally.itemsets * (ITEMSET_BYTES + ITEM_BYTES * ceil(tally.longest / 2))
    return round(float(f"{(BASE_BYTES + counting + listing) / 1e6:.2g}"))


def _suggest(ladder: list[Row]) -> Row | None:
    """Return the lowest comfortable rung. `ladder` runs from the highest down."""
    fitting = [row for row in ladder if row["work"] and 0 < row["itemsets"] <= COMFORTABLE_ITEMSETS]
    meaningful = [row for row in fitting if row["min_count"] >= MEANINGFUL_COUNT]
    return (meaningful or fitting)[-1] if fitting else None


def _legend(ladder: list[Row], max_results: int) -> list[str]:
    legend = [
        "independent: the itemsets to expect if no item affected another (estimate).",
        "work: the candidates that a run counts. It and memory_mb are rough estimates.",
    ]
    if any(row["itemsets"] > max_results for row in ladder):
        legend.append(f"A run past {spell('max_results', max_results)} would be refused.")
    if any(CEILING in (row["itemsets"], row["independent"]) for row in ladder):
        legend.append(f"Figures stop at {CEILING:,}.")
    return legend


def _conclusion(suggested: Row | None, ladder: list[Row], totals: Totals) -> str:
    if suggested:
        return (
            f"Try {spell_rung(suggested['min_count'], suggested['support'])}: "
            f"{suggested['itemsets']:,} itemsets ({suggested['basis']})"
        )
    if not totals.distinct_items:
        return "The source holds no items"
    if any(row["basis"] == EXACT and not row["itemsets"] for row in ladder):
        return "No item is in two baskets"
    return f"No support on the ladder is known to give a small result. Try {spell('max_length', 2)}"
