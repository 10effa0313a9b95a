"""Open a table or a query of another database."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

from fimsql.engines.duckdb.adbc.connection import Remote
from fimsql.engines.duckdb.streams import Outside, open_outside
from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError, did_you_mean
from fimsql.input.names import listing
from fimsql.input.sources import SeveralTables
from fimsql.input.table import SourceTable
from fimsql.notices import log
from fimsql.options.input import Input
from fimsql.results.writer import name_parts

# PostgreSQL's types that Arrow takes as they are. Money would come in cents and most others as
# bytes, and the driver takes three times as long over a numeric as over its text.
_NATIVE = {"bool", "int2", "int4", "int8", "float4", "float8", "text", "varchar", "uuid"}
_DATES = {"date", "timestamp", "timestamptz"}
_NATIVE |= {*_DATES, "time", "interval", "bytea"}
_EXACT = ("numeric", "money")


def open_remote(scratch: Scratch, source: Any, options: Input) -> SourceTable:
    """`source` is a PostgreSQL URL, or a caller's connection, which is left as it was."""
    reading = ExitStack()
    scratch.on_close(reading.close)
    if isinstance(source, str):
        remote = Remote.at(source, InputError)
        reading.callback(remote.close)
        remote.rows("postgres/read_only.sql")
    else:
        remote = Remote(source, InputError)
    is_postgres = remote.is_postgres
    if is_postgres and source is remote.connection and _autocommits(source):
        remote.rows("postgres/begin.sql")
        reading.callback(remote.rows, "postgres/rollback.sql")
    query = options.query and options.query.rstrip().rstrip(";")
    relation: dict[str, Any] = {
        "query": query,
        "table": query or _find_table(remote, options.table, is_postgres),
    }
    with remote.executing("select.sql", titles=(), most=0, **relation) as cursor:
        fields = list(cursor.fetch_record_batch().schema)
    relation |= {
        "casts": {each.name: cast for each in fields if is_postgres and (cast := _cast(each))},
        "dates": [each.name for each in fields if _type(each) in _DATES],
    }

    @contextmanager
    def fetch(titles: Sequence[str], most: int | None) -> Iterator[object]:
        with remote.executing("select.sql", titles=titles, most=most, **relation) as cursor:
            yield cursor.fetch_record_batch()

    def loaded() -> None:
        # The transaction's locks name every table that it read, behind views and functions too.
        for table in remote.rows("postgres/locked_tables.sql") if is_postgres else ():
            scratch.engine.reads.add_table(*table)
        reading.close()

    numbers = {each.name: _decimal(each) for each in fields if _type(each).lstrip("_") in _EXACT}
    return open_outside(scratch, Outside([each.name for each in fields], fetch, numbers), loaded)


def _autocommits(connection: Any) -> bool:
    return bool(connection.adbc_connection.get_option("adbc.connection.autocommit") == "true")


def _type(field: Any, key: bytes = b"POSTGRESQL:type") -> str:
    """An array's type is its elements', after an underscore."""
    return str((field.metadata or {}).get(key, b"").decode())


def _cast(field: Any) -> str | None:
    element, array = _type(field).removeprefix("_"), "[]" * _type(field).startswith("_")
    if element in _NATIVE:
        return None
    return f"numeric{array}::text{array}" if element == "money" else f"text{array}"


def _decimal(field: Any) -> str | None:
    """Return the type of a numeric(p, s), which PostgreSQL packs into a type modifier."""
    digits, scale = divmod(int(_type(field, b"POSTGRESQL:typmod") or -1) - 4, 1 << 16)
    return (
        f"DECIMAL({digits}, {scale})"
        if _type(field) == "numeric" and scale <= digits <= 38
        else None
    )


def _find_table(remote: Remote, name: str | None, is_postgres: bool) -> tuple[str, ...]:
    """A name means the table that is spelled just so, or else one that differs only by case."""
    if not is_postgres:
        if name is None:
            raise InputError("Say what to read from the connection, with table or query.")
        return tuple(name_parts(name))
    rows = remote.rows("postgres/tables.sql")
    tables: dict[str, tuple[str, str]] = {
        (table if is_visible else f"{schema}.{table}"): (schema, table)
        for schema, table, is_visible in rows
    }
    if not tables:
        raise InputError("The database has no tables that you may read.")
    if name is None:
        if len(tables) > 1:
            raise SeveralTables(list(tables))
        log.info("Reading the table %r.", *tables)
        return next(iter(tables.values()))
    asked = ".".join(name_parts(name))
    known = {".".join(parts): parts for parts in tables.values()} | tables
    alike = [parts for label, parts in known.items() if label.lower() == asked.lower()]
    if found := known.get(asked) or known.get(asked.lower()) or (len(alike) == 1 and alike[0]):
        return found
    raise InputError(
        f"There is no table {name!r} that you may read.{did_you_mean(name, tables)} "
        f"The tables are {listing(list(tables))}."
    )
