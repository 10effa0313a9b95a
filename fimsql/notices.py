"""Progress and notices, and a way to mute them in runs that serve another purpose."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_audible: ContextVar[bool] = ContextVar("audible", default=True)

log = logging.getLogger("fimsql")
log.addHandler(logging.NullHandler())
log.addFilter(lambda record: _audible.get())

# A step on so many rows takes long enough to be worth a line of progress.
MANY_ROWS = 500_000


def announce(step: str, rows: int) -> None:
    """Log a step that may be long. Its text has a {} for the number of rows."""
    if rows >= MANY_ROWS:
        log.info(step.format(f"{rows:,}"))


@contextmanager
def muted() -> Iterator[None]:
    token = _audible.set(False)
    try:
        yield
    finally:
        _audible.reset(token)
