"""The categorical layout, in which a cell is the item `column=value` and numbers go in ranges."""

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import spell
from fimsql.input.layouts.plan import Plan
from fimsql.input.names import listing
from fimsql.input.numbers import number_styles
from fimsql.input.table import SourceTable
from fimsql.notices import log
from fimsql.options.input import Input

# A numeric column with no more values than this is a code or a rating, and is not cut.
_FEW_NUMBERS = 10
# A few words such as NA do not make a column text. They stay items of their own.
_FEW_WORDS = 3


def categorical_rows(
    scratch: Scratch,
    table: Table,
    source: SourceTable,
    plan: Plan,
    options: Input,
    known_items: Table | None,
) -> Table:
    """With `known_items` from an earlier run, numbers go in the ranges that those have."""
    scratch.engine.require("categorical", "The categorical layout")
    values = {
        "plan": plan,
        "names": plan.item_names(source),
        "untrimmed": plan.is_wide and source.padded,
    }
    cells = scratch.create("input/layouts/categorical_cells.sql", table=table, **values)
    counted = scratch.create("input/layouts/categorical_counts.sql", cells=cells)
    few_numbers = 0 if known_items else max(options.bins, _FEW_NUMBERS)
    marks = {
        style.title: style.mark(source, options)
        for style in (number_styles(scratch, counted) if options.bins or known_items else ())
        if style.numbers > few_numbers and style.words <= _FEW_WORDS
    }
    ranges = None
    if marks:
        numbers = scratch.view(
            "input/layouts/categorical_numbers.sql", counted=counted, marks=marks
        )
        ranges = scratch.create(
            f"input/layouts/{'known' if known_items else 'categorical'}_ranges.sql",
            numbers=numbers,
            items=known_items,
            bins=options.bins,
            few_numbers=few_numbers,
        )
        cut = listing(
            [title for [title] in scratch.rows("input/layouts/cut_columns.sql", ranges=ranges)]
        )
        if cut and known_items:
            log.info("Put %s in the ranges that the rules have.", cut)
        elif cut:
            log.info("Cut %s into up to %d ranges each; see %s.", cut, options.bins, spell("bins"))
    rows = scratch.create("input/layouts/categorical.sql", cells=cells, ranges=ranges)
    scratch.drop(cells, counted)
    return rows
