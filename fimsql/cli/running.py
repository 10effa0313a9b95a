"""Run a command, and turn each way that it can end into a message and an exit status."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from fimsql.api import Itemsets, Rules
from fimsql.api.mining import write_report
from fimsql.cli.deliver import check_early, deliver
from fimsql.cli.flags import single_values
from fimsql.cli.signals import stopping_on_signals
from fimsql.cli.terminal import RED, messages, say
from fimsql.engines.choosing import engine_class
from fimsql.engines.disk import NO_ROOM, disk_full
from fimsql.errors import FimsqlError, LimitError, UnclearInput, on_command_line, shell_word, spell
from fimsql.options.declare import Options
from fimsql.options.output import Messages, Output, Plot, TextOutput
from fimsql.options.report import Page
from fimsql.options.requests import ReportRequest
from fimsql.results.atomic import replacing
from fimsql.results.result import Result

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
    with _running(given) as sum_up:
        request = vars(function)["request"].among(
            given, *[given["source"]] if "source" in given else []
        )
        plot = Plot.among(given).plot
        of_rules = function.__annotations__["return"] in (Rules, Itemsets | Rules)
        output = check_early(
            Output.among(given), plot, given.get("source"), engine_class(request), of_rules
        )
        with vars(function)["__wrapped__"](request) as result:
            sum_up(result, deliver(result, output, plot))


def run_report(given: dict[str, Any]) -> None:
    with _running(given) as sum_up:
        path = Page.among(given).output
        with write_report(ReportRequest.among(given, given.get("source")), path) as rules:
            sum_up(rules, [str(path)])


@contextmanager
def _running(given: dict[str, Any]) -> Iterator[Callable[[Result, list[str]], None]]:
    """Show messages and heed signals. Yield the call that sums up a result and where it went."""
    started, asked = time.perf_counter(), Messages.among(given)

    def sum_up(result: Result, written: list[str]) -> None:
        places = f" Wrote {' and '.join(written)}." if written else ""
        if not asked.quiet:
            say(f"{result.summary()}.{places} ({time.perf_counter() - started:.2f} s)")

    with stopping_on_signals(), messages(asked.quiet, asked.show_sql):
        yield sum_up


def print_text(function: Callable[..., str], given: dict[str, Any]) -> None:
    file = TextOutput.among(given).output
    text = function(**{name: value for name, value in given.items() if name != "output"})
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
