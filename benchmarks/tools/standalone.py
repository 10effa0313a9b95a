"""The query that `fimsql sql` writes, on a DuckDB connection with no setting changed."""

import duckdb
import pyarrow as pa

import fimsql
from benchmarks.digest import digest
from benchmarks.job import Job, Run


def prepare(job: Job, max_length: int) -> Run:
    query = fimsql.itemsets_sql(
        table="sales",
        basket="basket",
        item="item",
        min_support=job.min_support,
        max_length=max_length,
    )

    def work() -> pa.Table:
        connection = duckdb.connect()
        connection.read_parquet(job.path).create_view("sales")
        return connection.sql(query).to_arrow_table()

    return Run(work, lambda table: digest(table["itemset"], table["count"]))
