"""Open Weka's ARFF, dense or sparse, whose header declares the columns."""

import csv
import logging
from collections.abc import Sequence
from dataclasses import replace

from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError
from fimsql.input.files.decoding import as_utf8
from fimsql.input.files.file import File
from fimsql.input.files.spreadsheet import as_text
from fimsql.input.isolation import store_file
from fimsql.input.table import SourceTable, named_apart, typed_table
from fimsql.options.input import Input


def open_arff(scratch: Scratch, files: Sequence[File], options: Input) -> SourceTable:
    import arff  # Few runs need it.

    path, titles = scratch.folder() / "rows", None
    with path.open("w", encoding="utf-8", newline="") as copy:
        for number, file in enumerate(files):
            with as_utf8(scratch, file, options.encoding).path.open(encoding="utf-8") as text:
                try:
                    content = arff.load(text, return_type=arff.DENSE_GEN)
                    rows = ([number, *map(as_text, row)] for row in content["data"])
                    csv.writer(copy).writerows(rows)
                except (arff.ArffException, ValueError) as error:
                    raise InputError(f"Cannot read {file.label} as ARFF: {error}") from error
            if titles not in (None, titles := [name for name, _ in content["attributes"]]):
                raise InputError(f"{file.label} has other attributes than {files[0].label}.")
    columns = named_apart(titles or [])
    table = store_file(scratch, "input/files/read_arff.sql", file=File(path, ""), columns=columns)
    notice = (logging.INFO, f"Reading {files[0].label} as ARFF, where ? is a missing value.")
    return replace(typed_table(scratch, table, columns), layout="categorical", notices=[notice])
