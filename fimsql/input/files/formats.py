"""Unpack a file and tell its format, by its first bytes, since names can lie."""

import re
import shutil
from dataclasses import replace
from pathlib import Path
from typing import Any

from fimsql.engines.disk import NO_ROOM
from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError
from fimsql.input.files.file import JSON_SUFFIXES, PARQUET_SUFFIXES, TEXT_SUFFIXES, File

_START_BYTES = 1 << 16
_BOM = rb"(\xef\xbb\xbf)?"
_SIGNATURES = {
    "parquet": rb"PAR1\x15",
    "duckdb": rb"(?s).{8}DUCK.{7}\x00",
    "spreadsheet": rb"PK\x03\x04|\xd0\xcf\x11\xe0",
    "arff": _BOM + rb"(?i:(%[^\n]*\n|\s)*@relation\s)",
}
_UNREADABLE = {
    b"SQLite format": "an SQLite database. Export the table as CSV or Parquet",
    b"ARROW1": "an Arrow file. Save it as Parquet, or load it in Python",
}
_OPENS_JSON = re.compile(_BOM + rb'\s*(\{\s*"[^"]*"\s*:|\[\s*(["{\[]|\d+\s*,))')


def identify(scratch: Scratch, file: File) -> File:
    start = start_of(file)
    for signature, advice in _UNREADABLE.items():
        if start.startswith(signature):
            raise InputError(f"{file.label} is {advice}.")
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, start):
            return replace(file, kind=kind)
    if not start.isascii() and (unpacked := _unpacked(scratch, file)):
        return identify(scratch, replace(file, path=unpacked))
    if file.suffix in PARQUET_SUFFIXES:
        return replace(file, kind="parquet")
    if file.suffix == ".arff":
        return replace(file, kind="arff")
    opens_json = _OPENS_JSON.match(start) and file.suffix not in TEXT_SUFFIXES
    return replace(file, kind="json") if file.suffix in JSON_SUFFIXES or opens_json else file


def start_of(file: File) -> bytes:
    with file.path.open("rb") as stream:
        return stream.read(_START_BYTES)


def copy_of(scratch: Scratch, stream: Any) -> Path:
    path = scratch.folder() / "data"
    with path.open("wb") as copy:
        shutil.copyfileobj(stream, copy)
    return path


def _unpacked(scratch: Scratch, file: File) -> Path | None:
    from xopen import xopen  # Slow to import, and plain text does without it.

    # Given a stream with no name, xopen goes by the content.
    with file.path.open("rb") as named, open(named.fileno(), "rb", closefd=False) as packed:
        try:
            with xopen(packed, "rb", threads=0) as stream:
                return None if stream is packed else copy_of(scratch, stream)
        except Exception as error:  # Each codec has errors of its own.
            if getattr(error, "errno", None) in NO_ROOM:
                raise
            raise InputError(f"{file.label} is damaged: {error}.") from error
