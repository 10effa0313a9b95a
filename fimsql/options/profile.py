"""Which thresholds `profile` shows besides its own."""

from collections.abc import Collection
from numbers import Integral
from typing import Any

from fimsql.options.declare import Option, Options, option
from fimsql.options.parsers import repeated, share, whole_number


def _count_or_share(name: str, value: Any) -> int | float:
    is_count = isinstance(value, Integral) or (isinstance(value, str) and value.isdecimal())
    threshold: int | float = (whole_number(1) if is_count else share(advice=name))(name, value)
    return threshold


class Ladder(Options):
    title = "Thresholds"

    at: Option[float | str | Collection[float | str] | None, tuple[int | float, ...]] = option(
        (),
        repeated(_count_or_share),
        "COUNT|SHARE",
        "Add a threshold to the ladder: a count such as 50, or a share such as 0.5%. Repeatable.",
    )
