"""Find the files behind a path on Spark: those that DuckDB would read from the same place."""

import os
import re
from fnmatch import fnmatch
from pathlib import Path
from urllib.parse import unquote

from fimsql.engines.scratch import Scratch
from fimsql.engines.spark.errors import translated_errors, unsupported
from fimsql.engines.spark.frames import spark_path
from fimsql.errors import DatabaseError, InputError
from fimsql.input.files.file import (
    PARQUET_SUFFIXES,
    TEXT_SUFFIXES,
    File,
    data_suffix,
    partitions_of,
)
from fimsql.input.files.finding import DATA_SUFFIXES, WILDCARD, is_hidden, refuse_logged_tables

_KINDS = {
    **dict.fromkeys(PARQUET_SUFFIXES, "parquet"),
    ".orc": "orc",
    **dict.fromkeys((*TEXT_SUFFIXES, ".txt"), "text"),
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), "json"),
}


def find_files(scratch: Scratch, paths: list[str]) -> list[File]:
    files = [file for path in paths for file in _files_at(scratch, spark_path(path).rstrip("/"))]
    if len({file.kind for file in files}) > 1 or not files[0].kind:
        raise InputError(
            f"Spark reads one kind of file at a time, known by its ending: {', '.join(_KINDS)}. "
            f"Here the endings are {', '.join(sorted({repr(file.suffix) for file in files}))}."
        )
    if any(file.name.lower().endswith(".xz") for file in files):
        raise unsupported("A file compressed with xz")
    return files


def hadoop_pattern(path: str) -> str:
    """Spark takes every path for a pattern, and would read s1.csv for s[1].csv."""
    return re.sub(r"[][{}*?\\]", r"\\\g<0>", path)


def _files_at(scratch: Scratch, path: str) -> list[File]:
    root, found = path, _listed(scratch, hadoop_pattern(path))
    if not found and (wildcard := WILDCARD.search(path)):
        root = path[: wildcard.start()].rpartition("/")[0] or "."
        folders, _, name = path.partition("**/")
        if name and ("/" in name or WILDCARD.search(folders)):
            raise unsupported("A pattern with ** that has other folders or wildcards around it")
        found = _listed(scratch, folders or ".", name) if name else _listed(scratch, path)
    if not found:
        raise InputError(f"{path!r} does not exist, or has no file with data.")
    # Spark gives each file in full, so the root is found in it by its absolute path.
    inner = (
        re.sub(r"^\w+:(//[^/]*)?", "", root)
        if ":/" in root
        else str(os.path.normpath(Path(root).absolute()))
    )
    below = {url: url.partition(f"{inner.rstrip('/')}/")[2].split("/") for url in found}
    if root == path and found[0].endswith(inner) and len(found) == 1:
        below = {found[0]: [inner.rpartition("/")[2]]}
    else:
        known = (*DATA_SUFFIXES, ".orc")
        found = [url for url in found if root != path or data_suffix(url) in known]
        refuse_logged_tables(
            found,
            root,
            lambda folder, marker: bool(_listed(scratch, f"{hadoop_pattern(folder)}/{marker}")),
        )
    files = [
        File(
            Path(),
            url.removeprefix("file://"),
            suffix,
            url,
            kind=_KINDS.get(suffix, ""),
            partitions=partitions_of(below[url][:-1]),
        )
        for url in found
        if (suffix := data_suffix(url)) is not None and not is_hidden(below[url][:-1])
    ]
    if not files:
        raise InputError(f"The folder {path!r} has no Parquet, ORC, CSV or JSON files.")
    scratch.engine.reads.add_files(Path(file.name) for file in files)
    return files


def _listed(scratch: Scratch, pattern: str, name: str = "*") -> list[str]:
    """Return the URLs of the files at or below a pattern, if there are any."""
    reader = scratch.engine.connection.read.format("binaryFile")
    try:
        with translated_errors():
            frame = reader.options(recursiveFileLookup=True).load(pattern)
            return sorted(
                unquote(url)
                for url in frame.inputFiles()
                if fnmatch(unquote(url).rpartition("/")[2], name)
            )
    except DatabaseError as error:
        if "PATH_NOT_FOUND" in str(error):
            return []
        raise
