"""Send a result's rows to a file, a table or a frame, from DuckDB."""

import re
import shutil
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, cast

from fimsql.engines.duckdb.adbc.writing import check_table, write_table
from fimsql.engines.reads import Reads
from fimsql.engines.scratch import Scratch
from fimsql.errors import DatabaseError, OptionError, OutputError, spell
from fimsql.options.output import Output, file_format
from fimsql.options.parsers import is_postgres_url
from fimsql.results.atomic import check_writable, replacing
from fimsql.results.writer import Writer, check_replaceable, name_parts

if TYPE_CHECKING:
    from fimsql.engines.duckdb.engine import DuckDBEngine


DATABASE_EXTENSIONS = (".duckdb", ".ddb", ".db")


class DuckDBWriter(Writer):
    @staticmethod
    def checked(output: Output, source: Path | str | None) -> Output:
        if output.output:
            check_writable(
                Path(output.output), Reads({source} if isinstance(source, Path) else set())
            )
            file_format(Path(output.output), output.format)
        if not output.to_table:
            return output
        is_database = isinstance(source, Path) and source.suffix.lower() in DATABASE_EXTENSIONS
        if not (output.database or is_database or is_postgres_url(source)):
            raise OptionError(
                f"Say which database gets the table: {spell('database', 'results.duckdb')}, or a "
                "postgresql:// URL."
            )
        if is_postgres_url(database := output.database or source):
            check_table(database, output.to_table, output.replace)
        return output.changed(database=database)

    def write(self, path: str, format: str | None) -> None:
        target = Path(path).expanduser()
        format = file_format(target, format)
        check_writable(target, self.reads)
        with replacing(target) as staging:
            self._copy(staging, format)

    def stream(self, stream: BinaryIO, format: str) -> None:
        with Scratch(self.scratch.engine) as scratch:
            staging = scratch.folder() / "result"
            self._copy(staging, file_format(staging, format))
            with staging.open("rb") as file:
                shutil.copyfileobj(file, stream)

    def to_table(self, name: str, replace: bool, database: Path | str | None) -> None:
        if is_postgres_url(database):
            write_table(self, database, name, replace)
            return
        if isinstance(database, str):
            raise OutputError(f"{spell('database')} takes a DuckDB file or a postgresql:// URL.")
        with Scratch(self.scratch.engine) as scratch:
            target = _locate_table(scratch, name, database, replace, self.reads)
            scratch.rows(
                "writing/create_table.sql", target=target, replace=replace, **self.selection()
            )

    def to_frame(self, method: str, *packages: str) -> Any:
        if missing := [name for name in packages if not find_spec(name)]:
            raise OutputError(f"This kind of frame needs: pip install {' '.join(missing)}")
        engine = cast("DuckDBEngine", self.scratch.engine)
        return engine.within_memory(lambda: getattr(self.relation(), method)())

    def _copy(self, path: Path, format: str) -> None:
        selection = self.selection(format=format)
        exact_types = {
            name: self._without_hugeint(name, type)
            for name, type in selection["columns"].items()
            if format == "parquet" and "HUGEINT" in type
        }
        self.scratch.rows("writing/copy.sql", path=path, exact_types=exact_types, **selection)

    def _without_hugeint(self, column: str, type: str) -> str:
        """Parquet's widest number has 38 digits. Longer ones are kept as text."""
        too_long = self.scratch.rows("writing/past_38_digits.sql", table=self.table, column=column)
        return re.sub(r"\bU?HUGEINT\b(?! )", "VARCHAR" if too_long else "DECIMAL(38, 0)", type)


def _locate_table(
    scratch: Scratch, name: str, database: Path | None, replace: bool, reads: Reads
) -> tuple[str, str, str]:
    """Return the table's full name, without a failed statement that would abort a transaction."""
    *qualifiers, table = name_parts(name)
    if not database and not scratch.engine.borrowed:
        raise OptionError(
            f"The table would vanish with this result. Name a database with {spell('database')}"
            ", or mine on your own connection."
        )
    schemas = scratch.rows(
        "writing/find_schema.sql",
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
        scratch.rows("attach.sql", path=database.resolve(), catalog=name, writable=True)
    except DatabaseError as error:
        raise OutputError(
            f"Cannot open {str(database)!r} for writing. Name a DuckDB file that no other "
            f"program has open. ({error})"
        ) from error
    scratch.on_close(lambda: scratch.rows("detach.sql", catalog=name))
    return name
