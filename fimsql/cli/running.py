"""Run a command, and turn each way that it can end into a message and an exit status."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from fimsql.cli.deliver import check_early, deliver
from fimsql.cli.terminal import RED, messages, say
from fimsql.engines.disk import NO_ROOM, disk_full
from fimsql.errors import FimsqlError, LimitError, on_command_line, spell
from fimsql.options.output import Output, Plot
from fimsql.output.result import Result

BAD_USAGE, LIMIT_REACHED = 2, 3
# A shell reports death by a signal as 128 plus its number.
SIGNALLED, CLOSED_PIPE = 128, 141
STOP_SIGNALS = [one for one in signal.Signals if one.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def run(function: Callable[..., Result], given: dict[str, Any]) -> None:
    started = time.perf_counter()
    with _exit_status(), _stopping_on_signals():
        output, plot = Output.among(given), Plot.among(given).plot
        check_early(output, plot, given.get("source"))
        ours = Output.names() + Plot.names()
        keywords = {k: v for k, v in given.items() if k not in ours and v is not None}
        with messages(output.quiet, output.show_sql), function(**keywords) as result:
            written = deliver(result, output, plot)
            if not output.quiet:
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


@contextmanager
def _stopping_on_signals() -> Iterator[None]:
    """Unwind as Ctrl-C does, so that staging and spill files are removed."""
    received: int | None = None

    def stop(number: int, frame: object) -> None:
        nonlocal received
        # `timeout` signals twice and so do people. The second must not break off the cleanup.
        if received and sys.exception():
            return
        received = number
        raise KeyboardInterrupt

    # What was set to be ignored, as by nohup, stays so.
    heeded = [number for number in STOP_SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    previous = {number: signal.signal(number, stop) for number in heeded}
    try:
        yield
    except BaseException:
        # A library may have turned the interrupt into an error of its own.
        if not received:
            raise
        say("Interrupted.")
        sys.exit(SIGNALLED + received)
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


def _fail(reason: object, status: int) -> NoReturn:
    say(f"Error: {reason}", RED)
    sys.exit(status)


def _discard_stdout() -> None:
    """Keep Python from failing again when it flushes stdout on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
