"""Each store's closed itemsets, of any length, mined by fimsql on dbt's own connection."""

import fimsql


def model(dbt, session):
    with fimsql.frequent_itemsets(
        dbt.ref("sales"),
        connection=session,
        basket="order_id",
        item="product",
        by="store",
        kind="closed",
        min_support=0.02,
    ) as itemsets:
        # dbt reads the rows after this returns, when the result's own tables are gone.
        rows = itemsets.to_arrow()
    return rows  # noqa: RET504 (dbt wants the return as the last statement)
