"""Tell what kind of source the caller gave, and open it in DuckDB."""

from collections.abc import Iterable

from fimsql.engines.duckdb.adbc.connection import is_adbc
from fimsql.engines.duckdb.adbc.reading import open_remote
from fimsql.engines.duckdb.database import open_database, open_database_file
from fimsql.engines.duckdb.delta import is_delta, open_delta
from fimsql.engines.duckdb.frames import is_frame, open_frame, open_sparse_matrix
from fimsql.engines.duckdb.lists import open_lists
from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError
from fimsql.input.files.opening import files_at, open_files
from fimsql.input.sources import paths_in, refuse_database_options
from fimsql.input.table import SourceTable
from fimsql.options.input import Input
from fimsql.options.parsers import is_postgres_url


def open_in_duckdb(scratch: Scratch, source: object, options: Input) -> SourceTable:
    # JSON, streams and queries are stored now, before it is known whether they have a key.
    with scratch.engine.keeping_order():
        if is_postgres_url(source) or is_adbc(source):
            return open_remote(scratch, source, options)
        paths = paths_in(source)
        if len(paths) == 1 and is_delta(paths[0]):
            refuse_database_options(options)
            return open_delta(scratch, paths[0])
        if paths:
            files = files_at(scratch, paths)
            opener = open_database_file if files[0].kind == "duckdb" else open_files
            return opener(scratch, files, options)
        if source is None:
            return open_database(scratch, options)
        refuse_database_options(options)
        return _open_object(scratch, source)


def _open_object(scratch: Scratch, source: object) -> SourceTable:
    if type(source).__module__.startswith("pyspark."):
        raise InputError(
            "Only mining, related_items, evaluate and compare run on Spark. For the rest, bring "
            "the rows here with toArrow()."
        )
    if is_frame(source):
        return open_frame(scratch, source)
    if type(source).__module__.startswith("scipy.sparse"):
        return open_sparse_matrix(scratch, source)
    if isinstance(source, Iterable) and not isinstance(source, bytes):
        return open_lists(scratch, source)
    raise InputError(
        f"A source cannot be of type {type(source).__name__}. Give a path, a DuckDB relation, "
        "a pandas, Polars or Arrow frame, or a list of baskets."
    )
