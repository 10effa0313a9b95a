"""Send a result where the Output options say."""

import io
import json
import sys
from contextlib import suppress
from pathlib import Path

from fimsql.cli.terminal import say, show
from fimsql.engines.reads import Reads
from fimsql.errors import OptionError, OutputError, spell
from fimsql.options.output import Output
from fimsql.output.atomic import check_writable, replacing
from fimsql.output.files import file_format
from fimsql.output.result import Result
from fimsql.output.spark_export import already_there, folder_format
from fimsql.output.study import Study
from fimsql.plots.figure import check_plot

DATABASE_EXTENSIONS = (".duckdb", ".ddb", ".db")


def check_early(output: Output, plot: Path | None, source: str | None, on_spark: bool) -> None:
    """Refuse now what would otherwise fail only after the work is done."""
    sources = [Path(source).expanduser()] if source else []
    if on_spark and output.output:
        folder_format(str(output.output), output.format)
        if Path(output.output).exists():
            raise already_there(str(output.output))
    if output.to_table and not output.database and not on_spark:
        if not sources or sources[0].suffix.lower() not in DATABASE_EXTENSIONS:
            raise OptionError(
                f"Say which DuckDB file gets the table: {spell('database', 'results.duckdb')}."
            )
        output.database = sources[0]
    files = [Path(file) for file in (not on_spark and output.output, output.stats, plot) if file]
    for file in files:
        check_writable(file, Reads(set(sources)))
    named = [file.resolve() for file in (*files, output.database) if file]
    if len(set(named)) < len(named):
        raise OptionError("Two outputs name the same file. Give each its own.")
    if plot:
        check_plot(plot)
    if output.output:
        file_format(Path(output.output), output.format)
    elif output.format == "parquet" and sys.stdout.isatty():
        raise OutputError("Parquet is not for a terminal. Add -o FILE.parquet, or pipe it.")


def deliver(result: Result, output: Output, plot: Path | None) -> list[str]:
    """Return the names of the places that were written."""
    for file in (output.output, output.stats, plot):
        if file:
            result.reads.protect_file(Path(file))
    with suppress(io.UnsupportedOperation):
        result.reads.protect_open_file(sys.stdout.fileno())
    written = []
    if output.to_table:
        result.to_table(output.to_table, replace=output.replace, database=output.database)
        written.append(f"the table {output.to_table}")
    if output.output:
        result.write(output.output, output.format)
        written.append(str(output.output))
    if output.stats:
        with replacing(output.stats) as staging:
            staging.write_text(json.dumps(result.stats, indent=2, default=str) + "\n")
    format = None
    if not written or (output.format and not output.output):
        format = output.format or ("table" if sys.stdout.isatty() else "csv")
    # A table shows a study's remarks above it. Other formats have no place for them.
    if isinstance(result, Study) and format != "table" and not output.quiet:
        for remark in result.remarks:
            say(remark)
    if format:
        _print(result, format, output.rows)
    if plot and isinstance(result, Study):
        result.plot(plot)
        written.append(str(plot))
    return written


def _print(result: Result, format: str, rows: int) -> None:
    if format == "table":
        show(result, rows)
    else:
        result.stream(sys.stdout.buffer, format)
    sys.stdout.flush()
