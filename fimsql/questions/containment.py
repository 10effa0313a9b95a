"""Prepare sets and baskets for questions/containing.sql, which finds who holds each set."""

from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.load import Census


def sets_in_baskets(
    scratch: Scratch,
    census: Census,
    results: Table,
    items: str,
    *,
    matter: Table | None = None,
    with_values: bool = False,
) -> dict[str, Any]:
    """Return that template's values. `items` is an expression for a result's list of items.

    Baskets keep only the items that `matter`, which by default are those of the sets.
    """
    distinct = scratch.create("sets", "questions/distinct_sets.sql", results=results, items=items)
    anchored = scratch.view(
        "sets", "questions/anchored.sql", sets=distinct, item_rows=census.item_rows
    )
    holders = scratch.view(
        "holders",
        "questions/holders.sql",
        rows=census.rows,
        segmented=bool(census.segments),
        with_values=with_values,
        items=matter
        or scratch.create("items", "questions/items_of.sql", table=distinct, column="items"),
    )
    return {
        "sets": scratch.create("sets", "questions/signed.sql", table=anchored),
        "holders": scratch.create("holders", "questions/signed.sql", table=holders),
        "segmented": bool(census.segments),
    }
