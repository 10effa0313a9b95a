"""Find the files behind a path, a pattern, a folder or standard input."""

import re
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError, did_you_mean
from fimsql.input.files.file import (
    JSON_SUFFIXES,
    PARQUET_SUFFIXES,
    TEXT_SUFFIXES,
    File,
    data_suffix,
    partitions_of,
)
from fimsql.input.files.formats import copy_of, identify

DATA_SUFFIXES = (
    *JSON_SUFFIXES,
    *TEXT_SUFFIXES,
    *PARQUET_SUFFIXES,
    ".xlsx",
    ".xls",
    ".ods",
    ".arff",
)
WILDCARD = re.compile(r"[*?\[]")
# Tables whose folder also holds the files of deleted rows, each with a file that only it has.
_LOGGED_TABLES = {
    "a Delta": "_delta_log/*.json",
    "an Iceberg": "metadata/*.metadata.json*",
    "a Hudi": ".hoodie/hoodie.properties",
}


def find_files(scratch: Scratch, name: str) -> list[File]:
    if not name:
        raise InputError("The name of the source is empty.")
    path = Path(name).expanduser()
    try:
        if name == "-":
            return [_spool(scratch, sys.stdin.buffer, name)]
        if path.is_fifo():
            with path.open("rb") as pipe:
                return [_spool(scratch, pipe, name)]
        root, found = (path.parent, [path]) if path.is_file() else _expand(path)
        return [_local(scratch, each, root) for each in found]
    except OSError as error:
        raise InputError(f"Cannot read {name!r}: {error.strerror or error}.") from error


def is_hidden(parts: Iterable[str]) -> bool:
    """Tell the markers, logs and locks that Spark and Excel leave among their files."""
    return any(re.match(r"\.|~\$|_[^=]*$", part) for part in parts)


def refuse_logged_tables(files: Sequence[str], root: str, has: Callable[[str, str], bool]) -> None:
    """Raise if Parquet or ORC files are those of a table that keeps a log.

    `has` tells whether a folder has a file that matches a pattern.
    """
    columnar = [name for name in files if data_suffix(name) in (*PARQUET_SUFFIXES, ".orc")]
    folders = {name.rpartition("/")[0] for name in columnar}
    tables = {re.sub(r"(/data)?(/[^/]*=[^/]*)*$", "", folder) for folder in folders}
    for folder in sorted(tables | {root}) if columnar else ():
        for kind, marker in _LOGGED_TABLES.items():
            if has(folder, marker):
                remedy = "Read it with its own library and pass the frame"
                if kind == "a Delta":
                    remedy = "Give that folder alone, on this machine's disk"
                raise InputError(
                    f"{folder!r} is {kind} table, whose files also hold rows that were deleted or "
                    f"overwritten. {remedy}; or on Spark give it as a table."
                )


def _spool(scratch: Scratch, stream: Any, name: str) -> File:
    """Copy a stream, because its start is read twice."""
    path = copy_of(scratch, stream)
    scratch.engine.reads.add_stream(path)
    return identify(scratch, File(path, name))


def _local(scratch: Scratch, path: Path, root: Path) -> File:
    partitions = partitions_of(path.relative_to(root).parts[:-1])
    file = File(path, str(path), data_suffix(path.name), origin=path, partitions=partitions)
    return identify(scratch, file)


def _expand(path: Path) -> tuple[Path, list[Path]]:
    """Return the folder that the search starts in, and the files of a folder or a pattern."""
    root = next(folder for folder in (path, *path.parents) if folder.is_dir())
    if root == path:
        found = [each for each in _visible(root, "**/*") if data_suffix(each.name) in DATA_SUFFIXES]
        if not found:
            raise InputError(f"The folder {str(path)!r} has no Parquet, CSV, JSON or Excel files.")
    elif not WILDCARD.search(str(path)):
        nearest = did_you_mean(path.name, [each.name for each in path.parent.glob("*")])
        raise InputError(f"There is no file {str(path)!r}.{nearest}")
    else:
        found = _visible(root, re.sub(r"\*\*(?!/)", "**/*", path.relative_to(root).as_posix()))
        if not found:
            raise InputError(f"No file matches {str(path)!r}.")
    check_local_tables(found, root)
    return root, found


def check_local_tables(files: Iterable[Path], root: Path) -> None:
    refuse_logged_tables(
        [file.absolute().as_posix() for file in files],
        root.absolute().as_posix(),
        lambda folder, marker: any(Path(folder).glob(marker)),
    )


def _visible(root: Path, pattern: str) -> list[Path]:
    try:
        matches = sorted(root.glob(pattern))
    except ValueError as error:
        raise InputError(f"{pattern!r} is not a valid pattern: {error}.") from error
    return [p for p in matches if p.is_file() and not is_hidden(p.relative_to(root).parts)]
