"""Open the files at some paths or URLs, each format with its own reader."""

import re
from collections.abc import Sequence

from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError
from fimsql.input.files.arff import open_arff
from fimsql.input.files.delimited import open_delimited
from fimsql.input.files.file import File
from fimsql.input.files.file_columns import needs_file_numbers, with_file_columns
from fimsql.input.files.finding import check_local_tables, find_files
from fimsql.input.files.formats import start_of
from fimsql.input.files.json_records import open_json
from fimsql.input.files.local_text import LocalText
from fimsql.input.files.parquet import open_parquet
from fimsql.input.files.spreadsheet import is_our_workbook, sheet_as_csv
from fimsql.input.files.urls import find_remote_files, is_url, requiring_extension
from fimsql.input.isolation import reading_files
from fimsql.input.names import listing, result_columns
from fimsql.input.sources import refuse_database_options
from fimsql.input.table import SourceTable
from fimsql.notices import log
from fimsql.options.input import Input


def files_at(scratch: Scratch, paths: Sequence[str]) -> list[File]:
    """Return the files of data at some paths or URLs, which are all of one kind."""
    files = [
        file
        for path in paths
        for file in (find_remote_files if is_url(path) else find_files)(scratch, path)
    ]
    if len(paths) > 1 and (local := [file.origin for file in files if file.origin]):
        check_local_tables(local, local[0].parent)
    files = _without_results(scratch, files)
    kind = files[0].kind
    if other := next((file for file in files if file.kind != kind), None):
        raise InputError(
            f"{files[0].label} and {other.label} are different kinds of file. "
            "Pick one kind with a pattern such as '*.csv'."
        )
    return files


def open_files(scratch: Scratch, files: list[File], options: Input) -> SourceTable:
    refuse_database_options(options, sheets=files[0].kind == "spreadsheet")
    scratch.engine.reads.add_files(file.origin for file in files if file.origin)
    return with_file_columns(scratch, _open(scratch, files, options), files, options)


def _open(scratch: Scratch, files: list[File], options: Input) -> SourceTable:
    match files[0].kind:
        case "parquet":
            with requiring_extension(files[0].name):
                return open_parquet(scratch, files, needs_file_numbers(files, options))
        case "json":
            return open_json(scratch, files, options)
        case "arff":
            return open_arff(scratch, files, options)
        case "spreadsheet":
            if is_our_workbook(files[0]) and not (options.table or options.item):
                raise InputError(
                    f"{files[0].label} holds results, laid out for people to read. Give the "
                    "baskets, or results that were saved as .parquet, .csv or .json."
                )
            files = [sheet_as_csv(scratch, file, options) for file in files]
    return open_delimited(scratch, LocalText(scratch, files, options.encoding), options)


def _without_results(scratch: Scratch, files: list[File]) -> list[File]:
    """Leave out what an earlier run wrote among the data."""
    if len(files) == 1:
        return files
    parquet = {}
    if local := [file for file in files if file.kind == "parquet" and not file.url]:
        with reading_files(scratch) as apart:
            parquet = dict(apart.rows("input/files/parquet_names.sql", files=local))

    def is_result(file: File) -> bool:
        if file.kind == "spreadsheet":
            return is_our_workbook(file)
        if file.kind not in ("text", "json"):
            return bool(result_columns(parquet.get(file.location, ())))
        start = start_of(file).lstrip(b"[ \t\r\n").decode(errors="replace")
        if file.kind == "json" and not start.strip("] \t\r\n"):
            return True
        words = re.findall(r"\w+", start.partition("\n")[0])
        return bool(result_columns(words)) or bool(re.match(r'\{\s*"dropped": \{', start))

    results = {file.name for file in files if is_result(file)}
    data = [file for file in files if file.name not in results]
    if not data:
        return files
    if results:
        log.info("Left out %s, which holds results and not baskets.", listing(sorted(results)))
    return data
