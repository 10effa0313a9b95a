"""The model as rows: one for each threshold and level."""

import math
from collections.abc import Iterator
from typing import Any

from fimsql.errors import OptionError, spell
from fimsql.options.declare import takes
from fimsql.options.theory import Model
from fimsql.theory.exact import log_outcomes
from fimsql.theory.level import Level
from fimsql.theory.logarithms import log_add, to_log10, to_value
from fimsql.theory.regions import BAD_LEVEL, regions_of, turning_level
from fimsql.theory.work import log_possible_itemsets

MOST_ROWS = 100_000


@takes(Model)
def table(model: Model) -> list[dict[str, Any]]:
    """Return a row for each threshold and level."""
    return rows_of(model)


def rows_of(model: Model) -> list[dict[str, Any]]:
    low, high = model.span()
    thresholds = min(model.sweep, high - low + 1) if model.sweep else len(model.min_count)
    levels = last_level(model)
    if thresholds * levels > MOST_ROWS:
        raise OptionError(
            f"The table would have {thresholds * levels:,} rows, and may have {MOST_ROWS:,}. "
            f"Ask for fewer thresholds, or give a {spell('max_length')} below {levels:,}."
        )
    return [row for min_count in model.thresholds() for row in _rows(model, min_count, levels)]


def last_level(model: Model) -> int:
    """Return the last level to show. No itemset is longer than the number of items."""
    lowest, _ = model.span()
    last = model.max_length or turning_level(model.baskets, model.probability, lowest) + 2
    return min(last, model.items or last)


def _rows(model: Model, min_count: int, levels: int) -> Iterator[dict[str, Any]]:
    log_work = -math.inf
    for size in range(1, levels + 1):
        level = Level(model.baskets, model.probability, min_count, size)
        success, failure, candidate = log_outcomes(level)
        logs = {"success": success, "failure": failure, "candidate": candidate}
        if model.items:
            possible = log_possible_itemsets(model.items, size)
            log_work = log_add(log_work, possible + candidate)
            logs |= {
                "expected_itemsets": possible + success,
                "expected_failures": possible + failure,
                "expected_candidates": possible + candidate,
                "work": log_work,
            }
        regions = regions_of(level)
        yield {
            "min_count": min_count,
            "size": size,
            **{name: to_value(log) for name, log in logs.items()},
            "regions": regions,
            "bad_level": BAD_LEVEL in regions,
            **{f"log10_{name}": to_log10(log) for name, log in logs.items()},
        }
