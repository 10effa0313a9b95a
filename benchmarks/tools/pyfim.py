"""PyFIM, from Python lists."""

import gc
from itertools import combinations, pairwise
from typing import Any

import fim
import numpy as np
import pyarrow as pa

from benchmarks.digest import Digest, digest
from benchmarks.job import Job, Run
from benchmarks.tools.loading import read_baskets

Lists = list[list[Any]]
Found = list[tuple[tuple[Any, ...], int]]


def prepare(job: Job, algorithm: str) -> Run:
    # Otherwise the collector would walk the millions of new lists again and again.
    gc.disable()

    def work() -> tuple[Lists, Found]:
        baskets = _read_lists(job.path)
        return baskets, getattr(fim, algorithm)(baskets, supp=-job.min_count)

    return Run(work, lambda result: _digest(*result))


def _read_lists(path: str) -> Lists:
    baskets = read_baskets(path)
    # One Python object per distinct item is much quicker than one per row.
    items = np.array(baskets.items.to_pylist(), object)[baskets.codes].tolist()
    return [items[start:end] for start, end in pairwise(baskets.offsets.tolist())]


def _digest(baskets: Lists, found: Found) -> Digest:
    # PyFIM leaves out an itemset whose items are all in every basket.
    everywhere = set(baskets[0]).intersection(*baskets)
    for size in range(1, len(everywhere) + 1):
        found += [(itemset, len(baskets)) for itemset in combinations(everywhere, size)]
    return digest(pa.array([itemset for itemset, _ in found]), [count for _, count in found])
