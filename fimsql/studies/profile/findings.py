"""What either kind of profile hands back, before it becomes a Study."""

from dataclasses import dataclass, field
from typing import Any

Row = dict[str, Any]


@dataclass(frozen=True)
class Findings:
    rows: list[Row]
    stats: dict[str, Any]
    remarks: list[str]
    conclusion: str
    # Rows like the others at many more thresholds, where a plot can use them.
    curves: list[Row] = field(default_factory=list)
