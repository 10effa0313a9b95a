"""Split the first lines of a text file into cells. DuckDB's own sniffer drops rows in silence."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice

from fimsql.errors import InputError
from fimsql.input.files import File
from fimsql.input.table import SAMPLE_ROWS
from fimsql.options.input import Input

# A tie goes to the earliest: a comma is the likeliest to be part of a value.
_DELIMITERS = "\t;|,"
_QUOTED = re.compile(r'(?:^|(?<=[\t;|,])) *"[^"]*(?:""[^"]*)*"', re.MULTILINE)


@dataclass(frozen=True)
class Row:
    """A row that is not blank."""

    # How many rows lie above it, blank ones too.
    above: int
    # Trimmed, and without the empty cells at the end.
    cells: list[str]
    # With those empty cells.
    width: int

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Head:
    file: File
    # A space stands for any run of spaces and tabs in a file of baskets.
    delimiter: str
    rows: list[Row]


def read_head(file: File, options: Input) -> Head:
    with file.path.open(encoding="utf-8-sig", errors="replace") as stream:
        text = "".join(islice(stream, SAMPLE_ROWS))
    # Excel's own way to state the delimiter.
    stated = re.match(r'"?sep=(.)"?[,;]*\n', text, re.IGNORECASE)
    delimiter = (
        file.delimiter
        or options.delimiter
        or (stated[1] if stated else _detect(text, file.suffix, options.item_separator))
    )
    rows = []
    try:
        records = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        for above, record in enumerate(records):
            cells = [cell.strip() for cell in record]
            while cells and not cells[-1]:
                cells.pop()
            if cells and not (stated and above == 0):
                rows.append(Row(above, cells, len(record)))
    except csv.Error as error:
        raise InputError(
            f"{file.label}, line {rows[-1].above + 2 if rows else 1}: a cell is too long, "
            "or its quote is not closed."
        ) from error
    return Head(file, delimiter, rows)


def _detect(text: str, suffix: str, item_separator: str | None) -> str:
    lines = [line for line in _QUOTED.sub("quoted", text).split("\n") if line.strip()]

    def evidence(delimiter: str) -> tuple[int, int]:
        """Count the lines that it splits, and the most that it splits alike."""
        counts = Counter(line.count(delimiter) for line in lines if delimiter in line)
        return counts.total(), max(counts.values(), default=0)

    best = max(_DELIMITERS, key=lambda each: (evidence(each), each != item_separator))
    split = evidence(best)[0]
    if suffix == ".dat" and (best == "\t" or split <= len(lines) / 2):
        return " "
    if split:
        return best
    return " " if re.fullmatch(r"[\d\s]*", text) and re.search(r"\d +\d", text) else ","
