"""fastapriori's pair counting, from a pandas frame. It reports each pair in both directions."""

import numpy as np
import pandas as pd
import pyarrow as pa
from fastapriori import find_associations

from benchmarks.digest import Digest, digest
from benchmarks.job import Job, Run


def prepare(job: Job) -> Run:
    def work() -> pd.DataFrame:
        rows = pd.read_parquet(job.path)
        return find_associations(
            rows, "basket", "item", min_support=job.min_support, min_conviction=None, sorted_by=None
        )

    return Run(work, _digest)


def _digest(found: pd.DataFrame) -> Digest:
    once = found[found["item_A"] < found["item_B"]]
    pairs = np.stack([once["item_A"], once["item_B"]], axis=1).astype(np.int64)
    return digest(pa.array(pairs.tolist()), once["instances"])
