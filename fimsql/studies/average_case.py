"""The theory's table as a result, so that it goes wherever any other result can."""

from functools import partial

from fimsql import theory
from fimsql.engines.scratch import Scratch
from fimsql.options.theory import Model
from fimsql.results.study import Study

# The columns that fit a terminal, without and with a number of items.
_ALWAYS = frozenset({"min_count", "size", "success", "failure", "regions"})
ON_SCREEN = (
    _ALWAYS | {"log10_success", "log10_failure"},
    _ALWAYS | {"expected_itemsets", "work"},
)


def study_average_case(kept: Scratch, model: Model) -> Study:
    from fimsql.plots.theory import draw_model  # These import numpy, which mining does without.
    from fimsql.theory.tabulate import rows_of

    rows = rows_of(model)
    shown = ON_SCREEN[bool(model.items)] - (
        {"min_count"} if len(model.thresholds()) == 1 else set()
    )
    return Study(
        kept,
        kept.create("results/values.sql", rows=rows),
        [("min_count", "ASC"), ("size", "ASC")],
        {"baskets": model.baskets, "probability": model.probability},
        rows[0].keys() - shown,
        draw=partial(draw_model, model),
        conclusion=_conclusion(model),
    )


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
