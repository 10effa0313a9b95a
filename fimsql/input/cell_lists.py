"""Tell whether an item cell lists a whole basket, and what separates its items."""

import re
from collections import Counter
from dataclasses import replace

from fimsql.engines.scratch import Scratch, Table
from fimsql.input.advice import unclear
from fimsql.input.plan import BRACKETS, Plan
from fimsql.input.table import SAMPLE_ROWS, SourceTable
from fimsql.options.input import Input

_SEPARATORS = ",;|"
# Fewer cells than this with a separator are just names that have one.
_SHARE_OF_CELLS = 0.3


def likely_separators(cells: list[str]) -> list[str]:
    if sum(cell[:1] + cell[-1:] in ("[]", "{}") for cell in cells) > _SHARE_OF_CELLS * len(cells):
        return [BRACKETS]
    return [
        separator
        for separator in _SEPARATORS
        if sum(separator in cell for cell in cells) > _SHARE_OF_CELLS * len(cells)
    ]


def pieces(cell: str) -> set[str]:
    """Return roughly the items that a cell would hold as a list."""
    return {piece.strip(" []{}'\"") for piece in re.split(f"[{_SEPARATORS}]", cell)} - {""}


def _share_pieces(cells: list[str]) -> bool:
    counts = Counter(piece for cell in cells for piece in pieces(cell))
    return any(count > 1 for count in counts.values())


def settle_cell_lists(
    scratch: Scratch, table: Table, source: SourceTable, plan: Plan, options: Input
) -> Plan:
    """Return the plan with its separator, once the loaded table can confirm it."""
    item = plan.items[0]
    if plan.layout not in ("long", "baskets") or len(plan.items) > 1 or not item.is_text:
        return plan
    if options.item_separator or options.layout == "long":
        return replace(plan, separator=options.item_separator)
    head = scratch.rows("input/head.sql", table=table, columns=[item], rows=SAMPLE_ROWS)
    cells = [cell for [cell] in head if cell]
    separators = likely_separators(cells)
    if plan.layout == "long":
        # Where no piece comes again, or a basket has several rows, "Milk, whole" is one item.
        if not (separators and _share_pieces(cells)):
            return plan
        if scratch.rows("input/repeated_key.sql", table=table, key=plan.key):
            return plan
    elif not separators:
        separators = [each for each in _SEPARATORS if any(each in cell for cell in cells)]
    if len(separators) == 1:
        return replace(plan, layout="baskets", separator=separators[0])
    raise unclear(
        source,
        f"It is not plain what separates the items in {item.title!r}.",
        [(f"If {each!r} does", {"item_separator": each}) for each in separators or (" ", ",")],
    )
