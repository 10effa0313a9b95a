"""Tell what kind of source the caller gave, and open it."""

import os
from collections.abc import Iterable
from typing import Any

from fimsql.engines.reads import Reads
from fimsql.engines.scratch import Scratch
from fimsql.engines.spark import SparkEngine, is_spark
from fimsql.errors import InputError, OptionError, spell
from fimsql.input.database import open_database, refuse_database_options
from fimsql.input.files.opening import open_paths
from fimsql.input.python.frames import is_frame, open_frame, open_sparse_matrix
from fimsql.input.python.lists import open_lists
from fimsql.input.spark import open_on_spark
from fimsql.input.table import SourceTable
from fimsql.options.input import Input


class OwnResult:
    """One of our own results, such as generated baskets, which may be a source in its turn."""

    reads: Reads

    @property
    def relation(self) -> Any:
        raise NotImplementedError


def open_source(scratch: Scratch, source: object, options: Input) -> SourceTable:
    if source is None and not (options.table or options.query):
        raise OptionError(f"Give a source, or {spell('table')} or {spell('query')}.")
    if isinstance(source, OwnResult):
        scratch.engine.reads.add(source.reads)
        source = source.relation
    paths = _as_paths(source)
    if isinstance(scratch.engine, SparkEngine):
        opened = open_on_spark(scratch, source, paths, options)
    else:
        # JSON, streams and queries are stored now, before it is known whether they have a key.
        with scratch.engine.keeping_order():
            opened = (
                open_paths(scratch, paths, options) if paths else _open(scratch, source, options)
            )
    if options.file_column and not opened.files:
        raise OptionError(f"{spell('file_column')} needs a source of files. Leave it out.")
    return opened


def _open(scratch: Scratch, source: object, options: Input) -> SourceTable:
    if source is None:
        return open_database(scratch, options)
    refuse_database_options(options)
    if is_spark(source, "DataFrame"):
        raise InputError(
            "Only frequent_itemsets and association_rules run on Spark. For the rest, bring the "
            "rows here with toArrow()."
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


def _as_paths(source: object) -> list[str]:
    parts = source if isinstance(source, list | tuple) else [source]
    paths = [os.fspath(part) for part in parts if isinstance(part, str | os.PathLike)]
    return paths if len(paths) == len(parts) else []
