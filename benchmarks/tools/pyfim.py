"""PyFIM, from Python lists."""

import gc
from functools import partial
from itertools import combinations, pairwise
from pathlib import Path
from typing import Any

import fim
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from benchmarks.digest import Digest, digest
from benchmarks.job import Job, Run
from benchmarks.tools.loading import read_baskets
from benchmarks.tools.rule_files import MIN_CONFIDENCE, writing_rules

Lists = list[list[Any]]
Found = list[tuple[tuple[Any, ...], int]]

RULE_COLUMNS = [
    "consequent",
    "antecedent",
    "count",
    "support",
    "confidence",
    "lift",
    "body",
    "head",
]


def prepare(job: Job, algorithm: str, target: str = "s", **keywords: Any) -> Run:
    # Otherwise the collector would walk the millions of new lists again and again.
    gc.disable()
    mine = partial(getattr(fim, algorithm), target=target, supp=-job.min_count, **keywords)

    def write_rules(path: Path) -> None:
        # Mode "o" takes a rule's support as that of both sides together.
        rules = mine(
            _read_lists(job.path), conf=100 * MIN_CONFIDENCE, zmin=2, report="asclbh", mode="o"
        )
        pq.write_table(pa.table(list(zip(*rules, strict=True)), RULE_COLUMNS), path)

    def work() -> tuple[Lists, Found]:
        baskets = _read_lists(job.path)
        return baskets, mine(baskets)

    if target == "r":
        return writing_rules(write_rules)
    return Run(work, lambda result: _digest(*result, target, keywords.get("zmin", 1)))


def _read_lists(path: str) -> Lists:
    baskets = read_baskets(path)
    # One Python object per distinct item is much quicker than one per row.
    items = np.array(baskets.items.to_pylist(), object)[baskets.codes].tolist()
    return [items[start:end] for start, end in pairwise(baskets.offsets.tolist())]


def _digest(baskets: Lists, found: Found, target: str, shortest: int) -> Digest:
    # PyFIM leaves out an itemset whose items are all in every basket.
    everywhere = set(baskets[0]).intersection(*baskets)
    first = {"s": shortest, "c": max(len(everywhere), 1), "m": len(everywhere) + 1}[target]
    for size in range(first, len(everywhere) + 1):
        found += [(itemset, len(baskets)) for itemset in combinations(everywhere, size)]
    return digest(pa.array([itemset for itemset, _ in found]), [count for _, count in found])
