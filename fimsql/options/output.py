"""Where the command line sends a result. In Python these are the result's methods, and logging."""

from pathlib import Path

from fimsql.errors import OptionError, spell
from fimsql.options.declare import Options, option
from fimsql.options.parsers import database, one_of, path, path_or_url, switch, text, whole_number

FILE_FORMATS = ("parquet", "csv", "json", "jsonl", "xlsx")
# Other endings that promise a kind of file.
_OTHER_KINDS = ("xls", "ods", "html", "htm", "pdf")


def file_format(path: Path, asked: str | None) -> str:
    extension = path.suffix.lower().removeprefix(".")
    format = one_of(*FILE_FORMATS)("format", asked) if asked else extension
    if format not in FILE_FORMATS:
        raise OptionError(
            f"The name {str(path)!r} does not say which format to write. End it in "
            f"{', '.join('.' + name for name in FILE_FORMATS)}"
            + f", or add {spell('format', 'csv')}" * (extension not in _OTHER_KINDS)
            + ". For a page, use fimsql report" * extension.startswith("htm")
            + "."
        )
    # Spark, BigQuery and others call JSON Lines .json.
    if extension in (*FILE_FORMATS, *_OTHER_KINDS) and format not in (extension, f"{extension}l"):
        raise OptionError(
            f"{spell('format', format)} contradicts the name {str(path)!r}. "
            f"End the name in .{format}, or leave the format out."
        )
    return str(format)


class Messages(Options):
    title = "Output"

    show_sql: bool = option(False, switch, "", "Print each statement to stderr as it runs.")
    quiet: bool = option(False, switch, "", "Print no progress or summary; only warnings.")


class Output(Options):
    title = "Output"

    output: Path | str | None = option(
        None,
        path_or_url,
        "FILE",
        "Write every row to this .parquet, .csv, .json, .jsonl or .xlsx file. "
        "Of rules, .html gives the report.",
    )
    format: str | None = option(
        None,
        one_of("table", *FILE_FORMATS),
        "NAME",
        "table, csv, json, jsonl, parquet or xlsx. By default the file's extension decides; "
        "a terminal gets a table, and a pipe CSV.",
    )
    rows: int = option(20, whole_number(1), "N", "How many rows the table shows.")
    to_table: str | None = option(
        None, text, "NAME", "Store the rows as a table, in DuckDB, in PostgreSQL or on Spark."
    )
    database: Path | str | None = option(
        None,
        database,
        "FILE",
        "The DuckDB file or postgresql:// URL for --to-table, if it is not the source.",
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
