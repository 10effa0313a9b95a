"""Tell whether a row of a text file names the columns."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from fimsql.input import names
from fimsql.input.files.sniffing import Row
from fimsql.input.layouts.cell_lists import likely_separators, pieces
from fimsql.options.input import Input

# How far down a header may lie.
TITLE_ROWS = 30
# With fewer rows, a value that never comes again says nothing.
ENOUGH_ROWS = 20
_MOST = 0.9


def find_known_header(rows: Sequence[Row], options: Input) -> int | None:
    """Return the position of a row with the columns that were named, or with customary ones."""
    named = {
        names.fold(name)
        for name in options.named_columns()
        if not name.isdecimal() and name != options.file_column
    }
    for at, row in enumerate(rows[:TITLE_ROWS]):
        if (named and named <= set(map(names.fold, row.cells))) or names.result_columns(row.cells):
            return at
    for at, row in enumerate(rows[:TITLE_ROWS]):
        has_item = any(map(names.names_item, row.cells))
        if (
            (has_item and any(map(names.names_identifier, row.cells)))
            or (has_item and at == 0 and len(row.cells) == 1)
            or _numbers_items(row, rows[at + 1 :])
        ) and not recurs(row, rows[at + 1 :]):
            return None if any_recurs(rows[:at], rows[at:]) else at
    return 0 if rows[1:] and _numbers_columns(rows[0], rows[1:]) else None


def is_header(first: Row, rest: Sequence[Row]) -> bool | None:
    """Tell whether a row stands out from the columns below it. None means that nothing tells."""
    if is_one_hot(rest):
        # Over columns of digits, X and Y are names.
        over_digits = all(names.is_number(cell) for row in rest for cell in row.cells[1:] if cell)
        in_letters = all(map(str.isalpha, first.cells[1:])) and bool(first.cells[1:])
        return not names.are_flags(first.cells[1:]) or (over_digits and in_letters)
    if first.width == 1 and likely_separators([row.cells[0] for row in rest]):
        return pieces(first.cells[0]).isdisjoint(set().union(*map(pieces, cells_of(rest))))
    rest = [row for row in rest if row.cells != first.cells] or rest
    columns = [
        (cell, values)
        for at, cell in enumerate(first.cells)
        if cell and (values := [row.cells[at] for row in rest if any(row.cells[at : at + 1])])
    ]
    votes = {_is_title(*column) for column in columns}
    if True in votes or False in votes:
        return True in votes
    # Weaker signs: a value that a settled column never has, or another use of capitals.
    for cell, values in columns:
        seen_once = sum(count == 1 for count in Counter(values).values())
        if len(values) > ENOUGH_ROWS and seen_once <= len(values) / 50:
            return True
        if cell.islower() not in {value.islower() for value in values}:
            return True
    return None


def comment_is_header(comment: Row, rows: Sequence[Row], options: Input) -> bool:
    """NumPy writes its header as a comment."""
    if find_known_header([comment, *rows], options) == 0:
        return True
    return is_one_hot(rows) and names.are_flags(rows[0].cells) and comment.width == rows[0].width


def may_name_items(first: Row, rest: Sequence[Row], layout: str | None) -> bool:
    """Where columns name the items, a first row is a header unless it is plainly data."""
    if layout not in ("onehot", "categorical") or names.are_flags(first.cells[1:]):
        return False
    if layout == "categorical" and any(map(names.is_number, first.cells)):
        return False
    return not any(a == b for row in rest for a, b in zip(first.cells, row.cells, strict=False))


def first_full_row(rows: Sequence[Row]) -> int:
    """Skip titles and notes, which fill fewer cells than a header does."""
    usual = Counter(len(row.cells) for row in rows[:TITLE_ROWS][::-1]).most_common(1)[0][0]
    for at, row in enumerate(rows[:TITLE_ROWS]):
        if len(row.cells) >= usual and len(row.filled) >= max(usual - 1, min(usual, 2)):
            return at - 1 if at and lacks_row_names(rows[at - 1], rows[at:]) else at
    return 0


def lacks_row_names(header: Row, body: Sequence[Row]) -> bool:
    """R writes no cell in the header above its row names."""
    labels = {row.cells[0] for row in body}
    wider = all(row.width == header.width + 1 for row in body)
    fills_last = any(len(row.cells) > header.width for row in body)
    return header.width > 1 and wider and fills_last and len(labels) == len(body) > 1


def is_one_hot(rows: Sequence[Row]) -> bool:
    flags = names.are_flags(cell for row in rows for cell in row.cells[1:])
    return flags and any(row.cells[1:] for row in rows)


def cells_of(rows: Iterable[Row]) -> set[str]:
    return {cell for row in rows for cell in row.filled}


def recurs(row: Row, others: Sequence[Row]) -> bool:
    """Tell whether a row's values come again, other than in a copy of the row."""
    return any_recurs([row], [other for other in others if other.cells != row.cells])


def any_recurs(rows: Sequence[Row], others: Sequence[Row]) -> bool:
    return not cells_of(rows).isdisjoint(cells_of(others))


def _is_title(cell: str, values: list[str]) -> bool | None:
    if cell in values:
        return False
    if names.names_column(cell):
        return True
    if sum(map(names.has_digit, values)) >= _MOST * len(values):
        return _shape(cell) not in set(map(_shape, values)) and not cell[0].isdigit()
    return False if len(cell) == 1 and {len(value) for value in values} == {1} else None


def _shape(cell: str) -> str:
    """Write each run of digits and letters as 9, if it holds a digit."""
    return re.sub(r"[^\W_]*\d[^\W_]*", "9", cell)


def _numbers_items(row: Row, below: Sequence[Row]) -> bool:
    """Tell `item1,item2` as a header from a basket of items that are named that way."""
    is_numbered = names.names_numbered_item
    return sum(map(is_numbered, row.cells)) > 1 and not any(map(is_numbered, cells_of(below)))


def _numbers_columns(row: Row, below: Sequence[Row]) -> bool:
    """Tell what pandas and R call columns that have no names: 0,1,2 and V1,V2,V3."""
    count = len(row.filled)
    by_r = row.filled == [f"V{number + 1}" for number in range(count)]
    by_pandas = row.filled == list(map(str, range(count)))
    has_words = not all(other.cells[-1].isdecimal() for other in below)
    return count > 1 and ((by_r and not recurs(row, below)) or (by_pandas and has_words))
