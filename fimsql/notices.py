"""Progress and notices, with ways to keep them, and to mute them in runs for another purpose."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

_audible: ContextVar[bool] = ContextVar("audible", default=True)
_recorded: ContextVar[list[str] | None] = ContextVar("recorded", default=None)

# The `extra` of a warning that a report or a workbook tells in its own way.
TOLD_ANYWAY = {"told_anyway": True}


def _heard(record: logging.LogRecord) -> bool:
    is_note = record.levelno >= logging.WARNING and not hasattr(record, "told_anyway")
    if _audible.get() and is_note and (notes := _recorded.get()) is not None:
        notes.append(record.getMessage())
    return _audible.get()


log = logging.getLogger("fimsql")
log.addHandler(logging.NullHandler())
log.addFilter(_heard)

# A step on so many rows takes long enough to be worth a line of progress.
MANY_ROWS = 500_000


def announce(step: str, rows: int) -> None:
    """Log a step that may be long. Its text has a {} for the number of rows."""
    if rows >= MANY_ROWS:
        log.info(step.format(f"{rows:,}"))


@contextmanager
def recording(earlier: Sequence[str] = ()) -> Iterator[None]:
    """Keep a call's warnings, for its result to carry to readers who never saw the terminal."""
    token = _recorded.set([*earlier])
    try:
        yield
    finally:
        _recorded.reset(token)


def recorded() -> list[str]:
    """Return the call's warnings, as a list that its later ones join."""
    return [] if (notes := _recorded.get()) is None else notes


@contextmanager
def muted() -> Iterator[None]:
    token = _audible.set(False)
    try:
        yield
    finally:
        _audible.reset(token)
