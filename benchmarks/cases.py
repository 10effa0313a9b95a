"""What the benchmark runs, as data. To add a case or a suite, add a line to `all_cases`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from benchmarks.datasets import Dataset, LongTail, Public, Quest, Resampled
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
MINERS_ON_TEXT = tuple(replace(miner, form="text.parquet") for miner in MINERS)
SOURCES = (
    Contender("Parquet", "fimsql"),
    Contender("text Parquet", "fimsql", form="text.parquet"),
    Contender("CSV", "fimsql", form="csv"),
    Contender("DuckDB reading the CSV", "duckdb", form="csv"),
    Contender("pandas", "fimsql", {"frame": "pandas"}),
    Contender("Polars", "fimsql", {"frame": "polars"}),
    Contender("Arrow", "fimsql", {"frame": "arrow"}),
)
ALGORITHMS = (
    Contender("auto", "fimsql"),
    *(Contender(name, "fimsql", {"algorithm": name}) for name in ("apriori", "dhp")),
    *(Contender(name, "fimsql", {"algorithm": name}, exact=False) for name in ("ds", "sh")),
)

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
    large: list[Sweep] = [
        t10,
        ("t20i6", Quest(baskets, 20, 6), (0.01, 0.0025)),
        ("long-tail", LongTail(Quest(baskets, 5, 4, items=50_000, patterns=5000)), (0.001, 0.0002)),
        ("retail", Resampled(Public("retail"), baskets, keep=0.8), (0.001, 0.0002)),
        ("connect", Resampled(Public("connect"), baskets, keep=0.9), (0.6,)),
    ]
    return [
        *(
            Case("classic", f"{name} {count}", Public(name), MINERS, count, itemsets)
            for name, known in CLASSIC.items()
            for count, itemsets in known.items()
        ),
        *_suite("large", MINERS, large),
        *_suite("text", MINERS_ON_TEXT, large),
        *_suite("sources", SOURCES, [t10]),
        *_suite("algorithms", ALGORITHMS, [t15]),
    ]


def _suite(suite: str, contenders: tuple[Contender, ...], sweeps: list[Sweep]) -> list[Case]:
    return [
        Case(suite, f"{name} {support * 100:g}%", dataset, contenders, support)
        for name, dataset, supports in sweeps
        for support in supports
    ]
