"""fimsql, from a file or from a frame that is already in memory."""

from importlib import import_module
from typing import Any

import pyarrow as pa

from benchmarks.digest import digest
from benchmarks.job import Job, Run
from fimsql import association_rules, frequent_itemsets

_FRAME_READERS = {
    "pandas": ("pandas", "read_parquet"),
    "polars": ("polars", "read_parquet"),
    "arrow": ("pyarrow.parquet", "read_table"),
}


def prepare(job: Job, frame: str | None = None, rules: bool = False, **keywords: Any) -> Run:
    source = job.path
    if frame:
        module, reader = _FRAME_READERS[frame]
        source = getattr(import_module(module), reader)(job.path)
    if keywords.get("algorithm") in ("ds", "sh") or "max_error" in keywords:
        import_module("scipy.special")  # No tool's imports are timed.
    keywords |= {"basket": "basket", "item": "item", "min_support": job.min_support}
    if rules:
        # Polars would add to the peak memory of every other run.
        from benchmarks.tools.rule_files import MIN_CONFIDENCE, writing_rules

        keywords["min_confidence"] = MIN_CONFIDENCE
        return writing_rules(lambda path: association_rules(source, **keywords).write(path))

    def work() -> pa.Table:
        return frequent_itemsets(source, **keywords).relation.to_arrow_table()

    if "max_error" in keywords:
        # Estimates equal nothing. The tests and `fimsql accuracy` check how near they are.
        return Run(work, lambda _: None)
    return Run(work, lambda table: digest(table["itemset"], table["count"]))
