"""An analyst's question to fimsql, or the plain run that it is measured against."""

from collections.abc import Callable
from functools import partial
from typing import Any

import duckdb

import fimsql
from benchmarks.job import Job, Run

TOP, RULES = 1000, 10_000


def prepare(job: Job, question: str, plain: bool) -> Run:
    baskets = {"basket": "basket", "item": "item"}
    itemsets = partial(fimsql.frequent_itemsets, job.path, **baskets)
    rules = partial(fimsql.association_rules, job.path, **baskets)
    pairs: dict[str, Callable[[], tuple[Any, Any]]] = {
        "top": lambda: _beside_its_threshold(itemsets, partial(itemsets, top=TOP)),
        "by": lambda: _beside_its_threshold(
            itemsets, partial(itemsets, min_support=job.min_support, by="store")
        ),
        "contains": lambda: (
            partial(itemsets, min_support=job.min_support, contains=_item_in(job.path, 0.01)),
            partial(itemsets, min_support=job.min_support),
        ),
        "recommend": lambda: (
            partial(fimsql.recommend, found := rules(top=RULES), baskets=job.path, **baskets),
            partial(rules, min_count=found.head(RULES)[-1]["count"]),
        ),
    }
    run = pairs[question]()[plain]
    return Run(lambda: run().relation.to_arrow_table(), lambda _: None)


def _beside_its_threshold(itemsets: Any, asked: Any) -> tuple[Any, Any]:
    """Pair a question with a run that is given the threshold that yields as many itemsets."""
    with asked() as answer, itemsets(top=len(answer)) as as_many:
        [(min_count,)] = as_many.relation.min("count").fetchall()
    return asked, partial(itemsets, min_count=min_count)


def _item_in(path: str, share: float) -> int:
    counts = duckdb.read_parquet(path).aggregate("item, count(*) AS baskets")
    [(baskets,)] = duckdb.read_parquet(path).aggregate("count(DISTINCT basket)").fetchall()
    return int(counts.order(f"abs(baskets - {share * baskets}), item").limit(1).fetchall()[0][0])
