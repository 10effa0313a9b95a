"""How often the offers of some rules, and of plain popularity, find an item that was hidden."""

from typing import Any

from fimsql.apply.offers import best_offers, numbered_offers
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import OptionError, spell
from fimsql.notices import log, muted
from fimsql.prepare.counts import BasketCounts, count_baskets

# With so many, the standard error of a rate is at most 0.3 points.
MOST_BASKETS = 30_000


def hit_rates(
    kept: Scratch, rules: Table, counts: BasketCounts, top: int, seed: int
) -> dict[str, Any]:
    try:
        kept.engine.require("offers", "The hit rate")
    except OptionError as refusal:
        log.warning("%s", refusal)
        return {}
    with Scratch(kept.engine) as work:
        rows = counts.rows
        if counts.baskets > MOST_BASKETS:
            # A holdout was drawn with the seed itself.
            drawn = {"share": MOST_BASKETS / counts.baskets, "seed": -1 - seed, "others": False}
            rows = work.create("prepare/drawn_rows.sql", rows=rows, **drawn)
        values = {
            "rows": rows,
            "key": "group_id, basket" if counts.grouped else "basket",
            "origin": "origin" if "origin" in work.engine.column_types(rows) else "item",
        }
        values["hidden"] = hidden = work.create("apply/hit_rate/hidden.sql", seed=seed, **values)
        if not hidden.rows:
            return {}
        with muted():
            shown = count_baskets(
                work, work.create("apply/hit_rate/shown.sql", **values), counts.grouped
            )
        stats: dict[str, Any] = {"top": top, "tried_baskets": hidden.rows}
        for prefix, offers in (
            ("", numbered_offers(work, rules)),
            ("popularity_", work.create("apply/hit_rate/popular.sql", counts=shown)),
        ):
            best = best_offers(work, shown, offers, top, fill=bool(prefix))
            [hits] = work.row("apply/hit_rate/hits.sql", best=best, offers=offers, **values)
            stats[f"{prefix}hit_rate"] = hits / hidden.rows
            stats[f"{prefix}offer_rate"] = best.rows / hidden.rows
    if stats["hit_rate"] < stats["popularity_hit_rate"]:
        log.info(
            "Popularity finds more hidden items than these rules, as it can where a few items are "
            "in many baskets. To recommend, try more rules: %s with %s.",
            *(spell("min_count", 10), spell("min_confidence", 0)),
        )
    return stats
