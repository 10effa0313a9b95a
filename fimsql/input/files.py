"""Find the files behind a path, a pattern, a folder or stdin, and tell their kinds."""

import bz2
import glob
import gzip
import lzma
import re
import shutil
import sys
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError, did_you_mean

JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
TEXT_SUFFIXES = (".csv", ".tsv", ".dat")
_DATA_SUFFIXES = (*JSON_SUFFIXES, *TEXT_SUFFIXES, ".parquet", ".pq", ".xlsx", ".xls", ".ods")
_NULL_PARTITIONS = ("NULL", "__HIVE_DEFAULT_PARTITION__")

_UNPACKERS: dict[bytes, Callable[[Path], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh9": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
_SIGNATURES = {
    "parquet": rb"PAR1\x15",
    "duckdb": rb".{8}DUCK.{7}\x00",
    "spreadsheet": rb"PK\x03\x04|\xd0\xcf\x11\xe0",
}
_UNREADABLE = {
    b"SQLite format": "an SQLite database. Export the table as CSV or Parquet",
    b"\x28\xb5\x2f\xfd": "compressed with zstd. Unpack it, or pipe it in with `zstd -dc`",
    b"ARROW1": "an Arrow file. Save it as Parquet, or load it in Python",
}


@dataclass(frozen=True)
class File:
    # Where to read: the user's own file, or our unpacked or converted copy of it.
    path: Path
    # What to call it in a message, already quoted.
    label: str
    suffix: str = ""
    origin: Path | None = None
    kind: str = "text"
    # The `key=value` folders that it lies in.
    partitions: dict[str, str | None] = field(default_factory=dict)
    # Set where we wrote the file, so nothing is left to detect.
    delimiter: str | None = None
    encoding: str | None = None

    @property
    def pattern(self) -> str:
        """The path as DuckDB needs it, which takes every path for a pattern."""
        return glob.escape(str(self.path.absolute()))


def find_files(scratch: Scratch, name: str) -> list[File]:
    if not name:
        raise InputError("The name of the source is empty.")
    path = Path(name).expanduser()
    try:
        if name == "-":
            return [_spool(scratch, sys.stdin.buffer, "standard input")]
        if path.is_fifo():
            with path.open("rb") as pipe:
                return [_spool(scratch, pipe, repr(name))]
        if path.is_file():
            return [_local(scratch, path, path.parent)]
        root, found = _expand(path)
        return [_local(scratch, each, root) for each in found]
    except OSError as error:
        raise InputError(f"Cannot read {name!r}: {error.strerror or error}.") from error


def data_suffix(name: str) -> str:
    return Path(re.sub(r"\.(gz|bz2|xz)$", "", name.lower())).suffix


def identify(scratch: Scratch, file: File) -> File:
    """Unpack a file if need be, and tell its kind by its first bytes, since names can lie."""
    with file.path.open("rb") as stream:
        start = stream.read(64)
    for signature, unpack in _UNPACKERS.items():
        if start.startswith(signature):
            try:
                with unpack(file.path) as packed:
                    return identify(scratch, replace(file, path=_copy(scratch, packed)))
            except (EOFError, gzip.BadGzipFile, lzma.LZMAError, zlib.error) as error:
                raise InputError(f"{file.label} is damaged: {error}.") from error
    for signature, advice in _UNREADABLE.items():
        if start.startswith(signature):
            raise InputError(f"{file.label} is {advice}.")
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, start, re.DOTALL):
            return replace(file, kind=kind)
    if file.suffix in (".parquet", ".pq"):
        return replace(file, kind="parquet")
    opens_json = re.match(rb'(\xef\xbb\xbf)?\s*(\{\s*"|\[\s*(["{\[]|\d+\s*,))', start)
    is_json = file.suffix in JSON_SUFFIXES or (opens_json and file.suffix not in TEXT_SUFFIXES)
    return replace(file, kind="json") if is_json else file


def _copy(scratch: Scratch, stream: Any) -> Path:
    path = scratch.folder() / "data"
    with path.open("wb") as copy:
        shutil.copyfileobj(stream, copy)
    return path


def _spool(scratch: Scratch, stream: Any, label: str) -> File:
    """Copy a stream, because its start is read twice."""
    return identify(scratch, File(_copy(scratch, stream), label))


def _local(scratch: Scratch, path: Path, root: Path) -> File:
    folders = [part.partition("=") for part in path.relative_to(root).parts[:-1]]
    partitions = {
        unquote(key): None if value in _NULL_PARTITIONS else unquote(value)
        for key, equals, value in folders
        if key and equals
    }
    file = File(path, repr(str(path)), data_suffix(path.name), path, partitions=partitions)
    return identify(scratch, file)


def _expand(path: Path) -> tuple[Path, list[Path]]:
    """Return the files of a folder or a pattern, and the folder that the search starts in."""
    root = next(folder for folder in (path, *path.parents) if folder.is_dir())
    if root == path:
        found = [
            each for each in _visible(root, "**/*") if data_suffix(each.name) in _DATA_SUFFIXES
        ]
        if not found:
            raise InputError(f"The folder {str(path)!r} has no Parquet, CSV, JSON or Excel files.")
        return root, found
    if not re.search(r"[*?\[]", str(path)):
        nearest = did_you_mean(path.name, [each.name for each in path.parent.glob("*")])
        raise InputError(f"There is no file {str(path)!r}.{nearest}")
    if found := _visible(root, re.sub(r"\*\*(?!/)", "**/*", path.relative_to(root).as_posix())):
        return root, found
    raise InputError(f"No file matches {str(path)!r}.")


def _visible(root: Path, pattern: str) -> list[Path]:
    """Match files, without the markers, logs and locks that Spark and Excel leave among them."""
    try:
        matches = sorted(root.glob(pattern))
    except ValueError as error:
        raise InputError(f"{pattern!r} is not a valid pattern: {error}.") from error
    return [
        path
        for path in matches
        if path.is_file()
        and not any(re.match(r"\.|~\$|_[^=]*$", part) for part in path.relative_to(root).parts)
    ]
