"""What the first rows of a table show about its columns."""

from collections.abc import Sequence
from itertools import groupby

from fimsql.input import names
from fimsql.input.table import Column, SourceTable


def comes_in_runs(values: Sequence[str]) -> bool:
    """Tell whether equal values stand together, and some repeat, as the ids of a long table do."""
    return len(list(groupby(values))) == len(set(values)) < len(values)


def is_distinct(source: SourceTable, column: Column) -> bool:
    return len(set(source.sample[column])) == len(source.sample[column])


def is_day(source: SourceTable, column: Column) -> bool:
    values = source.sample[column][:50]
    by_name = names.names_day(column.title) and bool(values)
    return not column.is_list and (by_name or names.are_dates(values))


def are_numbers(source: SourceTable, column: Column) -> bool:
    return all(
        names.is_number(value) or names.are_flags([value]) for value in source.sample[column]
    )


def are_padded_baskets(source: SourceTable, columns: Sequence[Column]) -> bool:
    """Tell whether rows fill these columns from the left, each with different items that move."""
    wanted = set(columns)
    places = [at for at, column in enumerate(source.columns) if column in wanted]
    rows = [[row[at] for at in places] for row in source.rows]
    filled = [[cell for cell in row if cell is not None] for row in rows]
    packed = all(row[: len(cells)] == cells for row, cells in zip(rows, filled, strict=True))
    without_repeats = sum(len(set(cells)) == len(cells) for cells in filled) >= 0.8 * len(rows)
    firsts = {cells[0] for cells in filled if cells}
    moving = any(cell in firsts for cells in filled for cell in cells[1:])
    return packed and without_repeats and moving
