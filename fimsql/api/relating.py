"""`related_items`, which needs the pairs alone."""

from fimsql.api.results import Rules
from fimsql.api.run import set_aside
from fimsql.apply.evaluate import tried_on_holdout
from fimsql.engines.choosing import scratches
from fimsql.engines.engine import Order
from fimsql.input import read_source
from fimsql.notices import log
from fimsql.options.declare import takes
from fimsql.options.requests import RelatedRequest
from fimsql.prepare.dataset import prepare
from fimsql.results.mined import RULE_DETAILS, Basis, presented
from fimsql.rules.related import find_companions


@takes(RelatedRequest)
def related_items(request: RelatedRequest) -> Rules:
    """For every item, find the companions with most evidence, as one-to-one rules.

    source: Anything that `frequent_itemsets` takes.
    connection: A DuckDB connection or a Spark session to mine on. It may hold `table` too.
    """
    with scratches(request) as (kept, work):
        rows = read_source(work, request.source, request, by=request.by)
        data = prepare(work, kept, rows, request)
        request = data.catalogue.resolved(request)
        data, held_out = set_aside(data, request)
        found = find_companions(kept, data, request, rows.are_attributes)
        if not found.rules.rows:
            log.warning(
                "No two items are together %s than by chance.", "less" if request.apart else "more"
            )
        table, stats = found.rules, data.stats | found.stats
        stats |= {"companions": request.top, "apart": request.apart}
        if held_out:
            table, fared = tried_on_holdout(kept, table, data.counts, held_out.counts, request.seed)
            stats |= fared
        details = RULE_DETAILS.difference(["evidence", *request.measure])
        shown = presented(kept, table, data.groups, _order(request))
        return Rules(
            kept,
            *shown,
            stats,
            details,
            Basis(found.sets, data.groups, has_rare_pairs=True),
            request.as_rules,
        )


def _order(request: RelatedRequest) -> Order:
    """The commonest items come first, each with its strongest companion first."""
    return [
        ("antecedent_count", "DESC"),
        ("antecedent", "ASC"),
        ("evidence", "ASC" if request.apart else "DESC"),
        ("consequent_count", "DESC"),
        ("consequent", "ASC"),
    ]
