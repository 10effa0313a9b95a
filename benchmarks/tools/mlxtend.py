"""mlxtend's FP-growth, from a one-hot frame."""

import gc

import numpy as np
import pandas as pd
import pyarrow as pa
from mlxtend.frequent_patterns import fpgrowth

from benchmarks.digest import Digest, digest
from benchmarks.job import Job, Run, TooLargeError
from benchmarks.tools.loading import read_baskets

# mlxtend makes even a sparse frame dense, at a byte a cell.
MAX_CELLS = 2 * 10**9


def prepare(job: Job) -> Run:
    # Otherwise the collector would walk the growing tree again and again.
    gc.disable()

    def work() -> tuple[pd.DataFrame, int]:
        one_hot = _read_frequent_columns(job)
        return fpgrowth(one_hot, job.support_among(len(one_hot)), use_colnames=True), len(one_hot)

    return Run(work, lambda result: _digest(*result))


def _read_frequent_columns(job: Job) -> pd.DataFrame:
    baskets = read_baskets(job.path)
    matrix = baskets.matrix()
    frequent = np.flatnonzero(np.bincount(matrix.indices) >= job.min_count)
    if matrix.shape[0] * len(frequent) > MAX_CELLS:
        raise TooLargeError
    names = baskets.items.take(frequent).to_pylist()
    return pd.DataFrame(matrix[:, frequent].toarray(), columns=names, copy=False)


def _digest(found: pd.DataFrame, baskets: int) -> Digest:
    itemsets = pa.array([list(itemset) for itemset in found["itemsets"]])
    return digest(itemsets, (found["support"] * baskets).round())
