"""Stop promptly and tidily on Ctrl-C and its kin."""

import signal
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from fimsql.cli.terminal import say
from fimsql.engines.duckdb.engine import interrupt_queries

# A shell reports death by a signal as 128 plus its number.
SIGNALLED = 128
STOP_SIGNALS = [one for one in signal.Signals if one.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextmanager
def stopping_on_signals() -> Iterator[None]:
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
        with _interrupting_queries():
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


@contextmanager
def _interrupting_queries() -> Iterator[None]:
    """A handler waits for the database to finish a task, which can take seconds. A thread that
    the signal wakes does not."""
    reader, writer = socket.socketpair()

    def watch() -> None:
        with reader:
            while numbers := reader.recv(1):
                if numbers[0] in STOP_SIGNALS:
                    interrupt_queries()

    with writer:
        writer.setblocking(False)
        threading.Thread(target=watch, daemon=True).start()
        previous = signal.set_wakeup_fd(writer.fileno())
        try:
            yield
        finally:
            signal.set_wakeup_fd(previous)
