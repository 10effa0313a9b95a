"""Run a command, and turn each way that it can end into a message and an exit status."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from fimsql.cli.deliver import check_early, deliver
from fimsql.cli.flags import single_values
from fimsql.cli.signals import stopping_on_signals
from fimsql.cli.terminal import RED, messages, say
from fimsql.engines.disk import NO_ROOM, disk_full
from fimsql.errors import FimsqlError, LimitError, UnclearInput, on_command_line, shell_word, spell
from fimsql.options.cluster import Cluster
from fimsql.options.declare import Options
from fimsql.options.output import Output, Plot, TextOutput
from fimsql.options.report import Page
from fimsql.output.atomic import replacing
from fimsql.output.result import Result

BAD_USAGE, LIMIT_REACHED = 2, 3
CLOSED_PIPE = 141  # What a shell reports for death by SIGPIPE.


def run_command(
    name: str,
    handler: Callable[[dict[str, Any]], None],
    given: dict[str, Any],
    groups: Sequence[type[Options]],
) -> None:
    with _exit_status():
        values = single_values(given, groups)
        try:
            handler(values)
        except UnclearInput as error:
            remedies = [
                f"{meaning}:\n  {_command(name, {**values, **settings})}"
                for meaning, settings in error.readings
            ]
            _fail("\n".join([error.problem, *remedies]), BAD_USAGE)


def run(function: Callable[..., Result], given: dict[str, Any]) -> None:
    started = time.perf_counter()
    with stopping_on_signals():
        output, plot = Output.among(given), Plot.among(given).plot
        check_early(output, plot, given.get("source"), Cluster.among(given).engine == "spark")
        with messages(output.quiet, output.show_sql), function(**_keywords(given)) as result:
            written = deliver(result, output, plot)
            if not output.quiet:
                _sum_up(result, written, started)


def run_report(given: dict[str, Any]) -> None:
    started = time.perf_counter()
    with stopping_on_signals():
        from fimsql.api.reporting import write_report  # The other commands start without it.

        output, path, keywords = Output.among(given), Page.among(given).output, _keywords(given)
        source = keywords.pop("source", None)
        with messages(output.quiet, output.show_sql), write_report(source, path, keywords) as rules:
            if not output.quiet:
                _sum_up(rules, [str(path)], started)


def print_text(function: Callable[..., str], given: dict[str, Any]) -> None:
    file = TextOutput.among(given).output
    text = function(**_keywords(given))
    if file and file != Path("-"):
        with replacing(file) as staging:
            staging.write_bytes(text.encode())
    else:
        sys.stdout.buffer.write(text.encode())
        sys.stdout.flush()


def _command(name: str, values: dict[str, Any]) -> str:
    source = [shell_word(values["source"])] if "source" in values else []
    flags = [spell(*each) for each in values.items() if each[0] != "source" and each[1] is not None]
    return " ".join(["fimsql", name, *source, *flags])


def _keywords(given: dict[str, Any]) -> dict[str, Any]:
    """Return the options that are the library's."""
    ours = Output.names() + Plot.names()
    return {name: value for name, value in given.items() if name not in ours}


def _sum_up(result: Result, written: list[str], started: float) -> None:
    places = f" Wrote {' and '.join(written)}." if written else ""
    say(f"{result.summary()}.{places} ({time.perf_counter() - started:.2f} s)")


@contextmanager
def _exit_status() -> Iterator[None]:
    spelling = on_command_line.set(True)
    try:
        yield
    except FimsqlError as error:
        _fail(error, LIMIT_REACHED if isinstance(error, LimitError) else BAD_USAGE)
    except MemoryError:
        remedy = f"Set a {spell('memory_limit')} that it has room for."
        _fail(f"The machine ran out of memory. {remedy}", LIMIT_REACHED)
    except BrokenPipeError:
        _discard_stdout()
        sys.exit(CLOSED_PIPE)
    except OSError as error:
        _discard_stdout()
        if error.errno in NO_ROOM:
            _fail(disk_full(), LIMIT_REACHED)
        _fail(error, BAD_USAGE)
    finally:
        on_command_line.reset(spelling)


def _fail(reason: object, status: int) -> NoReturn:
    say(f"Error: {reason}", RED)
    sys.exit(status)


def _discard_stdout() -> None:
    """Keep Python from failing again when it flushes stdout on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
