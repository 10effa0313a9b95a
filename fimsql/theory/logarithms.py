"""Arithmetic on natural logarithms, where -inf stands for zero."""

import math
import sys
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]

_LOG_LARGEST = math.log(sys.float_info.max)


def to_value(logarithm: float) -> float:
    """Undo a logarithm. What a double cannot hold becomes 0 or infinity."""
    return math.exp(logarithm) if logarithm < _LOG_LARGEST else math.inf


def to_log10(logarithm: float) -> float:
    # Adding zero turns -0.0 into 0.0.
    return logarithm / math.log(10) + 0.0


def log_of(value: float) -> float:
    return math.log(value) if value > 0 else -math.inf


def log_add(first: float, second: float) -> float:
    return float(np.logaddexp(first, second))


def log_sum(logarithms: Floats) -> Any:
    """Add along the last axis. SciPy's logsumexp costs ten times as much on small arrays."""
    largest = np.maximum(logarithms.max(axis=-1, keepdims=True), -sys.float_info.max)
    with np.errstate(divide="ignore"):
        return np.log(np.exp(logarithms - largest).sum(axis=-1)) + largest[..., 0]


def log_complements(log_chances: ArrayLike) -> Floats:
    """Return ln(1 - x) for each ln x, accurately at both ends. An x above 1 counts as 1."""
    logs: Floats = np.minimum(np.asarray(log_chances, dtype=float), 0.0)
    with np.errstate(divide="ignore"):
        near_one, near_zero = np.log(-np.expm1(logs)), np.log1p(-np.exp(logs))
    return np.asarray(np.where(logs > -math.log(2), near_one, near_zero))


def log_complement(log_chance: float) -> float:
    return float(log_complements(log_chance))


def log_subtract(first: float, second: float) -> float:
    """Return the logarithm of the difference, or of zero if that is negative."""
    return first + log_complement(second - first) if second < first else -math.inf


def log_falling_factorials(top: int, most: int) -> Floats:
    """Return ln(top (top - 1) ... (top - t + 1)) for t = 0 to `most`, which is at most `top`."""
    # Differences of log-gamma would cancel when top is in the billions.
    return np.concatenate([[0.0], np.cumsum(np.log(float(top) - np.arange(most)))])


def log_combinations(top: int, most: int) -> Floats:
    """Return ln binom(top, t) for t = 0 to `most`, which is at most `top`."""
    log_factorials: Floats = np.cumsum(np.log(np.arange(most + 1.0).clip(1)))
    return log_falling_factorials(top, most) - log_factorials
