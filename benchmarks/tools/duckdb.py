"""DuckDB reading a CSV file into a table, which is the least that CSV input can cost."""

import duckdb

from benchmarks.job import Job, Run


def prepare(job: Job) -> Run:
    connection = duckdb.connect(config={"preserve_insertion_order": False})

    def work() -> None:
        # As text, which is how fimsql reads ids and items, so that 007 and 7 differ.
        connection.read_csv(job.path, all_varchar=True).to_table("basket_rows")

    return Run(work, lambda _: None)
