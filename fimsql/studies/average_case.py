"""The theory's table as a result, so that it goes wherever any other result can."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from fimsql import theory
from fimsql.engines.scratch import Scratch
from fimsql.options.theory import Model
from fimsql.output.study import Study

# The columns that fit a terminal, without and with a number of items.
_ALWAYS = frozenset({"min_count", "size", "success", "failure", "regions"})
ON_SCREEN = (
    _ALWAYS | {"log10_success", "log10_failure"},
    _ALWAYS | {"expected_itemsets", "work"},
)


def study_average_case(kept: Scratch, options: Mapping[str, Any]) -> Study:
    """Tabulate the model. `options` are the keywords of `Model`."""
    from fimsql.plots.theory import plot_theory  # It imports numpy, which mining does without.

    model, rows = Model.among(options), theory.table(**options)
    study = Study(
        kept,
        kept.create("theory", "output/values.sql", rows=rows),
        [("min_count", "ASC"), ("size", "ASC")],
        {"baskets": model.baskets, "probability": model.probability},
        draw=partial(plot_theory, **options),
        conclusion=_conclusion(model),
    )
    study.details = frozenset(rows[0]) - ON_SCREEN[bool(model.items)]
    if len(model.thresholds()) == 1:
        study.details |= {"min_count"}
    return study


def _conclusion(model: Model) -> str:
    thresholds = model.thresholds()
    if len(thresholds) > 1:
        return f"{len(thresholds)} thresholds from {thresholds[0]:,} to {thresholds[-1]:,}"
    level = theory.bad_level(model.baskets, model.probability, thresholds[0])
    if level is None:
        return "No level lies in region 4, where nearly every set is counted in vain"
    return (
        f"Level {level} is the bad level: it lies in region 4, where most sets are counted in vain"
    )
