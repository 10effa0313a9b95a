"""Turn DuckDB's exceptions into ours."""

from collections.abc import Iterator
from contextlib import contextmanager

import duckdb

from fimsql.engines.disk import disk_full, reports_no_room
from fimsql.errors import DatabaseError, LimitError, redacted, spell


class OutOfMemory(LimitError):
    """A statement needed more than the memory limit at once."""


@contextmanager
def translated_errors() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        # This is how DuckDB reports Ctrl-C.
        if "Query interrupted" in str(error):
            raise KeyboardInterrupt from None
        raise
    except duckdb.OutOfMemoryException as error:
        if "max_temp_directory_size" in str(error):
            raise disk_full() from error
        raise OutOfMemory(
            f"The database ran out of memory. Raise {spell('memory_limit')} or "
            f"{spell('min_support')}, or set {spell('max_length')}."
        ) from error
    except duckdb.Error as error:
        if isinstance(error, duckdb.IOException) and reports_no_room(str(error)):
            raise disk_full() from error
        # A traceback would show a credential in DuckDB's own message.
        raise DatabaseError(str(error)) from (error if redacted(str(error)) == str(error) else None)
