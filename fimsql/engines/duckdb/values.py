"""Give Python's values one SQL type that keeps them all apart."""

from collections.abc import Callable, Collection
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

_DECIMAL_DIGITS = 38


def is_missing(value: Any) -> bool:
    """Recognise None, and the NaN, NA and NaT with which pandas fills its gaps."""
    if isinstance(value, str | int):
        return False
    is_nan = isinstance(value, Real | Decimal) and value != value
    return value is None or is_nan or type(value).__name__ in ("NAType", "NaTType")


def common_type(values: Collection[Any]) -> tuple[str, Callable[[Any], Any]]:
    """Return the SQL type that holds every value exactly, and how to write a value for JSON."""
    types = set(map(type, values))
    if types and all(issubclass(each, Integral) for each in types):
        lowest, highest = int(min(values)), int(max(values))
        if lowest >= -(2**63) and highest < 2**63:
            return "BIGINT", int
    elif types == {Decimal} and all(value.is_finite() for value in values):
        scale = max(0, *(-value.as_tuple().exponent for value in values))
        if scale + max(1, *(value.adjusted() + 1 for value in values)) <= _DECIMAL_DIGITS:
            return f"DECIMAL({_DECIMAL_DIGITS}, {scale})", "{:f}".format
    elif types and all(isinstance(value, Real) and float(value) == value for value in values):
        return "DOUBLE", float
    return "VARCHAR", _as_text


def _as_text(value: Any) -> str:
    """pandas makes floats of whole numbers, so 7.0 is written 7."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
