"""Which thresholds `profile` shows besides its own."""

from dataclasses import dataclass
from numbers import Integral
from typing import Any

from fimsql.options.declare import Options, option, repeated, share, whole_number


def _count_or_share(name: str, value: Any) -> int | float:
    is_count = isinstance(value, Integral) or (isinstance(value, str) and value.isdecimal())
    threshold: int | float = (whole_number(1) if is_count else share(advice=name))(name, value)
    return threshold


@dataclass
class Ladder(Options):
    title = "Thresholds"

    at: tuple[int | float, ...] = option(
        (),
        repeated(_count_or_share),
        "COUNT|SHARE",
        "Add a threshold to the ladder: a count such as 50, or a share such as 0.5%. Repeatable.",
    )
