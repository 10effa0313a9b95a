"""What is known of a text file once its first and last lines have been looked at."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from fimsql.errors import spell
from fimsql.input.files.file import File
from fimsql.input.files.footers import Footer, find_footer
from fimsql.input.files.headers import any_recurs, lacks_row_names
from fimsql.input.files.sniffing import Ends, Row, Sample, sample_of
from fimsql.input.files.structure import Structure, find_structure
from fimsql.input.names import listing, result_columns
from fimsql.input.table import Column, named_apart
from fimsql.options.input import Input

_HEADING_LINES = 5


@dataclass(frozen=True)
class TextFile:
    # Its place among the files of the source.
    number: int
    sample: Sample
    structure: Structure
    footer: Footer
    # Which cell of a row is each column, and how many cells a table's row has.
    positions: dict[Column, int]
    width: int

    @property
    def file(self) -> File:
        return self.sample.file

    @property
    def shape(self) -> tuple[object, ...]:
        """Files with the same shape can be read by one expression."""
        header = self.structure.header
        return (
            *(self.sample.delimiter, self.sample.quotes_all_text, self.structure.has_comments),
            *(self.width, *self.positions.items(), *(header.cells if header else ())),
        )

    def notices(self, options: Input) -> Iterator[tuple[int, str]]:
        structure, label = self.structure, self.file.label
        remedy = f"If that is wrong, give {spell('header_line')}."
        if structure.titles and not options.header_line:
            yield (
                logging.INFO,
                f"Skipped {_quoted(structure.titles)} at the top of {label}. {remedy}",
            )
        if self.footer.rows:
            yield logging.WARNING, f"Left out {_quoted(self.footer.rows)} at the end of {label}."
        if structure.type_lines > 1:
            yield logging.INFO, f"Reading {label} as an Orange table, with two lines of types."
        if options.header_line is not None:
            return
        level = logging.WARNING if structure.certainty == "unsure" else logging.INFO
        if structure.header and (structure.certainty != "known" or not structure.is_table):
            taken = f"Line {structure.header.above + 1} of {label} is taken as its header"
            yield level, f"{taken}. If it is data, give {spell('header_line', 0)}."
        elif structure.is_table and not structure.header:
            line = spell("header_line", structure.body[0].above + 1)
            yield level, f"{label} is taken to have no header. If it has one, give {line}."
        elif not structure.is_table and (heading := _possible_heading(structure)):
            line = spell("header_line", heading[-1].above + 1)
            yield (
                logging.WARNING,
                f"{_quoted(heading)} at the top of {label} shares no item with the lines below, "
                f"and counts as a basket. If it is a heading, skip it with {line}.",
            )


def inspect(number: int, ends: Ends, options: Input) -> TextFile | None:
    """Return how to read a file, or None if it is empty."""
    whole = sample_of(ends, options)
    if not whole.rows:
        return None
    is_result = result_columns(whole.rows[0].cells)
    footer = Footer() if is_result else find_footer(whole, None, options.layout)
    structure = find_structure(_above(footer, whole), options)
    if structure.is_table and not is_result:
        footer = find_footer(whole, structure.body, options.layout)
        structure = find_structure(_above(footer, whole), options)
    return TextFile(number, whole, structure, footer, *_columns(whole, structure))


def _above(footer: Footer, sample: Sample) -> Sample:
    if not (sample.ends.is_whole and footer.rows):
        return sample
    return replace(sample, rows=sample.rows[: -len(footer.rows)])


def _columns(sample: Sample, structure: Structure) -> tuple[dict[Column, int], int]:
    header, body = structure.header, structure.body
    named = header.cells if header else []
    if not structure.is_table:
        width = structure.leading
    elif header and lacks_row_names(header, body):
        named, width = ["", *named], sample.margin + header.width + 1
    else:
        # Cells beyond the header's own width make a row malformed.
        widest = max((len(row.cells) for row in body), default=0)
        fits = header is None or header.width >= widest
        width = sample.margin + max(len(named), widest if fits else 0)
    named = [*[""] * sample.margin, *named, *[""] * width][:width]
    used = {sample.margin + at for row in body for at, cell in enumerate(row.cells) if cell}
    titles = [
        title or (f"Unnamed: {at}" if header else f"column{at + 1}")
        for at, title in enumerate(named)
    ]
    positions = {
        replace(column, is_spare=not (named[at] or at in used)): at
        for at, column in enumerate(named_apart(titles))
    }
    return positions, width


def _possible_heading(structure: Structure) -> list[Row]:
    rows = structure.body
    if structure.leading or not any(map(str.isalpha, "".join(rows[0].cells))):
        return []
    top = rows[: min(_HEADING_LINES, len(rows) - 2)]
    strangers = list(takewhile(lambda row: not any_recurs([row], rows[rows.index(row) + 1 :]), top))
    # Several lines are a heading only if a blank line sets them apart.
    apart = [at for at, row in enumerate(strangers) if rows[at + 1].above > row.above + 1]
    return strangers[: max(apart, default=0) + 1]


def _quoted(rows: list[Row]) -> str:
    return listing([" ".join(row.filled)[:60] for row in rows])
