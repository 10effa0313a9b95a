"""rusket's FP-growth, from a sparse matrix."""

import pandas as pd
import pyarrow as pa
import rusket

from benchmarks.digest import Digest, digest
from benchmarks.job import Job, Run
from benchmarks.tools.loading import read_baskets


def prepare(job: Job) -> Run:
    def work() -> tuple[pd.DataFrame, int]:
        baskets = read_baskets(job.path)
        matrix = baskets.matrix()
        count = matrix.shape[0]
        names = baskets.items.to_pylist()
        return rusket.fpgrowth(matrix, job.support_among(count), column_names=names), count

    return Run(work, lambda result: _digest(*result))


def _digest(found: pd.DataFrame, baskets: int) -> Digest:
    return digest(pa.array(found["itemsets"]), (found["support"] * baskets).round())
