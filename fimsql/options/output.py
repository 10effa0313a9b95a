"""Where the command line sends a result. In Python these are the result's methods, and logging."""

from pathlib import Path

from fimsql.errors import OptionError, spell
from fimsql.options.declare import Options, option
from fimsql.options.parsers import one_of, path, path_or_url, switch, text, whole_number

FILE_FORMATS = ("parquet", "csv", "json", "jsonl")


def file_format(path: Path, asked: str | None) -> str:
    if asked:
        return str(one_of(*FILE_FORMATS)("format", asked))
    extension = path.suffix.lower().removeprefix(".")
    if extension not in FILE_FORMATS:
        raise OptionError(
            f"The name {str(path)!r} does not say which format to write. End it in "
            f"{', '.join('.' + name for name in FILE_FORMATS)}, or add {spell('format', 'csv')}."
        )
    return extension


class Messages(Options):
    title = "Output"

    show_sql: bool = option(False, switch, "", "Print each statement to stderr as it runs.")
    quiet: bool = option(False, switch, "", "Print no progress or summary; only warnings.")


class Output(Options):
    title = "Output"

    output: Path | str | None = option(
        None, path_or_url, "FILE", "Write every row to this .parquet, .csv, .json or .jsonl file."
    )
    format: str | None = option(
        None,
        one_of("table", *FILE_FORMATS),
        "NAME",
        "table, csv, json, jsonl or parquet. By default the file's extension decides; "
        "a terminal gets a table, and a pipe CSV.",
    )
    rows: int = option(20, whole_number(1), "N", "How many rows the table shows.")
    to_table: str | None = option(
        None, text, "NAME", "Store the rows as a table, in a DuckDB file or on Spark."
    )
    database: Path | None = option(
        None, path, "FILE", "The DuckDB file for --to-table, if it is not the source."
    )
    replace: bool = option(False, switch, "", "Let --to-table replace a table that exists.")
    stats: Path | None = option(None, path, "FILE", "Write the run's statistics as JSON.")

    def check(self) -> None:
        if self.output == Path("-"):
            self.imply(output=None)
        if self.output and self.format == "table":
            raise OptionError(f"A table is for the terminal. Leave out {spell('format', 'table')}.")
        for name in ("database", "replace"):
            if name in self.given() and not self.to_table:
                raise OptionError(f"{spell(name)} goes with {spell('to_table', 'NAME')}.")


class TextOutput(Options):
    title = "Output"

    output: Path | None = option(None, path, "FILE", "Write the query to this file.")


class Plot(Options):
    title = "Output"

    plot: Path | None = option(None, path, "FILE", "Draw it as a .png, .svg or .pdf file.")
