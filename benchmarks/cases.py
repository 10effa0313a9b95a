"""What the benchmark runs, as data. To add a case or a suite, add a line to `all_cases`."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from benchmarks.datasets import Dataset, LongTail, Public, Quest, Resampled, Sales, WithGiant
from benchmarks.files import Form


@dataclass(frozen=True)
class Contender:
    """One way to run a tool. Of those that share a label, the report shows the fastest."""

    label: str
    # A module in benchmarks/tools, and what to pass to its `prepare`.
    tool: str
    keywords: Mapping[str, Any] = field(default_factory=dict)
    form: Form = "parquet"
    # False for sampling, which may find fewer itemsets than the others.
    exact: bool = True
    native_peer: bool = False
    time_limited: bool = False


@dataclass(frozen=True)
class Case:
    suite: str
    name: str
    dataset: Dataset
    # Ratios are to the first.
    contenders: tuple[Contender, ...]
    # A float is a support and an integer is a count.
    threshold: float
    known_itemsets: int | None = None


# A name, a dataset and the supports to mine it at.
Sweep = tuple[str, Dataset, tuple[float, ...]]

MINERS = (
    Contender("fimsql", "fimsql"),
    Contender("PyFIM", "pyfim", {"algorithm": "eclat"}, native_peer=True),
    Contender("PyFIM", "pyfim", {"algorithm": "fpgrowth"}, native_peer=True),
    Contender("rusket", "rusket", native_peer=True),
    Contender("mlxtend", "mlxtend", time_limited=True),
)
# With the last release, to show what has been gained or lost since.
RIVALS = (*MINERS[:-1], Contender("ce77174", "released", {"commit": "ce77174"}))
SOURCES = (
    Contender("Parquet", "fimsql"),
    Contender("text Parquet", "fimsql", form="text.parquet"),
    Contender("pandas", "fimsql", {"frame": "pandas"}),
    Contender("Polars", "fimsql", {"frame": "polars"}),
    Contender("Arrow", "fimsql", {"frame": "arrow"}),
)
ALGORITHMS = (
    Contender("auto", "fimsql"),
    *(Contender(name, "fimsql", {"algorithm": name}) for name in ("apriori", "dhp")),
    *(Contender(name, "fimsql", {"algorithm": name}, exact=False) for name in ("ds", "sh")),
)


def _beside_pyfim(ours: dict[str, Any], **theirs: Any) -> tuple[Contender, ...]:
    return (
        Contender("fimsql", "fimsql", ours),
        *(
            Contender("PyFIM", "pyfim", {"algorithm": algorithm, **theirs}, native_peer=True)
            for algorithm in ("eclat", "fpgrowth")
        ),
    )


def _question(name: str, form: Form = "shop.parquet", **keywords: Any) -> tuple[Contender, ...]:
    return (
        Contender("plain run", "questions", {"question": "plain", **keywords}, "shop.parquet"),
        Contender("question", "questions", {"question": name, **keywords}, form),
    )


def _beside(usual: str, question: str, **keywords: Any) -> tuple[Contender, ...]:
    """A question beside the run that it replaces, on integer ids."""
    return (
        Contender("plain run", "questions", {"question": usual, **keywords}),
        Contender("question", "questions", {"question": question, **keywords}),
    )


def _hopeless(name: str, dataset: Dataset, threshold: float, **keywords: Any) -> Case:
    return Case("hopeless", name, dataset, (Contender("refusal", "refusal", keywords),), threshold)


PAIRS = (
    *_beside_pyfim({"min_length": 2, "max_length": 2}, zmin=2, zmax=2),
    Contender("rusket", "rusket", {"max_len": 2, "shortest": 2}, native_peer=True),
    Contender("fastapriori", "fastapriori", native_peer=True),
)
# PyFIM's rules have one item as their consequent, and rusket's any number.
RULES = _beside_pyfim({"rules": True}, target="r")
WIDE_RULES = (
    Contender("fimsql", "fimsql", {"rules": True, "max_consequent": 0}),
    Contender("rusket", "rusket", {"rules": True}, native_peer=True),
)
ESTIMATES = (
    Contender("10% error", "fimsql", {"max_error": 0.1}, exact=False),
    Contender("exact", "fimsql"),
    *MINERS[1:-1],
)
STANDALONE = (
    Contender("engine", "fimsql", {"max_length": 3}),
    Contender("standalone query", "standalone", {"max_length": 3}),
)
THREADS = tuple(Contender(f"threads={n}", "fimsql", {"threads": n}) for n in (2, 1))
LIMITED = (
    Contender("no limit", "fimsql"),
    Contender("1GB limit", "fimsql", {"memory_limit": "1GB"}),
)

ON_SPARK = (
    Contender("fimsql", "spark", {"miner": "fimsql"}),
    # Each of its partitions gets a copy of most baskets, so it does best with one for each core.
    Contender("FPGrowth, tuned", "spark", {"miner": "mllib", "partitions": os.cpu_count()}),
    Contender("FPGrowth", "spark", {"miner": "mllib"}),
)
ON_COLD_SPARK = tuple(
    replace(one, keywords={**one.keywords, "warm": False}) for one in ON_SPARK[:2]
)

ONLINE_RETAIL = Sales("online_retail", "InvoiceNo", "StockCode")
# set -> minimum count -> frequent itemsets
CLASSIC = {
    "retail": {44: 19_836, 9: 240_852},
    "t10i4d100k": {100: 27_532, 20: 129_875},
    "chess": {1918: 254_944},
    "mushroom": {813: 574_431},
    "connect": {57424: 142_127, 47290: 4_129_839},
    "bms-webview-1": {42: 27_403},
    "bms-webview-2": {16: 1_316_614},
}


def all_cases(baskets: int) -> list[Case]:
    """Return every case, with so many baskets in the generated ones."""
    t10: Sweep = ("t10i4", Quest(baskets, 10, 4), (0.005, 0.001))
    t15: Sweep = ("t15i4", Quest(baskets, 15, 4), (0.02, 0.01, 0.005))
    instacart = Resampled(Sales("instacart", "order_id", "product_id"), baskets, keep=0.9)
    online = Resampled(ONLINE_RETAIL, baskets // 2, keep=0.8)
    real: list[Sweep] = [
        ("instacart", instacart, (0.001, 0.0002)),
        ("instacart x3", replace(instacart, baskets=3 * baskets), (0.001, 0.0002)),
        ("online-retail", online, (0.01, 0.005)),
        ("retail", Resampled(Public("retail"), baskets, keep=0.8), (0.001, 0.0002)),
    ]
    quest: list[Sweep] = [
        (*t10[:2], (*t10[2], 0.0002)),
        ("t20i6", Quest(baskets, 20, 6), (0.01, 0.0025, 0.0005)),
        ("long-tail", LongTail(Quest(baskets, 5, 4, items=50_000, patterns=5000)), (0.001, 0.0002)),
        ("connect", Resampled(Public("connect"), baskets, keep=0.9), (0.6,)),
    ]
    return [
        *(
            Case("classic", f"{name} {count}", Public(name), MINERS, count, itemsets)
            for name, known in CLASSIC.items()
            for count, itemsets in known.items()
        ),
        *_suite("real", RIVALS, real),
        *_suite("quest", RIVALS, quest),
        *_classic("closed", _beside_pyfim({"kind": "closed"}, target="c")),
        *_classic("maximal", _beside_pyfim({"kind": "maximal"}, target="m")),
        *_suite("rules", RULES, [t10, ("retail", Public("retail"), (0.0001,))]),
        *_suite("wide-rules", WIDE_RULES, [t10, ("retail", Public("retail"), (0.0005,))]),
        *_suite("pairs", PAIRS, [(*t10[:2], (0.0001,))]),
        *_suite("standalone", STANDALONE, quest),
        *_suite("threads", THREADS, [t10]),
        *_suite("limit", LIMITED, [t10]),
        Case("questions", "CSV", instacart, _question("plain", "csv"), 0.0005),
        *(
            Case("questions", name, instacart, _question(name), 0.0005)
            for name in ("value", "by", "recommend", "contains")
        ),
        Case("questions", "value, chess", Public("chess"), _question("value", rules=False), 2400),
        Case("questions", "no threshold", instacart, _beside("its count", "no threshold"), 200),
        Case("questions", "related", instacart, _beside("plain", "related", rules=False), 200),
        Case("questions", "evaluate", instacart, _beside("plain", "evaluate"), 0.0003),
        Case("questions", "evaluate, t10i4", t10[1], _beside("plain", "evaluate"), 0.004),
        Case("questions", "compare", instacart, _beside("two periods", "compare"), 0.0003),
        Case("questions", "compare, t10i4", t10[1], _beside("two periods", "compare"), 0.004),
        _hopeless("online-retail rules", ONLINE_RETAIL, 0.001, rules=True),
        _hopeless("one giant basket", WithGiant(Quest(2000, 5, 2)), 1, memory_limit="1GB"),
        _hopeless("chess closed", Public("chess"), 0.1, kind="closed"),
        _hopeless("mushroom rules", Public("mushroom"), 813, rules=True, max_consequent=0),
        _hopeless("retail 2", Public("retail"), 2),
        *_suite("sources", SOURCES, [t10]),
        Case("spark", "retail 44", Public("retail"), ON_SPARK, 44, 19_836),
        Case("spark", "t10i4d100k 100", Public("t10i4d100k"), ON_SPARK, 100, 27_532),
        Case("spark", "cold retail 44", Public("retail"), ON_COLD_SPARK, 44, 19_836),
        *_suite("spark", ON_SPARK[:2], [(*t10[:2], (0.001,))]),
        *_suite("estimates", ESTIMATES, [(*t10[:2], (0.002,)), ("instacart", instacart, (0.002,))]),
        *_suite("algorithms", ALGORITHMS, [t15]),
    ]


def _classic(suite: str, contenders: tuple[Contender, ...]) -> list[Case]:
    return [
        Case(suite, f"{name} {count}", Public(name), contenders, count)
        for name, known in CLASSIC.items()
        for count in known
    ]


def _suite(suite: str, contenders: tuple[Contender, ...], sweeps: list[Sweep]) -> list[Case]:
    return [
        Case(suite, f"{name} {support * 100:g}%", dataset, contenders, support)
        for name, dataset, supports in sweeps
        for support in supports
    ]
