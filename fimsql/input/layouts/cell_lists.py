"""Tell whether an item cell lists a whole basket, and what separates its items."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import UnclearInput
from fimsql.input.layouts.plan import BRACKETS, Plan
from fimsql.input.table import SourceTable
from fimsql.options.input import Input

SEPARATORS = ",;|"
# A list, a set, a tuple or an array, as a programming language prints it.
PRINTED_LIST = re.compile(
    r"""\[.*\]|\{.*\}|(set|frozenset|array|c)\(.*\)|\((['"].*|np\..*|[-\d.]+,.*)?\)"""
    r"|<\w+>\s*\[.*\]\s+Length: .*",
    re.DOTALL,
)
# Fewer cells than this with a separator may just be names that have one.
_SHARE_OF_CELLS = 0.3


def likely_separators(cells: Sequence[str]) -> list[str]:
    enough = _SHARE_OF_CELLS * len(cells)
    if sum(bool(PRINTED_LIST.fullmatch(cell)) for cell in cells) > enough:
        return [BRACKETS]
    return [each for each in SEPARATORS if sum(each in cell for cell in cells) > enough]


def pieces(cell: str) -> set[str]:
    """Return roughly the items that a cell would hold as a list."""
    return {piece.strip(" []{}()'\"") for piece in re.split(f"[{SEPARATORS}]", cell)} - {""}


def joined_items(cells: Sequence[str], separator: str) -> str | None:
    """Return a cell that seems to join several items, if there is one.

    Its parts are whole cells elsewhere; or lists are common, and an item has no fixed place.
    Names such as "Milk, whole" and "Milk, skimmed" show neither sign.
    """
    whole = set(cells)
    split = {
        cell: [part.strip() for part in cell.split(separator) if part.strip()]
        for cell in sorted(whole)
    }
    lists = {cell: parts for cell, parts in split.items() if len(parts) > 1}
    common = sum(separator in cell for cell in cells) > _SHARE_OF_CELLS * len(cells)
    firsts = {parts[0] for parts in split.values() if parts}
    for cell, parts in lists.items():
        if whole.issuperset(parts) or (common and not firsts.isdisjoint(parts[1:])):
            return cell
    return None


def has_several_cells(scratch: Scratch, table: Table, plan: Plan) -> bool:
    """Tell whether some basket has different cells in the item column, as in a long table."""
    return bool(scratch.rows("input/layouts/several_cells.sql", table=table, plan=plan))


def settle_cell_lists(
    scratch: Scratch, table: Table, source: SourceTable, plan: Plan, options: Input
) -> Plan:
    """Return the plan with its separator, once the loaded table can confirm it."""
    item = plan.items[0]
    if plan.layout not in ("long", "baskets") or len(plan.items) > 1 or not item.is_text:
        return plan
    cells = source.sample[item]
    separators = likely_separators(cells)
    if options.item_separator or options.layout == "long":
        in_brackets = separators == [BRACKETS] and options.item_separator in (",", " ")
        return replace(plan, separator=BRACKETS if in_brackets else options.item_separator)
    if plan.layout == "long" and not _are_surely_lists(cells):
        counts = Counter(piece for cell in set(cells) for piece in pieces(cell))
        if max(counts.values(), default=0) < 2:
            return plan
        separators = separators or [each for each in SEPARATORS if joined_items(cells, each)]
        if not separators or has_several_cells(scratch, table, plan):
            return plan
    separators = separators or [each for each in SEPARATORS if any(each in c for c in cells)]
    if not separators and not any(" " in cell for cell in cells):
        separators = [","]
    if len(separators) == 1:
        return replace(plan, layout="baskets", separator=separators[0])
    likeliest = sorted(separators or (" ", ","), key=lambda each: not joined_items(cells, each))
    raise UnclearInput(
        f"It is not plain what separates the items in {item.title!r}.",
        [(f"If {each!r} does", {"item_separator": each}) for each in likeliest],
    )


def _are_surely_lists(cells: Sequence[str]) -> bool:
    """`[x]` may be a name, but `['x']` and `[1, 2]` are lists."""
    sure = sum(
        bool(PRINTED_LIST.fullmatch(c) and re.search(r"""['",]|\d +\d|\n""", c)) for c in cells
    )
    return likely_separators(cells) == [BRACKETS] and sure > 0
