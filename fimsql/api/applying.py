"""`recommend` and `baskets`, which take results back to the baskets."""

from fimsql.api.results import restore_saved
from fimsql.apply.recommend import find_offers
from fimsql.engines.choosing import scratches
from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError, OptionError, spell
from fimsql.input import read_source
from fimsql.input.names import RULE_COLUMNS, result_columns
from fimsql.input.sources import SeveralTables
from fimsql.options.declare import takes
from fimsql.options.requests import BasketsRequest, RecommendRequest
from fimsql.prepare.dataset import prepare
from fimsql.results.mined import Baskets, Recommendations, presented
from fimsql.results.result import Result
from fimsql.results.saved import open_saved, split_groups


@takes(RecommendRequest)
def recommend(request: RecommendRequest) -> Recommendations:
    """Rank the items to offer with a basket, or with each of many. None is an item that it holds.

    source: The result of `association_rules`, as it is or as it was saved.
    connection: A DuckDB connection to work on; it may hold `rules_table`, and the baskets' `table`.
    """
    with scratches(request, request.source) as (kept, work):
        rules = split_groups(work, _rules(work, request.source, request.rules_table).table)
        # With no file of their own, the baskets are in the database that holds the rules.
        holder = (
            request.source if request.baskets is None and request.rules_table else request.baskets
        )
        offers, baskets = find_offers(kept, work, rules, request, holder)
        order = [(name, "ASC") for name in (*["basket"] * request.has_baskets, "rank")]
        shown = presented(kept, offers, rules.groups.moved(kept.copy), order)
        return Recommendations(kept, *shown, {"baskets": baskets}, ("consequent", "support"))


def _rules(work: Scratch, source: object, table: str | None) -> Result:
    rules = given_result(work, source, table)
    if result_columns(rules.columns) != RULE_COLUMNS:
        raise InputError("These are not rules. Derive rules from the itemsets first.")
    return rules


def given_result(work: Scratch, source: object, table: str | None) -> Result:
    """Return a result as it is, or from where it was saved."""
    if source is None and not table:
        raise OptionError(f"Give the rules, or {spell('rules_table')}.")
    if table and isinstance(source, Result):
        raise OptionError(f"Give the rules or {spell('rules_table')}, not both.")
    if isinstance(source, Result):
        return source
    try:
        return restore_saved(work, open_saved(work, source, table))
    except SeveralTables as error:
        raise SeveralTables(error.tables, "rules_table") from None


@takes(BasketsRequest)
def baskets(request: BasketsRequest) -> Baskets:
    """List the baskets that hold an itemset, or a rule's antecedent.

    source: Anything that `frequent_itemsets` takes.
    connection: A DuckDB connection to work on; with `table` or `query`, it holds the source too.
    """
    with scratches(request) as (kept, work):
        data = prepare(work, kept, read_source(work, request.source, request), request)
        request = data.catalogue.resolved(request)
        table = kept.create(
            "apply/baskets_behind.sql",
            rows=data.narrowed(request.contains + request.antecedent).rows,
            consequent=request.consequent,
            item_type=data.catalogue.item_type,
        )
        stats = {"baskets": data.counts.baskets, "dropped": data.dropped}
        return Baskets(kept, table, [("basket", "ASC")], stats)
