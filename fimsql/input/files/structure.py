"""Tell whether a text file is a table or has one basket a line, and where its data starts."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from fimsql.errors import InputError, spell
from fimsql.input import names
from fimsql.input.files.headers import (
    ENOUGH_ROWS,
    any_recurs,
    comment_is_header,
    find_known_header,
    first_full_row,
    is_header,
    is_one_hot,
    may_name_items,
    recurs,
)
from fimsql.input.files.sniffing import Row, Sample
from fimsql.input.layouts.cell_lists import likely_separators
from fimsql.input.layouts.plan import BRACKETS
from fimsql.options.input import Input

# A few odd rows make a table malformed; they do not make it a list of baskets.
_MOST = 0.9
_RULE = re.compile("-{2,}")
# The second and third line of an Orange table. A type may also be a list of values.
_ORANGE_TYPE = re.compile(r"d|c|s|t|discrete|continuous|string|text|time|.* .*|")
_ORANGE_ROLE = re.compile(r"((class|meta|ignore|weight|[cmiw]|\S+=\S*)( |$))*")


@dataclass(frozen=True)
class Structure:
    is_table: bool
    header: Row | None
    body: list[Row]
    # The rows above the header or, without one, above the body.
    titles: list[Row] = field(default_factory=list)
    # Outside a table: how many cells at the start of a line are columns, and not items.
    leading: int = 0
    # "known" if the options or the names told the header, else "likely" or "unsure".
    certainty: str = "known"
    # The lines below the header that describe the columns.
    type_lines: int = 0
    # Whether it starts with comments, so that there may be more below.
    has_comments: bool = False

    @property
    def skipped(self) -> tuple[int, int]:
        """How many rows of the file come before the data, and how many lines."""
        if last := self.header or (self.titles[-1] if self.titles else None):
            return last.above + 1 + self.type_lines, last.lines_through + self.type_lines
        return (self.body[0].above,) * 2 if self.body else (0, 0)


def find_structure(sample: Sample, options: Input) -> Structure:
    rows = sample.rows
    if options.header_line:
        at = next((i for i, row in enumerate(rows) if row.above + 1 == options.header_line), None)
        if at is None:
            raise InputError(
                f"{sample.file.label} has no header at {spell('header_line', options.header_line)}."
            )
        return _below_header(sample, rows, at, options)
    if options.header_line == 0:
        return _without_known_header(sample, rows, options)
    comments = list(takewhile(lambda row: _is_comment(sample, row), rows[:-1]))
    rows = rows[len(comments) :]
    at = find_known_header(rows, options)
    if at is None and comments and comment_is_header(comments[-1], rows, options):
        last = comments.pop()
        at, rows = 0, [replace(last, cells=[last.cells[0][2:], *last.cells[1:]]), *rows]
    if at is None and _has_orange_types(sample):
        at = 0
    if at is None:
        found = _without_known_header(sample, rows, options)
    else:
        found = _below_header(sample, rows, at, options)
    return replace(found, titles=[*comments, *found.titles], has_comments=bool(comments))


def _below_header(sample: Sample, rows: list[Row], at: int, options: Input) -> Structure:
    header, body = rows[at], rows[at + 1 :]
    if _has_orange_types(sample):
        body = [row for row in body if row.above > 2]
        return Structure(True, header, body, type_lines=2)
    # sqlcmd underlines its header.
    if body and body[0].above == header.above + 1 and all(map(_RULE.fullmatch, body[0].cells)):
        return Structure(True, header, body[1:], rows[:at], type_lines=1)
    ragged = any(row.width != header.width for row in body)
    named = [*options.basket, *options.ignore]
    labels = list(takewhile(lambda cell: not _lists_items(cell), header.cells))
    lists_follow = all(map(names.names_numbered_item, header.cells[len(labels) + 1 :]))
    numbered = any(map(names.names_numbered_item, header.cells))
    if len(header.cells) == 1:
        lines, leading = any(len(row.cells) > 1 for row in body) or numbered, 0
    elif numbered and lists_follow:
        lines, leading = ragged or not (labels or named), len(labels)
    else:
        lines = ragged and options.layout == "baskets"
        leading = len(list(takewhile(names.names_identifier, header.cells)))
        if options.header_line and not (options.layout or named):
            lines = ragged and not leading and bool(body) and _look_like_baskets(body)
    if options.item or options.layout not in (None, "baskets") or not lines:
        return Structure(sample.delimiter != BRACKETS, header, body, rows[:at])
    return Structure(False, header, body, rows[:at], max(leading, _last_named(named, header)))


def _without_known_header(sample: Sample, rows: list[Row], options: Input) -> Structure:
    named = [*options.basket, *options.ignore]
    ragged = len({row.width for row in rows}) > 1
    if options.layout == "baskets" and named and not options.item and ragged:
        labelled = options.header_line is None and names.names_column(rows[0].cells[0])
        header, body = (rows[0], rows[1:]) if labelled else (None, rows)
        return Structure(False, header, body, leading=_last_named(named, header))
    if not options.needs_columns and (
        _said_to_be_lines(sample, rows, options) or _look_like_baskets(rows)
    ):
        return _lines(rows) if options.header_line is None else Structure(False, None, rows)
    if options.header_line == 0:
        return Structure(True, None, rows)
    at = first_full_row(rows)
    verdict = is_header(rows[at], rows[at + 1 :])
    if verdict is False and may_name_items(rows[at], rows[at + 1 :], options.layout):
        verdict = None
    certainty = "unsure" if verdict is None else "likely"
    if verdict is None:
        # Numbers are how the columns of a file without a header are named.
        by_name = not all(re.fullmatch(r"(column)?\d+", n) for n in options.named_columns())
        verdict = by_name or options.layout in ("onehot", "categorical") or not rows[at + 1 :]
    if verdict:
        return Structure(True, rows[at], rows[at + 1 :], rows[:at], certainty=certainty)
    # With no header, a short first row is more likely data than a title.
    at = at if all(" " in row.cells[0] for row in rows[:at]) else 0
    return Structure(True, None, rows[at:], rows[:at], certainty=certainty)


def _is_comment(sample: Sample, row: Row) -> bool:
    line = sample.ends.first[row.lines_through - 1].rstrip(sample.delimiter).lstrip('"') + " "
    return line.startswith(("# ", "// ", *["% "] * (sample.delimiter == " ")))


def _lists_items(title: str) -> bool:
    return names.names_numbered_item(title) or names.names_item(title)


def _last_named(named: Sequence[str], header: Row | None) -> int:
    """Return the number of the last column that an option names."""
    titles = list(map(names.fold, header.cells)) if header else []
    numbers = [int(found[2]) for name in named if (found := re.fullmatch(r"(column)?(\d+)", name))]
    numbers += [titles.index(names.fold(name)) + 1 for name in named if names.fold(name) in titles]
    return max(numbers, default=0)


def _has_orange_types(sample: Sample) -> bool:
    if sample.delimiter != "\t" or len(sample.ends.first) < 3:
        return False
    types, roles = (line.split("\t") for line in sample.ends.first[1:3])
    fits = all(map(_ORANGE_TYPE.fullmatch, types)) and all(map(_ORANGE_ROLE.fullmatch, roles))
    return fits and any(types) and (sample.file.suffix == ".tab" or "class" in roles)


def _said_to_be_lines(sample: Sample, rows: list[Row], options: Input) -> bool:
    """Tell whether the options or the format ask for baskets, and no column holds them instead."""
    pairs = all(len(row.cells) == 2 for row in rows)
    if sample.delimiter == BRACKETS:
        return True
    if sample.delimiter == " " and (
        sample.file.suffix == ".dat" or not (options.delimiter or pairs)
    ):
        return True
    if not (options.layout or options.item_separator):
        return False
    first, *rest = rows
    if first.width == 1 or any(row.width != first.width for row in rest):
        return True
    has_header = any(map(names.names_identifier, first.cells)) and not recurs(first, rest)
    has_cells = options.item_separator not in (None, sample.delimiter)
    holds_lists = first.width == 2 and likely_separators([row.cells[-1] for row in rest])
    return not (has_header or has_cells or holds_lists or options.ignore)


def _lines(rows: list[Row]) -> Structure:
    """Read every row as a basket, but for a title that a blank line sets apart."""
    gaps = [at for at in range(1, len(rows)) if rows[at].above > rows[at - 1].above + 1]
    if len(rows) > ENOUGH_ROWS and gaps and gaps[-1] <= 5:
        titles, body = rows[: gaps[-1]], rows[gaps[-1] :]
        if " " in rows[0].cells[0] and not any_recurs(titles, body):
            return Structure(False, None, body, titles)
    return Structure(False, None, rows)


def _look_like_baskets(rows: list[Row]) -> bool:
    """Baskets differ in length, leave no gaps, and have an item now first and now later."""
    if len(rows) == 1:
        return True
    start = first_full_row(rows)
    for header in {0, start}:
        body = rows[header + 1 :]
        if is_one_hot(body) and len(body) > bool(header) and not recurs(rows[header], body):
            return False
    lengths = {len(row.cells) for row in rows}
    if len(lengths) == 1 or sum(all(row.cells) for row in rows) < _MOST * len(rows):
        return False
    items_move = bool({row.cells[0] for row in rows} & {c for row in rows for c in row.cells[1:]})
    below = rows[start + 1 :] if len(rows) - start > ENOUGH_ROWS else rows
    width, alike = Counter(row.width for row in below).most_common(1)[0]
    if alike < _MOST * len(below):
        return items_move or len(rows) <= ENOUGH_ROWS or any_recurs(rows[:1], rows[1:])
    # Equal widths: a table, or baskets that a spreadsheet padded with empty cells.
    if len({len(row.cells) for row in below}) == 1:
        return False
    has_single = width > 2 and any(len(row.cells) == 1 for row in below)
    has_header = not recurs(rows[start], rows[:start] + rows[start + 1 :])
    return not has_header and (items_move or (has_single and len(rows) <= ENOUGH_ROWS))
