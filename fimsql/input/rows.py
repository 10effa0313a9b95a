"""What the input stage hands to the miner."""

from dataclasses import dataclass, field

from fimsql.engines.scratch import Table


@dataclass
class BasketRows:
    """A table or view with the columns `basket` and `item`, in any order and with any repeats.

    A NULL item keeps its basket in N. A NULL basket is dropped and reported by the miner.
    The miner scans it a few times, so it is a view only where a scan is cheap and repeatable.
    """

    table: Table
    # What was left out while reading, as {reason: rows}.
    dropped: dict[str, int] = field(default_factory=dict)
    # The further columns are `carried_1`, `carried_2` and so on. First come those that make
    # groups, whose titles are here; then the factors of the value, each with its decimal mark.
    by: list[str] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    # If a column of the source names the items: (item, other) for each item and its name.
    labels: Table | None = None
    # Whether items are `column=value`, so that those of one column cannot meet.
    are_attributes: bool = False
