"""Run a command, and turn each way that it can end into a message and an exit status."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from errno import ENOSPC
from typing import Any

from fimsql.cli.deliver import check_early, deliver
from fimsql.cli.terminal import RED, messages, say
from fimsql.errors import FimsqlError, LimitError, on_command_line
from fimsql.options.output import Output, Plot
from fimsql.output.result import Result

BAD_USAGE, LIMIT_REACHED = 2, 3
# A shell reports death by a signal as 128 plus its number.
SIGNALLED, CLOSED_PIPE = 128, 141


def run(function: Callable[..., Result], given: dict[str, Any]) -> None:
    started = time.perf_counter()
    with _exit_status():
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
    received: int = signal.SIGINT

    def terminate(number: int, frame: object) -> None:
        # Unwind as Ctrl-C does, so that staging and spill files are removed.
        nonlocal received
        received = number
        raise KeyboardInterrupt

    previous = signal.signal(signal.SIGTERM, terminate)
    spelling = on_command_line.set(True)
    try:
        yield
    except FimsqlError as error:
        say(f"Error: {error}", RED)
        sys.exit(LIMIT_REACHED if isinstance(error, LimitError) else BAD_USAGE)
    except KeyboardInterrupt:
        say("Interrupted.")
        sys.exit(SIGNALLED + received)
    except BrokenPipeError:
        _discard_stdout()
        sys.exit(CLOSED_PIPE)
    except OSError as error:
        _discard_stdout()
        full = error.errno == ENOSPC
        say("Error: The disk is full. Free some space." if full else f"Error: {error}", RED)
        sys.exit(LIMIT_REACHED if full else BAD_USAGE)
    finally:
        on_command_line.reset(spelling)
        signal.signal(signal.SIGTERM, previous)


def _discard_stdout() -> None:
    """Keep Python from failing again when it flushes stdout on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
