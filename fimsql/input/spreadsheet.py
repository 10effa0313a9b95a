"""Write a workbook's sheet as CSV, so that titles and headers are found in one way."""

import csv
import datetime
import logging
from dataclasses import replace
from typing import Any

from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError, did_you_mean, spell
from fimsql.input.files import File
from fimsql.input.headers import find_known_header
from fimsql.input.names import listing
from fimsql.input.sniffing import Head, read_head
from fimsql.options.input import Input

log = logging.getLogger("fimsql")


def sheet_as_csv(scratch: Scratch, file: File, options: Input) -> File:
    try:
        import python_calamine as calamine
    except ImportError as error:
        raise InputError(
            f"Reading the workbook {file.label} needs an extra: pip install 'fimsql[excel]'"
        ) from error
    try:
        with file.path.open("rb") as stream:
            workbook = calamine.CalamineWorkbook.from_filelike(stream)
        sheets = {
            name: _write(scratch, file, workbook.get_sheet_by_name(name, load_merged_cells=False))
            for name in _wanted(workbook.sheet_names, file, options.table)
        }
    except calamine.CalamineError as error:
        raise InputError(
            f"{file.label} is not a workbook that can be read ({error}). "
            "If it is a zip archive, unpack it; if it has a password, remove that."
        ) from error
    if len(sheets) == 1:
        return next(iter(sheets.values()))
    heads = {name: read_head(sheet, options) for name, sheet in sheets.items()}
    name = _choose(heads, file, options)
    log.info("Reading the sheet %r. For another, give %s.", name, spell("table"))
    return sheets[name]


def _wanted(sheets: list[str], file: File, name: str | None) -> list[str]:
    if name is None:
        return sheets
    if found := [each for each in sheets if each.strip().casefold() == name.strip().casefold()]:
        return found
    raise InputError(
        f"{file.label} has no sheet {name!r}.{did_you_mean(name, sheets)} "
        f"The sheets are {listing(sheets)}."
    )


def _choose(heads: dict[str, Head], file: File, options: Input) -> str:
    """Return the only sheet that can hold the baskets."""
    filled = [name for name, head in heads.items() if head.rows]
    tables = [name for name in filled if any(len(row.filled) > 1 for row in heads[name].rows)]
    known = [name for name in filled if find_known_header(heads[name].rows, options) is not None]
    for sheets in (filled, tables, known):
        if len(sheets) == 1:
            return sheets[0]
    if not filled:
        raise InputError(f"{file.label} is empty.")
    raise InputError(
        f"{file.label} has the sheets {listing(filled)}. "
        f"Pick one, such as {spell('table', (known or filled)[0])}."
    )


def _write(scratch: Scratch, file: File, sheet: Any) -> File:
    path = scratch.folder() / "sheet"
    with path.open("w", encoding="utf-8", newline="") as stream:
        # The empty rows at the top stay, so that a line number is the sheet's row number.
        margin = sheet.start[1] if sheet.start else 0
        rows = sheet.to_python(skip_empty_area=False)
        csv.writer(stream).writerows(map(_as_text, row[margin:]) for row in rows)
    return replace(file, path=path, delimiter=",", encoding="utf-8")


def _as_text(value: object) -> str:
    """Write a cell as the sheet shows it. A workbook stores the id 7 as 7.0."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value)
