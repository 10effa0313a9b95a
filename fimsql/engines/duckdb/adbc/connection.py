"""Connect to PostgreSQL, and run templates on any ADBC connection. No message shows a password."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from fimsql.engines.duckdb.dialect import DUCKDB
from fimsql.engines.engine import log_statement
from fimsql.errors import FimsqlError, OptionError
from fimsql.extras import from_extra
from fimsql.options.parsers import POSTGRES_URL

# libpq quotes the parts of a URL that it cannot make out, and those may be parts of the password.
_PART = r"(?:[^\s@/?#%]|%[0-9a-fA-F]{2})*"
_VALUE = r"(?:[^\s@&=%;'\"]|%[0-9a-fA-F]{2})*"
_PLAIN_URL = re.compile(rf"(?:{_PART}@)?{_PART}(?:/{_PART})?(?:\?\w+={_VALUE}(?:&\w+={_VALUE})*)?")
_ENCODE = (
    "The PostgreSQL URL cannot be read. Write it as postgresql://host:5432/database?user=name, "
    "with characters such as @ / ? & % and spaces percent-encoded (@ is %40). A password is best "
    "kept in ~/.pgpass or PGPASSWORD."
)


def is_adbc(source: object) -> bool:
    return hasattr(type(source), "adbc_get_info")


@dataclass(frozen=True)
class Remote:
    connection: Any
    # What its errors become.
    error: type[FimsqlError]

    @classmethod
    def at(cls, url: str, error: type[FimsqlError]) -> "Remote":
        """Open a connection, on which a transaction starts with the first statement."""
        from_extra("postgres", "pyarrow", error)
        driver = from_extra("postgres", "adbc_driver_postgresql.dbapi", error)
        address = POSTGRES_URL.sub("", url)
        if not _PLAIN_URL.fullmatch(address):
            raise OptionError(_ENCODE)
        try:
            return cls(driver.connect(f"postgresql://{address}"), error)
        except driver.Error as failure:
            reason = _reason(failure).removeprefix("Failed to connect: ")
        if "URI" in reason:
            raise OptionError(_ENCODE)
        raise error(f"Cannot connect to PostgreSQL. {reason}")

    @property
    def is_postgres(self) -> bool:
        return bool(self.connection.adbc_get_info().get("vendor_name") == "PostgreSQL")

    @contextmanager
    def cursor(self) -> Iterator[Any]:
        from adbc_driver_manager import Error

        try:
            with self.connection.cursor() as cursor:
                yield cursor
        except Error as failure:
            raise self.error(f"The database refused: {_reason(failure)}") from None

    @contextmanager
    def executing(self, template: str, /, *parameters: object, **values: Any) -> Iterator[Any]:
        """Names are quoted in the standard way, which is DuckDB's. Text goes in as parameters."""
        statement = DUCKDB.render(f"adbc/{template}", **values)
        log_statement(statement)
        with self.cursor() as cursor:
            cursor.execute(statement, parameters or None)
            yield cursor

    def rows(self, template: str, /, *parameters: object, **values: Any) -> list[tuple[Any, ...]]:
        with self.executing(template, *parameters, **values) as cursor:
            return list(cursor.fetchall()) if cursor.description else []

    def close(self) -> None:
        """What was not committed is rolled back."""
        with suppress(Exception):
            self.connection.close()


def _reason(failure: Exception) -> str:
    """Leave out the driver's own codes, and its copy of the statement."""
    message = re.split(r"\nLINE \d|\s*Query was:|\. SQLSTATE:", str(failure))[0]
    return " ".join(re.sub(r"(?s)^.*?ERROR: |^\w+: |\[libpq\] ", "", message).split())
