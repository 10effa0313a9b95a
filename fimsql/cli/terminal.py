"""What a person sees: messages on stderr, and a table of the best rows."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from fimsql.errors import redacted
from fimsql.results.display import printable, rich_table
from fimsql.results.result import Result
from fimsql.results.study import Study

DIM, YELLOW, RED = "dim", "yellow", "bold red"
# A study's main table is read as a whole.
ROWS_IN_STUDY = 60


def say(message: str, style: str = "") -> None:
    """Write a message to stderr, with whatever text it quotes made harmless."""
    safe = "\n".join(map(printable, redacted(message).split("\n")))
    if not sys.stderr.isatty():
        print(safe, file=sys.stderr)
        return
    from rich.console import Console  # Slow to import, and a pipeline does without it.
    from rich.text import Text

    Console(stderr=True).print(Text(safe, style), soft_wrap=True)


class _Messages(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno >= logging.WARNING:
            say(f"Note: {record.getMessage()}", YELLOW)
        else:
            say(record.getMessage(), DIM)


@contextmanager
def messages(quiet: bool, show_sql: bool) -> Iterator[None]:
    """Show the library's log on stderr."""
    log, sql_log = logging.getLogger("fimsql"), logging.getLogger("fimsql.sql")
    handler = _Messages()
    # Without a handler here, Spark's bridge to Java would print a traceback on Ctrl-C.
    logging.basicConfig(handlers=[logging.NullHandler()])
    log.addHandler(handler)
    log.setLevel(logging.WARNING if quiet else logging.INFO)
    sql_log.setLevel(logging.DEBUG if show_sql else logging.NOTSET)
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.setLevel(logging.NOTSET)
        sql_log.setLevel(logging.NOTSET)


def show(result: Result, rows: int) -> None:
    if not isinstance(result, Study):
        _show_table(result, rows)
        return
    if result.remarks:
        print(*map(printable, result.remarks), sep="\n", end="\n\n")
    _show_table(result, max(rows, ROWS_IN_STUDY))
    for title, section in result.sections.items():
        print(f"\n{printable(title)}")
        _show_table(section, rows, writable=False)


def _show_table(result: Result, rows: int, *, writable: bool = True) -> None:
    from rich.console import Console
    from rich.text import Text

    class Piped(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError

    best, console = result.head(rows), Piped()
    arrow, dots = ("-> ", "...") if console.options.ascii_only else ("→ ", "…")
    console.print(rich_table(result.shown_columns, best, console.width, arrow))
    if more := len(result) - len(best):
        or_write = ", or -o FILE" if writable else ""
        console.print(Text(f"{dots} and {more:,} more. Use --rows N to see them{or_write}.", DIM))
