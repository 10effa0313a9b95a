"""`compare`, which mines groups of baskets and sets each against the others."""

from functools import partial

from fimsql.api.results import Rules, ranked
from fimsql.api.run import find
from fimsql.apply.change import Judged
from fimsql.apply.compare import Comparison
from fimsql.engines.choosing import scratches
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import counted, spell
from fimsql.input import read_source
from fimsql.notices import log, muted
from fimsql.options.declare import takes
from fimsql.options.requests import CompareRequest, ItemsetRequest
from fimsql.prepare.dataset import Dataset, prepare
from fimsql.thresholds.choosing import SMALL_GROUP, find_at_threshold
from fimsql.thresholds.descent import Found


@takes(CompareRequest)
def compare(request: CompareRequest) -> Rules:
    """Find the rules that differ between groups of baskets, with true counts on both sides.

    source: Anything that `frequent_itemsets` takes.
    connection: A DuckDB connection or a Spark session to mine on. It may hold `table` too.
    """
    with scratches(request) as (kept, work):
        rows = read_source(work, request.source, request, by=request.by)
        data = prepare(work, kept, rows, request)
        rules = data.catalogue.resolved(request.as_rules)
        comparison = Comparison(data, rules, request.baseline)
        table, changes = (_at_threshold if request.has_minimum else _by_evidence)(kept, comparison)
        stats = {"baskets": data.counts.baskets, **data.stats, **changes}
        stats |= {"baseline": list(request.baseline), "min_support": request.min_support}
        _advise(request, data, table)
        if request.top:
            first = {"order": [("rank", "ASC")], "top": request.top, "grouped": True}
            table = kept.create("rules/best.sql", results=table, **first)
        return ranked(Rules, kept, table, data.groups, stats, rules)


def _at_threshold(kept: Scratch, comparison: Comparison) -> Judged:
    """Mine itemsets, since a rule may pass in several groups together and in none of them alone."""
    asked = ItemsetRequest.like(comparison.request, contains=(), min_length=1)
    mined = _found(comparison.data, asked).sets
    needs_pooled = comparison.is_with_rest and asked.min_count
    return comparison.of_itemsets(
        kept, mined, _found(comparison.pooled, asked).sets if needs_pooled else None
    )


def _by_evidence(kept: Scratch, comparison: Comparison) -> Judged:
    log.warning("No threshold was given, so this compares each side's rules with most evidence.")
    with muted():
        mined = _found(comparison.data, comparison.request)
        pooled = _found(comparison.pooled, comparison.request) if comparison.is_with_rest else None
    tried = sum(level["size"] * level["frequent"] for level in mined.stats["levels"][1:])
    return comparison.of_rules(kept, mined.table, pooled.table if pooled else None, tried)


def _found(data: Dataset, request: ItemsetRequest) -> Found:
    found = find_at_threshold(data, request, partial(find, sample=None, for_rules=True))
    data.scratch.on_close(found.scratch.close)
    return found


def _advise(request: CompareRequest, data: Dataset, table: Table) -> None:
    if not table.rows and request.has_minimum:
        log.warning(
            "No rule passes on either side. Try a lower support, or a lower %s (now %s).",
            *(spell("min_confidence"), request.min_confidence),
        )
    elif not table.rows:
        log.warning("No rule stands out from chance on either side. Give %s.", spell("min_count"))
    elif data.counts.fewest_baskets < SMALL_GROUP and not request.min_support:
        log.warning(
            "The smallest group has only %s, too few to show a change. %s can leave it out.",
            *(counted(data.counts.fewest_baskets, "basket"), spell("where")),
        )
    elif data.groups.count == 2 and not request.baseline:
        log.info("Two groups show each change twice. %s shows it once.", spell("baseline"))
