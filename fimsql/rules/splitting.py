"""Split each itemset into the rules that pass the filters, and measure them.

These steps serve the engine and a standalone query alike.
"""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from fimsql.engines.scratch import Table
from fimsql.options.patterns import Pattern
from fimsql.options.requests import Wanted
from fimsql.options.rules import STANDARD_MEASURES
from fimsql.rules.keys import Keyed


class Steps(Protocol):
    """A `Scratch`, which runs each template, or a standalone `Query`, which collects them."""

    def create(self, template: str, /, **values: Any) -> Table: ...

    def view(self, template: str, /, **values: Any) -> Table: ...

    def accumulate(self, table: Table | None, template: str, /, **values: Any) -> Table: ...


def split(
    steps: Steps,
    keyed: Keyed,
    request: Wanted,
    seeds: Table,
    admit: Callable[[int, Table, dict[str, Any], Table | None], bool] = lambda *_: True,
) -> Table:
    """Grow consequents one item at a time, and return the rules as keys and counts.

    `admit` gets each size before its rules are stored, and may end the growth or raise.
    """
    rules, counts, shorter = request.rules, None, seeds
    assert rules
    longest = rules.longest_consequent(keyed.longest)
    for size in range(1, longest + 1):
        passing = one_item_on(steps, keyed, request, shorter, size)
        if not admit(size, shorter, passing, counts):
            break
        counts = steps.accumulate(counts, "rules/counts.sql", **passing)
        if size < longest:
            shorter = steps.create("rules/splits.sql", last=False, **passing)
    assert counts
    return counts


def one_item_on(
    steps: Steps, keyed: Keyed, request: Wanted, shorter: Table, size: int
) -> dict[str, Any]:
    """Return the values for the templates that make the splits with a consequent of this size."""
    values: dict[str, Any] = {"keyed": keyed.table, "rules": request.rules, "shorter": shorter}
    values["consequent_size"] = size
    return {"splits": steps.view("rules/splits.sql", last=True, **values), **values}


def measure(
    steps: Steps,
    kept: Steps,
    keyed: Keyed,
    request: Wanted,
    counts: Table,
    best_shorter: Callable[[], Table],
    p_limits: Mapping[int, object],
    huge: bool,
) -> Table:
    """Return the rules with their items and measures. With `huge`, N squared passes 2^63."""
    rules, measures = request.rules, request.measures
    assert rules
    return kept.create(
        "rules/rules.sql",
        counts=counts,
        keyed=keyed.table,
        huge=huge,
        longest_consequent=rules.longest_consequent(keyed.longest),
        standard=STANDARD_MEASURES,
        further=measures,
        best_shorter=(rules.non_redundant or "improvement" in measures) and best_shorter(),
        non_redundant=rules.non_redundant,
        fisher="fisher_p" in measures and steps.create("rules/fisher.sql", counts=counts),
        one_fewer="evidence" in measures
        and steps.create("rules/one_item_fewer.sql", counts=counts, keyed=keyed.table),
        p_limits=p_limits,
        patterns=[item for item in rules.antecedent if isinstance(item, Pattern)],
    )
