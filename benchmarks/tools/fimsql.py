"""fimsql, from a file or from a frame that is already in memory."""

from importlib import import_module
from typing import Any

import pyarrow as pa

import fimsql
from benchmarks.digest import digest
from benchmarks.job import Job, Run

_FRAME_READERS = {
    "pandas": ("pandas", "read_parquet"),
    "polars": ("polars", "read_parquet"),
    "arrow": ("pyarrow.parquet", "read_table"),
}


def prepare(job: Job, frame: str | None = None, **keywords: Any) -> Run:
    source = job.path
    if frame:
        module, reader = _FRAME_READERS[frame]
        source = getattr(import_module(module), reader)(job.path)
    mine = fimsql.frequent_itemsets

    def work() -> pa.Table:
        result = mine(source, basket="basket", item="item", min_support=job.min_support, **keywords)
        return result.relation.to_arrow_table()

    return Run(work, lambda table: digest(table["itemset"], table["count"]))
