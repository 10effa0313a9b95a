"""Open CSV and its relatives, as a table of text or as one basket a line."""

import logging
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, Protocol

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError, UnclearInput, spell
from fimsql.input.files import spmf
from fimsql.input.files.headers import ENOUGH_ROWS
from fimsql.input.files.sniffing import Ends
from fimsql.input.files.structure import Structure
from fimsql.input.files.text_file import TextFile, inspect
from fimsql.input.layouts.plan import BRACKETS
from fimsql.input.names import fold, names_column
from fimsql.input.table import FILE_NUMBER, Column, SourceTable, titles, typed_table
from fimsql.options.input import Input

_USUAL_MARKS = {",": "point", ";": "comma"}
LINE_COLUMNS = [Column("basket", "basket", "bigint"), Column("items", "items", is_list=True)]


class Scanner(Protocol):
    """How an engine gets at the lines of some text files."""

    def ends(self) -> list[Ends]: ...

    def store(self, template: str, texts: Sequence[TextFile], /, **values: Any) -> Table:
        """Store the rows of a template that uses input/files/scans.sql, or raise for a bad line."""


def open_delimited(scratch: Scratch, scanner: Scanner, options: Input) -> SourceTable:
    all_ends = scanner.ends()
    if spmf.is_spmf(all_ends[0]):
        return spmf.open_spmf(scratch, scanner, all_ends)
    texts = [text for each in enumerate(all_ends) if (text := inspect(*each, options))]
    if not texts:
        raise InputError(f"{all_ends[0].file.label} is empty.")
    if all(text.structure.is_table for text in texts):
        opened = open_text_table(scanner, texts)
    else:
        texts = _all_as_lines(texts)
        opened = _open_lines(scratch, scanner, texts, options)
    model = next((text for text in texts if text.structure.body), texts[0])
    opened.notices = [*model.notices(options), *opened.notices]
    opened.dropped = dict(sum((text.footer.reasons() for text in texts), Counter()))
    opened.padded, opened.delimiter = True, model.sample.delimiter
    opened.usual_mark = _USUAL_MARKS.get(model.sample.delimiter)
    opened.header_line = model.structure.header.above + 1 if model.structure.header else 0
    opened.header_unsure = model.structure.certainty == "unsure"
    return opened


def open_text_table(scanner: Scanner, texts: list[TextFile]) -> SourceTable:
    first = texts[0]
    texts = [first, *(_align(text, first) for text in texts[1:])]
    columns = list(first.positions)

    def first_rows() -> list[list[str | None]]:
        text = next((text for text in texts if text.structure.body), first)
        places = [text.positions.get(column, -1) - text.sample.margin for column in columns]
        return [
            [row.cells[at] or None if 0 <= at < len(row.cells) else None for at in places]
            for row in text.structure.body
            if not (text.structure.header and row.cells == text.structure.header.cells)
        ]

    def load(wanted: Sequence[Column], untrimmed: Collection[Column] = ()) -> Table:
        return scanner.store(
            "input/files/read_csv.sql",
            texts,
            columns=[column for column in wanted if column != FILE_NUMBER],
            numbered=FILE_NUMBER in wanted,
            untrimmed=untrimmed,
        )

    layout = "categorical" if first.structure.type_lines else None
    return SourceTable(columns, first_rows, load, layout=layout)


def malformed(text: TextFile, place: str, fault: str, line: str) -> InputError:
    """Describe a line that is no row of the table. `fault` is "more", "fewer" or a whole clause."""
    body, miscounted = text.structure.body, fault in ("more", "fewer")
    if miscounted:
        fault = f"it has {fault} than {text.width} cells"
    problem = (
        f"{text.file.label}, {place}: {fault}: {line.strip()[:200]!r}. Correct the line. "
        "A value that holds the delimiter needs double quotes around it."
    )
    is_common = sum(row.width != text.width for row in body) >= len(body) / 4
    if not (miscounted and is_common and len({row.cells[0] for row in body}) == len(body) > 1):
        return InputError(problem)
    ragged = {"layout": "baskets", "basket": "1", "item": None}
    return UnclearInput(problem, [("If each line is an id and then the items", ragged)])


def _align(text: TextFile, first: TextFile) -> TextFile:
    """Give a further file the first file's columns, whatever their order and case."""
    by_name = {fold(column.name): column for column in first.positions}
    ours, theirs = ([c for c in each.positions if not c.is_spare] for each in (first, text))
    if sorted(fold(column.name) for column in theirs) != sorted(fold(c.name) for c in ours):
        raise InputError(
            f"{text.file.label} has the columns {titles(theirs)}, "
            f"but {first.file.label} has {titles(ours)}."
        )
    known = {by_name.get(fold(column.name)): at for column, at in text.positions.items()}
    return replace(text, positions={column: at for column, at in known.items() if column})


def _all_as_lines(texts: list[TextFile]) -> list[TextFile]:
    """One file of several may be too short to tell what it is. Then it follows the others."""
    model = next(text for text in texts if not text.structure.is_table)

    def as_lines(text: TextFile) -> TextFile:
        header, body = text.structure.header, text.structure.body
        same_header = header and model.structure.header
        if len(body) > ENOUGH_ROWS or (header and not same_header and _is_surely_header(text)):
            raise InputError(
                f"{model.file.label} looks like one basket a line, but {text.file.label} like a "
                f"table. Leave one out with a pattern, or name their {spell('layout')}."
            )
        structure = replace(text.structure, is_table=False)
        if not same_header:
            structure = Structure(False, None, text.sample.rows)
        sample = replace(text.sample, delimiter=model.sample.delimiter)
        return replace(text, sample=sample, structure=structure, positions=model.positions)

    return [as_lines(text) if text.structure.is_table else text for text in texts]


def _is_surely_header(text: TextFile) -> bool:
    header, body = text.structure.header, text.structure.body
    over_numbers = bool(body) and all(row.cells[-1][0].isdigit() for row in body)
    return header is not None and (over_numbers or any(map(names_column, header.cells)))


def _open_lines(
    scratch: Scratch, scanner: Scanner, texts: list[TextFile], options: Input
) -> SourceTable:
    model = max(texts, key=lambda text: len(text.structure.body))
    leading = list(model.positions)
    separator = None if model.file.delimiter or leading else options.item_separator
    lines = scanner.store(
        "input/files/read_lines.sql", texts, separator=separator, leading=leading, brackets=BRACKETS
    )
    for number, line, content in scratch.rows("input/files/badly_quoted_line.sql", lines=lines):
        file = next(text.file for text in texts if text.number == number)
        place = f", line {line}" if line else ""
        raise InputError(
            f"{file.label}{place}: a quote is not closed on its line: {content!r:.200}."
        )
    columns = [*leading, LINE_COLUMNS[1]] if leading else list(LINE_COLUMNS)
    between = separator or model.sample.delimiter
    baskets = scratch.view(
        "input/files/line_baskets.sql",
        lines=lines,
        leading=leading,
        keeps_empty=between == BRACKETS or model.sample.quotes_all_text,
    )
    opened = replace(typed_table(scratch, baskets, columns), bare=not leading)
    if not leading and between == model.sample.delimiter:
        opened.lines = [row.filled for row in model.structure.body]
    if not (leading or separator):
        how = "as a list in brackets" if between == BRACKETS else f"separated by {between!r}"
        opened.notices.append((logging.INFO, f"Reading one basket a line, with its items {how}."))
    if opened.lines and not separator and all(len(cells) == 1 for cells in opened.lines):
        single = f"Each line at the start of {model.file.label} is a single item."
        remedy = f"If it is several, give {spell('item_separator')}."
        opened.notices.append((logging.WARNING, f"{single} {remedy}"))
    return opened
