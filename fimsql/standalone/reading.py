"""The steps from the user's table to (basket, item) rows and their totals."""

from dataclasses import dataclass

from fimsql.input.layouts.plan import Plan
from fimsql.input.table import Column
from fimsql.output.tables import name_parts
from fimsql.standalone.query import DBT_RELATION, Query, Sql, verbatim
from fimsql.standalone.request import QueryRequest


@dataclass(frozen=True)
class Source:
    rows: Sql
    # N: one row in all or, if `segmented`, one for each segment.
    totals: Sql
    item_rows: Sql
    segmented: bool

    @property
    def segments(self) -> Sql | None:
        return self.totals if self.segmented else None


def read_table(query: Query, request: QueryRequest) -> Source:
    rows, by = _basket_rows(query, request), request.questions.by
    if by:
        rows = query.add(
            "segment_rows",
            "Each row with its segment: the group in which it is mined.",
            "standalone/segment_rows.sql",
            streamed=True,
            rows=rows,
            by=by,
        )
    totals = query.add(
        "totals",
        "How many baskets there are, with those that hold no item.",
        "mining/load/segments.sql" if by else "mining/load/basket_count.sql",
        rows=rows,
        segments=None,
    )
    item_rows = query.add(
        "item_rows",
        "The rows that name each item. Repeats make this an upper bound on its count.",
        "mining/load/item_rows.sql",
        rows=rows,
        segmented=bool(by),
        some_lack_basket=True,
    )
    return Source(rows, totals, item_rows, bool(by))


def _basket_rows(query: Query, request: QueryRequest) -> Sql:
    """Only the first step names the user's tables, so the steps' own names cannot hide them."""
    name, columns = request.target.table, request.columns
    table = tuple(name_parts(name)) if name else DBT_RELATION
    if columns.condition:
        table = query.add(
            "wanted_rows",
            "The rows that meet the condition.",
            "input/where.sql",
            streamed=True,
            table=table,
            condition="    " + verbatim(columns.condition),
        )
    key, items, carried = (
        [Column(name, name) for name in names]
        for names in (columns.basket, [columns.item or ""], request.questions.by)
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
