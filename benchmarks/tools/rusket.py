"""rusket's FP-growth, from a sparse matrix."""

from pathlib import Path

import pandas as pd
import pyarrow as pa
import rusket

from benchmarks.digest import Digest, digest
from benchmarks.job import Job, Run
from benchmarks.tools.loading import read_baskets
from benchmarks.tools.rule_files import MIN_CONFIDENCE, writing_rules

MEASURES = ["support", "confidence", "lift", "leverage", "conviction"]


def prepare(job: Job, rules: bool = False, max_len: int | None = None, shortest: int = 1) -> Run:
    def work() -> tuple[pd.DataFrame, int]:
        baskets = read_baskets(job.path)
        matrix = baskets.matrix()
        count = matrix.shape[0]
        names = baskets.items.to_pylist()
        support = job.support_among(count)
        return rusket.fpgrowth(matrix, support, max_len=max_len, column_names=names), count

    def write_rules(path: Path) -> None:
        itemsets, baskets = work()
        # It divides supports, not counts, so a confidence of exactly 1/2 can come out just below.
        found = rusket.association_rules(
            itemsets, baskets, min_threshold=MIN_CONFIDENCE - 1e-12, return_metrics=MEASURES
        )
        found["count"] = (found["support"] * baskets).round()
        found.rename(columns=lambda name: name.removesuffix("s")).to_parquet(path)

    if rules:
        return writing_rules(write_rules)
    return Run(work, lambda result: _digest(*result, shortest))


def _digest(found: pd.DataFrame, baskets: int, shortest: int) -> Digest:
    found = found[found["itemsets"].list.len() >= shortest]
    return digest(pa.array(found["itemsets"]), (found["support"] * baskets).round())
