"""What the input stage hands to the miner."""

from dataclasses import dataclass, field
from pathlib import Path

from fimsql.engines.scratch import Table


@dataclass
class BasketRows:
    """A table or view with the columns `basket` and `item`, in any order and with any repeats.

    A NULL item keeps its basket in N. A NULL basket is dropped and reported by the miner.
    The miner scans it a few times, so it is a view only where a scan is cheap and repeatable.
    """

    table: Table
    layout: str = "long"
    # The local files that were read; an output may never replace one.
    files: list[Path] = field(default_factory=list)
    # What was left out while reading, as {reason: rows}.
    dropped: dict[str, int] = field(default_factory=dict)
    # The source's names for the further columns `carried_1`, `carried_2` and so on.
    carried: list[str] = field(default_factory=list)
    # Whether numbers in carried text are written as 1,5.
    decimal_comma: bool = False
