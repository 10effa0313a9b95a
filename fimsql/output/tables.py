"""Find where a table may be stored, without a failed statement that would abort a transaction."""

import csv
from pathlib import Path

from fimsql.engines.reads import Reads
from fimsql.engines.scratch import Scratch
from fimsql.errors import DatabaseError, OptionError, OutputError, spell


def name_parts(name: str) -> list[str]:
    """Split catalog.schema.table, in which a part that holds a dot is in double quotes."""
    parts = next(csv.reader([name], delimiter="."), None) or [""]
    if not parts[-1] or len(parts) > 3:
        raise OptionError(f"{name!r} is not a table's name. Write it as table or schema.table.")
    return parts


def check_replaceable(name: str, replace: bool, *, is_view: bool) -> None:
    """Raise unless a result may take the place of what has this name."""
    if is_view:
        raise OutputError(f"{name!r} is a view. Choose another name.")
    if not replace:
        raise OutputError(
            f"The table {name!r} exists. To replace it, add {spell('replace', True)}."
        )


def locate_table(
    scratch: Scratch, name: str, database: Path | None, replace: bool, reads: Reads
) -> tuple[str, str, str]:
    """Return the table's full name. A `database` file stays attached until `scratch` closes."""
    *qualifiers, table = name_parts(name)
    if not database and not scratch.engine.borrowed:
        raise OptionError(
            f"The table would vanish with this result. Name a DuckDB file with {spell('database')}"
            ", or mine on your own connection."
        )
    schemas = scratch.rows(
        "output/find_schema.sql",
        table=table,
        qualifiers=qualifiers,
        database=database and _attach(scratch, database),
    )
    if not schemas:
        raise OutputError(f"There is no schema {'.'.join(qualifiers)!r}. Create it first.")
    catalog, file, schema, read_only, existing = schemas[0]
    if read_only:
        raise OutputError(f"The database {catalog!r} is read-only. Open it for writing.")
    if existing:
        reads.protect_table(Path(file) if file else catalog, schema, table)
        check_replaceable(name, replace, is_view=existing == "VIEW")
    return catalog, schema, table


def _attach(scratch: Scratch, database: Path) -> str:
    name = scratch.name("target")
    try:
        scratch.rows("output/attach.sql", path=database.resolve(), name=name)
    except DatabaseError as error:
        raise OutputError(
            f"Cannot open {str(database)!r} for writing. Name a DuckDB file that no other "
            f"program has open. ({error})"
        ) from error
    scratch.on_close(lambda: scratch.rows("output/detach.sql", name=name))
    return name
