"""Questions about Spark's objects and paths."""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

if TYPE_CHECKING:
    from pyspark.sql import DataFrame, SparkSession


def is_spark(thing: object, kind: str) -> bool:
    """Recognise a `SparkSession` or a `DataFrame`, classic or Connect, without importing Spark."""
    return any(
        each.__name__ == kind and each.__module__.startswith("pyspark.sql")
        for each in type(thing).__mro__
    )


def spark_path(path: str | os.PathLike[str]) -> str:
    """Spark knows no ~, and a Path would drop one of a URL's slashes."""
    return os.path.expanduser(path)  # noqa: PTH111


def files_of(frame: "DataFrame") -> list[Path]:
    """Return the files that a frame reads. One on another file system keeps its whole URL."""
    urls = [unquote(url) for url in frame.inputFiles()]
    return [Path(re.sub("^file:/+", "/", url)).absolute() for url in urls]


def is_stored_table(session: "SparkSession", name: str) -> bool:
    return session.catalog.getTable(name).tableType in ("MANAGED", "EXTERNAL")
