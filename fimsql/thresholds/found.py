"""What one attempt at a threshold gives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.levelwise import Constraint
from fimsql.options.requests import ItemsetRequest
from fimsql.prepare.dataset import Dataset


@dataclass(frozen=True)
class Found:
    """Itemsets or rules with a `group_id` column, in tables that `scratch` owns."""

    scratch: Scratch
    table: Table
    stats: dict[str, Any]
    # With itemsets, all that were mined; with rules, the frequent items and pairs.
    sets: Table


# Finds what a request asks for, at its threshold and under any further constraints.
Attempt = Callable[[Dataset, ItemsetRequest, Sequence[Constraint]], Found]
