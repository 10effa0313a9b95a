"""Write a workbook's sheet as CSV, so that titles and headers are found in one way."""

import csv
import datetime
from contextlib import suppress
from dataclasses import replace
from typing import Any
from zipfile import BadZipFile, ZipFile

from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError, UnclearInput, did_you_mean, spell
from fimsql.extras import from_extra
from fimsql.input.files.file import File
from fimsql.input.files.headers import find_known_header
from fimsql.input.files.local_text import ends_of
from fimsql.input.files.sniffing import Sample, sample_of
from fimsql.input.names import listing
from fimsql.notices import log
from fimsql.options.input import Input

# In the properties of a workbook of results.
OUR_MARK = "Results of fimsql"


def is_our_workbook(file: File) -> bool:
    with suppress(BadZipFile, KeyError), ZipFile(file.path) as archive:
        return OUR_MARK.encode() in archive.read("docProps/core.xml")
    return False


def sheet_as_csv(scratch: Scratch, file: File, options: Input) -> File:
    calamine = from_extra("excel", "python_calamine", InputError)
    try:
        with file.path.open("rb") as stream:
            workbook = calamine.CalamineWorkbook.from_filelike(stream)
        visible = [
            sheet.name
            for sheet in workbook.sheets_metadata
            if sheet.visible == calamine.SheetVisibleEnum.Visible
        ]
        sheets = {
            name: _write(scratch, file, workbook.get_sheet_by_name(name, load_merged_cells=False))
            for name in (
                _named(workbook.sheet_names, file, options.table) if options.table else visible
            )
        }
    except calamine.CalamineError as error:
        raise InputError(
            f"{file.label} is not a workbook that can be read ({error}). "
            "If it is a zip archive, unpack it; if it has a password, remove that."
        ) from error
    name = _choose({n: sample_of(ends_of(sheet), options) for n, sheet in sheets.items()}, options)
    if len(workbook.sheet_names) > 1 and not options.table:
        log.info("Reading the sheet %r. For another, give %s.", name, spell("table"))
    return sheets[name]


def _named(sheets: list[str], file: File, name: str) -> list[str]:
    if found := [each for each in sheets if each.strip().casefold() == name.strip().casefold()]:
        return found
    raise InputError(
        f"{file.label} has no sheet {name!r}.{did_you_mean(name, sheets)} "
        f"The sheets are {listing(sheets)}."
    )


def _choose(samples: dict[str, Sample], options: Input) -> str:
    """Return the only sheet that can hold the baskets."""
    filled = [name for name, sample in samples.items() if sample.rows]
    tables = [name for name in filled if any(len(row.filled) > 1 for row in samples[name].rows)]
    known = [name for name in filled if find_known_header(samples[name].rows, options) is not None]
    for sheets in (filled, tables, known):
        if len(sheets) == 1:
            return sheets[0]
    if not filled:
        raise InputError(f"The workbook is empty, or hides its data. Name a {spell('table')}.")
    raise UnclearInput(
        f"{samples[filled[0]].file.label} has the sheets {listing(filled)}. Pick one.",
        [(f"If the baskets are on {name!r}", {"table": name}) for name in (known or filled)[:3]],
    )


def _write(scratch: Scratch, file: File, sheet: Any) -> File:
    path = scratch.folder() / "sheet"
    with path.open("w", encoding="utf-8", newline="") as stream:
        # Empty rows and columns stay, so that the numbers of lines and columns are the sheet's.
        rows = sheet.to_python(skip_empty_area=False)
        csv.writer(stream, lineterminator="\n").writerows(map(as_text, row) for row in rows)
    return replace(file, path=path, delimiter=",", encoding="utf-8")


def as_text(value: object) -> str:
    """Write a cell as the sheet shows it. A workbook stores the id 7 as 7.0."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return "" if value is None else str(value)
