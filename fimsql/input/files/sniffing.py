"""Split the first and last lines of a text file into cells.

DuckDB's own sniffer is not used, because it drops rows in silence.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from fimsql.errors import InputError
from fimsql.input.files.file import File
from fimsql.input.layouts.cell_lists import PRINTED_LIST
from fimsql.input.layouts.plan import BRACKETS
from fimsql.options.input import Input

# A tie goes to the earliest: a comma is the likeliest to be part of a value.
_DELIMITERS = ("\t", ";", "|", "::", ",")
_QUOTED = re.compile(r'(?:^|(?<=[\t;|,])) *"[^"]*(?:""[^"]*)*"', re.MULTILINE)
# What R leaves outside quotes: numbers, dates, truth values and NA.
_UNQUOTED_BY_R = re.compile(r"(quoted|NA|NaN|Inf|TRUE|FALSE|[-+\d.,;:eE|\s])*")
_STAND_IN = "\x1f"


@dataclass(frozen=True)
class Row:
    """A row that is not blank."""

    # How many rows lie above it, blank ones too; and how many lines, with its own.
    above: int
    lines_through: int
    # Trimmed, and without the empty cells at the end.
    cells: list[str]
    # With those empty cells.
    width: int

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Ends:
    """The first and the last lines of a file, without their line ends."""

    file: File
    first: Sequence[str]
    last: Sequence[str]
    # Whether `first` is the whole file.
    is_whole: bool


@dataclass(frozen=True)
class Sample:
    ends: Ends
    # In a file of baskets a space stands for any run of spaces and tabs, and BRACKETS for a list.
    delimiter: str
    rows: list[Row]
    # How many columns at the left are empty throughout. The rows are without them.
    margin: int
    # Whether all text is in quotes, as R writes it, so that a bare NA is a missing value.
    quotes_all_text: bool

    @property
    def file(self) -> File:
        return self.ends.file

    def split(self, line: str) -> Row | None:
        """Return one line as a row, unless it is blank."""
        return next((_past(row, self.margin) for row in _rows(line, self.delimiter)), None)


def sample_of(ends: Ends, options: Input) -> Sample:
    file, text = ends.file, "\n".join(ends.first) + "\n"
    unquoted = _QUOTED.sub("quoted", text)
    # Excel's own way to state the delimiter.
    stated = re.match(r'"?sep=(.)"?[,;]*\n', text, re.IGNORECASE)
    delimiter = (
        file.delimiter
        or options.delimiter
        or (stated[1] if stated else _detect(unquoted, file.suffix, options))
    )
    rows: list[Row] = []
    try:
        rows.extend(row for row in _rows(text, delimiter) if not (stated and row.above == 0))
    except csv.Error as error:
        raise InputError(
            f"{file.label}, line {rows[-1].above + 2 if rows else 1}: a cell is too long, "
            "or its quote is not closed."
        ) from error
    margin = min((row.cells.index(row.filled[0]) for row in rows), default=0)
    by_r = unquoted.startswith("quoted") and bool(_UNQUOTED_BY_R.fullmatch(unquoted))
    if by_r and "NA" in unquoted:
        blanked = re.sub(f"({_QUOTED.pattern})|NA", r"\1", text, flags=re.MULTILINE)
        rows = list(_rows(blanked, delimiter))
    return Sample(ends, delimiter, [_past(row, margin) for row in rows], margin, by_r)


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    if delimiter == BRACKETS:
        text, delimiter = re.sub(r"""[][{}()'"]""", "", text), ","
    elif delimiter == " ":
        text = text.replace("\t", " ")
    elif len(delimiter) > 1:
        text, delimiter = text.replace(delimiter, _STAND_IN), _STAND_IN
    records = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    for above, record in enumerate(records):
        cells = [cell.strip() for cell in record]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(above, records.line_num, cells, len(record))


def _past(row: Row, margin: int) -> Row:
    if any(row.cells[:margin]):
        return row
    return replace(row, cells=row.cells[margin:], width=row.width - margin)


def _detect(unquoted: str, suffix: str, options: Input) -> str:
    lines = [line for line in unquoted.split("\n") if line.strip()]
    lists = [line for line in lines if PRINTED_LIST.fullmatch(line.strip())]
    if len(lists) >= max(len(lines) - 1, 1) and any("," in line for line in lists):
        return BRACKETS

    def evidence(delimiter: str) -> tuple[int, int]:
        """Count the lines that it splits, and the most that it splits alike."""
        counts = Counter(line.count(delimiter) for line in lines if delimiter in line)
        return counts.total(), max(counts.values(), default=0)

    best = max(_DELIMITERS, key=lambda each: (evidence(each), each != options.item_separator))
    split = evidence(best)[0]
    tabs_as_spaces = best == "\t" and not options.needs_columns
    if suffix == ".dat" and (tabs_as_spaces or split <= len(lines) / 2):
        return " "
    if split:
        return best
    data = "\n".join(line for line in lines if not line.startswith(("#", "%", "@")))
    return " " if re.fullmatch(r"[\d\s]*", data) and re.search(r"\d +\d", data) else ","
