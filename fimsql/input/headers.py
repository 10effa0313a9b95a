"""Tell whether a text file is a table or a list of baskets, and where its data starts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from fimsql.errors import InputError, spell
from fimsql.input import names
from fimsql.input.cell_lists import likely_separators, pieces
from fimsql.input.sniffing import Head, Row
from fimsql.options.input import Input

# How far down a header may lie.
_TITLE_ROWS = 30
# A few odd rows make a table malformed; they do not make it a list of baskets.
_MOST = 0.9
# With fewer rows, a value that never comes again says nothing.
_ENOUGH_ROWS = 20


@dataclass(frozen=True)
class Structure:
    is_table: bool
    header: Row | None
    body: list[Row]
    # The rows above the header or, without one, above the body.
    titles: list[Row]

    @property
    def skip(self) -> int:
        """How many rows of the file come before the data."""
        last = self.header or (self.titles[-1] if self.titles else None)
        return last.above + 1 if last else self.body[0].above if self.body else 0


def find_structure(head: Head, options: Input) -> Structure:
    rows = head.rows
    needs_columns = bool(options.named_columns()) or options.layout not in (None, "baskets")
    if options.header_line:
        at = next((i for i, row in enumerate(rows) if row.above + 1 == options.header_line), None)
        if at is None:
            raise InputError(
                f"{head.file.label} has no header at {spell('header_line', options.header_line)}."
            )
    elif options.header_line is None:
        at = find_known_header(rows, options)
    else:
        at = None
    if at is not None:
        header, body = rows[at], rows[at + 1 :]
        # `item1,item2` or `items` above lines of any length only labels them.
        labels_lines = all(map(names.names_numbered_item, header.cells)) or (
            len(header.cells) == 1 and any(len(row.cells) > 1 for row in body)
        )
        return Structure(bool(options.basket) or not labels_lines, header, body, rows[:at])
    if not needs_columns and (_said_to_be_lines(head, options) or _look_like_baskets(rows)):
        return _lines(rows, options)
    if options.header_line == 0:
        return Structure(True, None, rows, [])
    at = _first_full_row(rows)
    if _looks_like_data(rows[at], rows[at + 1 :]):
        # With no header, a short first row is more likely data than a title.
        at = at if all(" " in row.cells[0] for row in rows[:at]) else 0
        return Structure(True, None, rows[at:], rows[:at])
    return Structure(True, rows[at], rows[at + 1 :], rows[:at])


def find_known_header(rows: Sequence[Row], options: Input) -> int | None:
    """Return the position of a row with the columns that were named, or with customary ones."""
    named = {names.fold(name) for name in options.named_columns() if not name.isdecimal()}
    for at, row in enumerate(rows[:_TITLE_ROWS]):
        if (named and named <= set(map(names.fold, row.cells))) or names.result_columns(row.cells):
            return at
    for at, row in enumerate(rows[:_TITLE_ROWS]):
        has_item = any(map(names.names_item, row.cells))
        if (
            (has_item and any(map(names.names_identifier, row.cells)))
            or (has_item and at == 0 and len(row.cells) == 1)
            or _numbers_columns(row, rows[at + 1 :])
        ) and not _recurs(row, rows[at + 1 :]):
            return None if _any_recurs(rows[:at], rows[at:]) else at
    return None


def _numbers_columns(row: Row, below: Sequence[Row]) -> bool:
    """Tell `item1,item2` as a header from a basket of items that are named that way."""
    is_numbered = names.names_numbered_item
    return sum(map(is_numbered, row.cells)) > 1 and not any(map(is_numbered, _cells(below)))


def _said_to_be_lines(head: Head, options: Input) -> bool:
    """Tell whether the options or the suffix ask for baskets, and no column holds them instead."""
    pairs = all(len(row.cells) == 2 for row in head.rows)
    if head.file.suffix == ".dat" or (head.delimiter == " " and not (options.delimiter or pairs)):
        return True
    if not (options.layout or options.item_separator):
        return False
    first, *rest = head.rows
    if first.width == 1 or any(row.width != first.width for row in rest):
        return True
    has_header = any(map(names.names_identifier, first.cells)) and not _recurs(first, rest)
    has_cells = options.item_separator not in (None, head.delimiter)
    holds_lists = first.width == 2 and likely_separators([row.cells[-1] for row in rest])
    return not (has_header or has_cells or holds_lists)


def _lines(rows: list[Row], options: Input) -> Structure:
    """Read every row as a basket, but for comments, pandas' column numbers or a title on top."""
    comments = list(takewhile(lambda row: row.cells[0].startswith("# "), rows))
    if options.header_line is None and comments:
        return Structure(False, None, rows[len(comments) :], comments)
    if options.header_line is None and len(rows) > _ENOUGH_ROWS:
        first = rows[0]
        numbered = first.cells == list(map(str, range(len(first.cells))))
        if numbered and not any(cell.isdecimal() for cell in _cells(rows[1:])):
            return Structure(False, first, rows[1:], [])
        gaps = [at for at in range(1, len(rows)) if rows[at].above > rows[at - 1].above + 1]
        if gaps and gaps[-1] <= 5:
            titles, body = rows[: gaps[-1]], rows[gaps[-1] :]
            if " " in first.cells[0] and not _any_recurs(titles, body):
                return Structure(False, None, body, titles)
    return Structure(False, None, rows, [])


def _look_like_baskets(rows: list[Row]) -> bool:
    """Baskets differ in length, leave no gaps, and have an item now first and now later."""
    if len(rows) == 1:
        return True
    start = _first_full_row(rows)
    if len(rows) - start > _ENOUGH_ROWS and is_one_hot(rows[start + 1 :]):
        return False
    if is_one_hot(rows[1:]) and not _recurs(rows[0], rows[1:]):
        return False
    lengths = {len(row.cells) for row in rows}
    if len(lengths) == 1 or sum(all(row.cells) for row in rows) < _MOST * len(rows):
        return False
    items_move = bool({row.cells[0] for row in rows} & {c for row in rows for c in row.cells[1:]})
    below = rows[start + 1 :] if len(rows) - start > _ENOUGH_ROWS else rows
    width, alike = Counter(row.width for row in below).most_common(1)[0]
    if alike < _MOST * len(below):
        return items_move or len(rows) <= _ENOUGH_ROWS or _any_recurs(rows[:1], rows[1:])
    # Equal widths: a table, or baskets that a spreadsheet padded with empty cells.
    if len({len(row.cells) for row in below}) == 1:
        return False
    has_single = width > 2 and any(len(row.cells) == 1 for row in below)
    has_header = not _recurs(rows[start], rows[:start] + rows[start + 1 :])
    return not has_header and (items_move or (has_single and len(rows) <= _ENOUGH_ROWS))


def is_one_hot(rows: Sequence[Row]) -> bool:
    return names.are_flags(cell for row in rows for cell in row.cells[1:]) and any(
        row.cells[1:] for row in rows
    )


def _first_full_row(rows: Sequence[Row]) -> int:
    """Skip titles and notes, which fill fewer cells than a header does."""
    usual = Counter(len(row.cells) for row in rows[:_TITLE_ROWS][::-1]).most_common(1)[0][0]
    for at, row in enumerate(rows[:_TITLE_ROWS]):
        if len(row.cells) >= usual and len(row.filled) >= max(usual - 1, min(usual, 2)):
            # R's header has no cell above the row names.
            short_header = at > 0 and len(rows[at - 1].cells) == usual - 1 > 1
            return at - 1 if short_header and is_one_hot(rows[at:]) else at
    return 0


def _looks_like_data(first: Row, rest: Sequence[Row]) -> bool:
    """A header's cells stand out from their columns: they neither come again nor look like ids."""
    if is_one_hot(rest) and not names.are_flags(first.cells[1:]):
        return False
    if first.width == 1 and likely_separators([row.cells[0] for row in rest]):
        return not pieces(first.cells[0]).isdisjoint(set().union(*map(pieces, _cells(rest))))
    votes = []
    for position, cell in enumerate(first.cells):
        column = [row.cells[position] for row in rest if position < len(row.cells)]
        if cell and column and all(_has_digit(value) for value in column if value):
            votes.append(_has_digit(cell))
        elif cell and cell in column:
            votes.append(True)
    return bool(votes) and all(votes)


def _has_digit(cell: str) -> bool:
    return any(map(str.isdigit, cell))


def _cells(rows: Iterable[Row]) -> set[str]:
    return {cell for row in rows for cell in row.filled}


def _recurs(row: Row, others: Sequence[Row]) -> bool:
    """Tell whether a row's values come again, other than in a copy of the row."""
    return _any_recurs([row], [other for other in others if other.cells != row.cells])


def _any_recurs(rows: Sequence[Row], others: Sequence[Row]) -> bool:
    return not _cells(rows).isdisjoint(_cells(others))
