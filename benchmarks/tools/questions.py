"""An analyst's question to fimsql, or the plain run that it is measured against."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb

from benchmarks.job import Job, Run
from fimsql import association_rules, compare, evaluate, frequent_itemsets, recommend, related_items

MIN_CONFIDENCE = 0.1
PERIOD = "basket % 2"


def prepare(job: Job, question: str, rules: bool = True) -> Run:
    baskets: dict[str, Any] = {"basket": "basket", "item": "item"}
    function: Any = (
        partial(association_rules, min_confidence=MIN_CONFIDENCE) if rules else frequent_itemsets
    )
    mine = partial(function, job.path, min_support=job.min_support, **baskets)
    strongest = partial(association_rules, job.path, **baskets)
    questions: dict[str, Callable[[], Callable[[], Any]]] = {
        "plain": lambda: mine,
        "value": lambda: partial(mine, value="price"),
        "by": lambda: partial(mine, by="store"),
        "contains": lambda: partial(mine, contains=_item_in(job.path, 0.01)),
        "recommend": lambda: partial(recommend, mine(), baskets=job.path, **baskets),
        "no threshold": lambda: strongest,
        "its count": lambda: partial(strongest, min_count=strongest().stats["min_count"]),
        "related": lambda: partial(related_items, job.path, memory_limit="2GB", **baskets),
        "evaluate": lambda: partial(evaluate, mine(), baskets=job.path, **baskets),
        "two periods": lambda: partial(mine, by=PERIOD),
        "compare": lambda: partial(compare, job.path, by=PERIOD, baseline=0, **mine.keywords),
    }
    ask = questions[question]()

    def work() -> None:
        with TemporaryDirectory() as folder:
            ask().write(Path(folder) / "answer.parquet")

    return Run(work, lambda _: None)


def _item_in(path: str, share: float) -> str:
    counts = duckdb.read_parquet(path).aggregate("item, count(*) AS baskets")
    [(baskets,)] = duckdb.read_parquet(path).aggregate("count(DISTINCT basket)").fetchall()
    return str(counts.order(f"abs(baskets - {share * baskets}), item").limit(1).fetchall()[0][0])
