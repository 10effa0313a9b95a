"""Store a result as a PostgreSQL table, in one transaction."""

from contextlib import closing
from dataclasses import dataclass

from fimsql.engines.duckdb.adbc.connection import Remote
from fimsql.engines.reads import Reads
from fimsql.errors import OutputError
from fimsql.results.writer import Writer, check_replaceable, name_parts

LONGEST_NAME = 63  # In bytes. PostgreSQL would cut a longer one short.
ROWS_IN_BATCH = 100_000
# PostgreSQL's type for each of DuckDB's, in its own spelling. Only these do not cross as text.
_SAME = {"BOOLEAN": "boolean", "INTEGER": "integer", "BIGINT": "bigint", "VARCHAR": "text"}
_SAME |= {"DOUBLE": "double precision", "FLOAT": "real", "SMALLINT": "smallint"}
_BY_TEXT = {
    **dict.fromkeys(("DECIMAL", "HUGEINT", "UHUGEINT", "UBIGINT"), "numeric"),
    **dict.fromkeys(("TINYINT", "UTINYINT", "USMALLINT"), "integer"),
    **dict.fromkeys(
        ("TIMESTAMP", "TIMESTAMP_S", "TIMESTAMP_MS", "TIMESTAMP_NS"), "timestamp without time zone"
    ),
    **dict.fromkeys(("STRUCT", "MAP"), "jsonb"),
    "UINTEGER": "bigint",
    "UUID": "uuid",
    "DATE": "date",
    "TIME": "time without time zone",
    "TIMESTAMP WITH TIME ZONE": "timestamp with time zone",
}


@dataclass(frozen=True)
class _Target:
    name: tuple[str, str]
    # The number of the table that has the name now, if any.
    oid: str | None


def check_table(url: str, name: str, replace: bool) -> None:
    """Refuse before the run what could not be written after it."""
    with closing(Remote.at(url, OutputError)) as remote:
        _target(remote, name, replace, Reads())


def write_table(writer: Writer, url: str, name: str, replace: bool) -> None:
    """A table with the same columns is refilled, and so keeps its grants, indexes and views."""
    selection = writer.selection()
    types = {column: _postgres_type(each) for column, each in selection["columns"].items()}
    _check_lengths(*types)
    text = [
        column
        for column, each in selection["columns"].items()
        if each.removesuffix("[]") not in _SAME
    ]
    query = writer.scratch.render("writing/for_postgres.sql", text=text, **selection)
    with closing(Remote.at(url, OutputError)) as remote:
        target = _target(remote, name, replace, writer.reads)
        sent = writer.scratch.name("sent")
        with remote.cursor() as cursor:
            rows = writer.scratch.engine.relation(query).to_arrow_reader(ROWS_IN_BATCH)
            cursor.adbc_ingest(sent, rows, temporary=True)
        if target.oid and remote.rows("postgres/columns.sql", target.oid) == [*types.items()]:
            steps = ["lock", "empty", "insert"]
        else:
            steps = [*["drop"] * bool(target.oid), "create", "insert"]
        for step in steps:
            remote.rows(f"postgres/{step}.sql", table=target.name, types=types, sent=sent)
        with remote.cursor():
            remote.connection.commit()


def _target(remote: Remote, name: str, replace: bool, reads: Reads) -> _Target:
    *qualifiers, table = name_parts(name)
    _check_lengths(table)
    schema = ".".join(qualifiers)
    for found, database, oid, existing, is_view, is_plain in remote.rows(
        "postgres/target.sql", schema, table
    ):
        if oid:
            reads.protect_table(database, oid, existing)
            if not (is_plain or is_view):
                raise OutputError(f"{name!r} is not a plain table. Choose another name.")
            check_replaceable(name, replace, is_view=is_view)
        return _Target((found, existing or table), oid)
    where = repr(schema) if schema else "on the search path"
    raise OutputError(f"There is no schema {where}. Create it first.")


def _check_lengths(*names: str) -> None:
    for name in names:
        if len(name.encode()) > LONGEST_NAME:
            raise OutputError(
                f"PostgreSQL's names have at most {LONGEST_NAME} bytes. Shorten {name!r}."
            )


def _postgres_type(duckdb_type: str) -> str:
    element = duckdb_type.removesuffix("[]").partition("(")[0]
    postgres_type = _SAME.get(element) or _BY_TEXT.get(element, "text")
    return postgres_type + "[]" * (duckdb_type.endswith("[]") and postgres_type != "jsonb")
