"""What passes between the benchmark and the process that does one run."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from benchmarks.digest import Digest


@dataclass(frozen=True)
class Job:
    tool: str
    keywords: dict[str, Any]
    path: str
    min_support: float
    min_count: int
    time_limit: float | None

    def support_among(self, baskets: int) -> float:
        """Return a support that gives `min_count` however a peer rounds it."""
        return (self.min_count - 0.5) / baskets


@dataclass(frozen=True)
class Run:
    """The timed work, and how to digest what it returns."""

    work: Callable[[], Any]
    digest: Callable[[Any], Digest | None]


@dataclass(frozen=True)
class Measurement:
    seconds: float
    peak_bytes: float
    # None for work that mines nothing.
    digest: Digest | None


class TooLargeError(Exception):
    """The tool cannot hold this input."""
