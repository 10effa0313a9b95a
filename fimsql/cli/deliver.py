"""Send a result where the Output options say."""

import io
import json
import logging
import sys
from contextlib import suppress
from pathlib import Path

from fimsql.api import Itemsets, Rules
from fimsql.cli.terminal import show
from fimsql.engines.engine import Engine
from fimsql.engines.reads import Reads
from fimsql.errors import OptionError, OutputError
from fimsql.notices import announce, log
from fimsql.options.output import Output, file_format
from fimsql.options.parsers import is_postgres_url
from fimsql.plots.figure import check_plot
from fimsql.results.atomic import check_writable, replacing
from fimsql.results.result import Result
from fimsql.results.study import Study
from fimsql.results.workbook import require_xlsxwriter


def check_early(
    output: Output, plot: Path | None, source: str | None, engine: type[Engine], of_rules: bool
) -> Output:
    """Refuse now what would otherwise fail only after the work is done."""
    path = Path(source).expanduser() if source else None
    page = output.output if of_rules and _is_page(output) else None
    if page:
        from fimsql.report.page import check_page  # Slow to import.

        check_page(page, Reads({path} if path else set()))
    asked = output.changed(output=None) if page else output
    asked = engine.writer.checked(asked, source if is_postgres_url(source) else path)
    if asked.output and file_format(Path(asked.output), asked.format) == "xlsx":
        require_xlsxwriter()
    output = asked.changed(output=output.output)
    for file in filter(None, (output.stats, plot)):
        check_writable(file, Reads({path} if path else set()))
    named = [
        Path(file).resolve()
        for file in (output.output, output.stats, plot, output.database)
        if file
    ]
    if len(set(named)) < len(named):
        raise OptionError("Two outputs name the same file. Give each its own.")
    if plot:
        check_plot(plot)
    if not output.output and output.format in ("parquet", "xlsx") and sys.stdout.isatty():
        raise OutputError(
            f"That format is not for a terminal. Add -o FILE.{output.format}, or pipe it."
        )
    return output


def _is_page(output: Output) -> bool:
    return Path(output.output or "").suffix.lower() in (".html", ".htm") and not output.format


def deliver(result: Result, output: Output, plot: Path | None) -> list[str]:
    """Return the names of the places that were written."""
    for file in (output.output, output.stats, plot):
        if file:
            result.reads.protect_file(Path(file))
    with suppress(io.UnsupportedOperation):
        result.reads.protect_open_file(sys.stdout.fileno())
    written = []
    if log.isEnabledFor(logging.INFO):
        announce("sorting and writing {} rows", len(result))
    if output.to_table:
        result.to_table(output.to_table, replace=output.replace, database=output.database)
        written.append(f"the table {output.to_table}")
    if output.output:
        if isinstance(result, Rules | Itemsets) and _is_page(output):
            result.report(output.output)
        else:
            result.write(output.output, output.format)
        written.append(str(output.output))
    if output.stats:
        with replacing(output.stats) as staging:
            staging.write_text(json.dumps(result.stats, indent=2, default=str) + "\n")
    format = None
    if not written or (output.format and not output.output):
        format = output.format or ("table" if sys.stdout.isatty() else "csv")
    # A table shows a study's remarks above it. Other formats have no place for them.
    if isinstance(result, Study) and format != "table":
        for remark in result.remarks:
            log.info("%s", remark)
    if format == "table":
        show(result, output.rows)
    elif format:
        result.stream(sys.stdout.buffer, format)
    sys.stdout.flush()
    if plot and isinstance(result, Study):
        result.plot(plot)
        written.append(str(plot))
    return written
