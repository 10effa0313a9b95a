"""A run that fimsql must refuse, naming a setting that fits."""

from typing import Any

from benchmarks.job import Job, Run
from fimsql import LimitError, association_rules, frequent_itemsets


def prepare(job: Job, rules: bool = False, **keywords: Any) -> Run:
    def work() -> None:
        mine = association_rules if rules else frequent_itemsets
        try:
            mine(job.path, basket="basket", item="item", min_count=job.min_count, **keywords)
        except LimitError as error:
            if "which fits" in str(error):
                return
            raise
        raise AssertionError("The run was not refused.")

    return Run(work, lambda _: None)
