"""Progress and notices, and a way to mute them in runs that serve another purpose."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_audible: ContextVar[bool] = ContextVar("audible", default=True)

log = logging.getLogger("fimsql")
log.addHandler(logging.NullHandler())
log.addFilter(lambda record: _audible.get())


@contextmanager
def muted() -> Iterator[None]:
    token = _audible.set(False)
    try:
        yield
    finally:
        _audible.reset(token)
