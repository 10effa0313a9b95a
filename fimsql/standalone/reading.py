"""The steps from the user's table to (basket, item) rows and their totals."""

from dataclasses import dataclass

from fimsql.input.layouts.plan import Plan
from fimsql.input.table import Column
from fimsql.options.requests import ItemsetSqlRequest
from fimsql.results.writer import name_parts
from fimsql.standalone.query import DBT_RELATION, Query, Sql, verbatim


@dataclass(frozen=True)
class Source:
    rows: Sql
    # N: one row in all or, if `grouped`, one for each group.
    totals: Sql
    item_rows: Sql
    grouped: bool

    @property
    def group_sizes(self) -> Sql | None:
        return self.totals if self.grouped else None


def read_table(query: Query, request: ItemsetSqlRequest) -> Source:
    rows, by = _basket_rows(query, request), request.by
    if by:
        rows = query.add(
            "group_rows",
            "Each row with the group in which it is mined.",
            "standalone/group_rows.sql",
            streamed=True,
            rows=rows,
            by=by,
        )
    totals = query.add(
        "totals",
        "How many baskets there are, with those that hold no item.",
        "prepare/group_sizes.sql" if by else "prepare/basket_count.sql",
        rows=rows,
        group_sizes=None,
        ids=None,
    )
    item_rows = query.add(
        "item_rows",
        "The rows that name each item. Repeats make this an upper bound on its count.",
        "prepare/item_rows.sql",
        rows=rows,
        grouped=bool(by),
        some_lack_basket=True,
    )
    return Source(rows, totals, item_rows, bool(by))


def _basket_rows(query: Query, request: ItemsetSqlRequest) -> Sql:
    """Only the first step names the user's tables, so the steps' own names cannot hide them."""
    name = request.table
    table = tuple(name_parts(name)) if name else DBT_RELATION
    if request.condition:
        table = query.add(
            "wanted_rows",
            "The rows that meet the condition.",
            "input/where.sql",
            streamed=True,
            table=table,
            condition="    " + verbatim(request.condition),
        )
    key, items, carried = (
        [Column(name, name) for name in names]
        for names in (request.basket, [request.item or ""], request.by)
    )
    plan = Plan("long", key, items, carried)
    table = query.add(
        "source_rows",
        "The columns to mine, in whatever types they have. NaN counts as missing.",
        "standalone/columns.sql",
        streamed=True,
        table=table,
        columns={column.name.lower(): column.name for column in plan.columns()}.values(),
    )
    return query.add(
        "basket_rows",
        "One row for each item of a basket.",
        "input/layouts/long.sql",
        streamed=True,
        table=table,
        plan=plan,
    )
