"""Send a result's rows from Spark. Files and tables are written by the cluster."""

import dataclasses
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, cast

from fimsql.engines.duckdb.engine import DuckDBEngine
from fimsql.engines.scratch import Scratch, Table
from fimsql.engines.spark.dialect import SPARK
from fimsql.engines.spark.frames import files_of, is_stored_table, spark_path
from fimsql.errors import DatabaseError, OptionError, OutputError, spell
from fimsql.options.output import Output, file_format
from fimsql.options.resources import Resources
from fimsql.results.atomic import check_writable
from fimsql.results.writer import Writer, check_replaceable, name_parts

if TYPE_CHECKING:
    from fimsql.engines.spark.engine import SparkEngine

_WRITERS: dict[str, tuple[str, dict[str, Any]]] = {
    "parquet": ("parquet", {}),
    "jsonl": ("json", {"ignoreNullFields": False}),
    "csv": (
        "csv",
        {
            "header": True,
            "escape": '"',
            "ignoreLeadingWhiteSpace": False,
            "ignoreTrailingWhiteSpace": False,
        },
    ),
}


def folder_format(path: str, format: str | None) -> str:
    """Return the format of a folder of parts, or raise if Spark cannot write it."""
    format = file_format(Path(path), format)
    if format not in _WRITERS:
        raise OptionError(f"Spark writes in parts, and one {format} array has none. Use jsonl.")
    return format


def already_there(path: str) -> OutputError:
    return OutputError(
        f"{path!r} exists, and Spark cannot replace it safely. Remove it, or choose another name."
    )


class SparkWriter(Writer):
    @staticmethod
    def checked(output: Output, source: Path | str | None) -> Output:
        if output.output and file_format(Path(output.output), output.format) == "xlsx":
            check_writable(Path(output.output))
        elif output.output:
            folder_format(str(output.output), output.format)
            if Path(output.output).exists():
                raise already_there(str(output.output))
        return output

    @property
    def _engine(self) -> "SparkEngine":
        return cast("SparkEngine", self.scratch.engine)

    def local_scratch(self) -> Scratch:
        return Scratch(DuckDBEngine(Resources()))

    def bring(self, local: Scratch, table: Table) -> Table:
        with self._engine.running():
            rows = dataclasses.replace(self, table=table, order=()).relation().toArrow()
        brought = local.register(rows)
        brought.rows = len(rows)
        return brought

    def write(self, path: str, format: str | None) -> None:
        path, format = spark_path(path), folder_format(path, format)
        writer, options = _WRITERS[format]
        try:
            with self._engine.running():
                self.relation(format=format).write.format(writer).options(**options).save(path)
        except DatabaseError as error:
            if "PATH_ALREADY_EXISTS" in str(error):
                raise already_there(path) from error
            raise OutputError(f"Cannot write {path!r}. {error}") from error

    def stream(self, stream: BinaryIO, format: str) -> None:
        with self.local_scratch() as local:
            self._collected(local).stream(stream, format)

    def to_frame(self, method: str, *packages: str) -> Any:
        with self.local_scratch() as local:
            return self._collected(local).to_frame(method, *packages)

    def _collected(self, local: Scratch) -> Writer:
        return local.engine.writer(local, self.bring(local, self.table), self.order, self.reads)

    def to_table(self, name: str, replace: bool, database: Path | str | None) -> None:
        """Overwriting would drop the old table before the new one is whole, so the two swap."""
        engine, session = self._engine, self._engine.connection
        if database:
            raise OptionError(
                f"On Spark a table goes to its catalog. Leave out {spell('database')}."
            )
        *schema, table = name_parts(name)
        target = (*schema, table)
        new, old = ((*schema, self.scratch.name(step)) for step in ("new", "old"))
        with engine.running():
            catalog = schema[0] if len(schema) == 2 else session.catalog.currentCatalog()
            if not (engine.borrowed or engine.keeps_tables or catalog.lower() != "spark_catalog"):
                raise OptionError(
                    "This Spark has no lasting catalog, so the table would vanish. Write files, "
                    "or set spark.sql.catalogImplementation in spark-defaults.conf."
                )
            if exists := session.catalog.tableExists(SPARK.ident(target)):
                self._check_replaceable(name, SPARK.ident(target), replace)
        try:
            with engine.running():
                self.relation().write.saveAsTable(SPARK.ident(new))
            if exists:
                self._rename(target, old)
            try:
                self._rename(new, target)
            except BaseException:
                if exists:
                    self._rename(old, target)
                raise
            self.scratch.rows("writing/drop_table.sql", table=old)
        finally:
            self.scratch.rows("writing/drop_table.sql", table=new)

    def _check_replaceable(self, name: str, quoted: str, replace: bool) -> None:
        session = self._engine.connection
        table = session.catalog.getTable(quoted)
        if is_stored := is_stored_table(session, quoted):
            self.reads.protect_table(table.catalog or "", *(table.namespace or ()), table.name)
            if not self.reads.files.isdisjoint(files_of(session.table(quoted))):
                raise OutputError(f"The files of {name!r} are an input of this run. Name another.")
        if table.tableType == "EXTERNAL":
            raise OutputError(
                f"{name!r} is an external table, and would become a managed one in another place. "
                "Choose another name, or write files and point the table at them."
            )
        check_replaceable(name, replace, is_view=not is_stored)

    def _rename(self, table: tuple[str, ...], to: tuple[str, ...]) -> None:
        self.scratch.rows("writing/rename_table.sql", table=table, to=to[-2:])
