"""`recommend` and `baskets`, which take results back to the baskets."""

from typing import Any

from duckdb import DuckDBPyConnection

from fimsql.api.mined import Rules
from fimsql.api.saved import open_saved, restore
from fimsql.api.scratches import scratches
from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError, OptionError, spell
from fimsql.input import open_source, read_source
from fimsql.input.database import SeveralTables
from fimsql.input.names import RULE_COLUMNS, result_columns
from fimsql.options.input import Input
from fimsql.options.keywords import takes
from fimsql.options.questions import Naming
from fimsql.options.recommend import Behind, Recommend
from fimsql.options.resources import Resources
from fimsql.output.mined import Baskets, Recommendations
from fimsql.output.result import Result
from fimsql.questions.dataset import prepare
from fimsql.questions.finishing import present
from fimsql.questions.recommend import find_offers
from fimsql.questions.saved import split_segments


@takes(Recommend, Input, Naming, Resources)
def recommend(
    source: object = None, *, connection: DuckDBPyConnection | None = None, **options: Any
) -> Recommendations:
    """Rank the items to offer with a basket, or with each of many. None is an item that it holds.

    source: The result of `association_rules`, as it is or as it was saved.
    connection: A DuckDB connection to work on; it may hold `rules_table`, and the baskets' `table`.
    """
    asked, where = Recommend.among(options), Input.among(options)
    many = asked.baskets is not None or bool(where.table or where.query)
    if many == bool(asked.items) or (asked.items and where.given()):
        raise OptionError(
            f"Name one basket's items, as in {spell('items', ['milk', 'bread'])}; "
            f"or give many with {spell('baskets', 'FILE')} and the options that describe it."
        )
    with scratches(connection, Resources.among(options), source) as (kept, work):
        saved = _rules(work, source, asked.rules_table)
        rules = split_segments(work, saved.table)
        by = rules.segments.titles
        # With no file of their own, the baskets are in the database that holds the rules.
        holder = source if asked.baskets is None and asked.rules_table else asked.baskets
        known = work.create("items", "questions/recommend/rule_items.sql", rules=rules.table)
        baskets = read_source(work, holder, where, by=by, known_items=known) if many else None
        offers = find_offers(kept, work, rules, baskets, asked, Naming.among(options))
        return Recommendations(
            kept,
            present(kept, offers.table, rules.segments.copy_to(kept)),
            [(name, "ASC") for name in (*by, *["basket"] * many, "rank")],
            {"baskets": offers.baskets},
        )


def _rules(work: Scratch, source: object, table: str | None) -> Result:
    if source is None and not table:
        raise OptionError(f"Give the rules, or {spell('rules_table')}.")
    if table and isinstance(source, Result):
        raise OptionError(f"Give the rules or {spell('rules_table')}, not both.")
    if not isinstance(source, Result):
        try:
            source = restore(Rules, work, open_saved(work, source, table))
        except SeveralTables as error:
            raise SeveralTables(error.tables, "rules_table") from None
    if result_columns(source.columns) != RULE_COLUMNS:
        raise InputError("These are not rules. Derive rules from the itemsets first.")
    return source


@takes(Behind, Input, Naming, Resources)
def baskets(
    source: object = None, *, connection: DuckDBPyConnection | None = None, **options: Any
) -> Baskets:
    """List the baskets that hold an itemset, or a rule's antecedent.

    source: Anything that `frequent_itemsets` takes.
    connection: A DuckDB connection to work on; with `table` or `query`, it holds the source too.
    """
    asked, where = Behind.among(options), Input.among(options)
    with scratches(connection, Resources.among(options)) as (kept, work):
        data = prepare(work, kept, open_source(work, source, where), where, Naming.among(options))
        contains, antecedent, consequent = (
            data.catalogue.find(name, getattr(asked, name)) for name in Behind.names()
        )
        table = kept.create(
            "baskets",
            "questions/baskets_behind.sql",
            rows=data.holding(contains + antecedent).rows,
            consequent=consequent,
            item_type=data.catalogue.item_type,
        )
        stats = {"baskets": data.census.baskets, "dropped": data.dropped}
        return Baskets(kept, table, [("basket", "ASC")], stats)
