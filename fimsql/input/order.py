"""Keep rows in the source's order, since a basket with no key goes by its row's number."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fimsql.engines.scratch import Scratch
from fimsql.errors import FimsqlError


@contextmanager
def in_source_order(scratch: Scratch) -> Iterator[None]:
    """Store rows in order. A borrowed connection does by default, and is not ours to change."""
    if scratch.engine.borrowed:
        yield
        return
    scratch.rows("input/keep_order.sql", keep=True)
    try:
        yield
    finally:
        with suppress(FimsqlError):
            scratch.rows("input/keep_order.sql", keep=False)
