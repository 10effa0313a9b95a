"""Turn a text file into what DuckDB reads: UTF-8 with one kind of line end."""

import codecs
import io
import shutil
from dataclasses import replace

from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError, UnclearInput, spell
from fimsql.input.files.file import File
from fimsql.notices import log

_DETECTED_BYTES, _BLOCK = 32 << 20, 1 << 20
# A few accented letters cannot tell one code page from another, so the others must be named.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def as_utf8(scratch: Scratch, file: File, encoding: str | None) -> File:
    """Return the file itself if DuckDB can read it as it is, and otherwise a copy."""
    if file.encoding:
        return file
    encoding = encoding or _detect(file)
    try:
        if encoding == "utf-8" and _is_plain(file):
            return replace(file, encoding=encoding)
        path = scratch.folder() / "data"
        with (
            file.path.open(encoding="utf-8-sig" if encoding == "utf-8" else encoding) as text,
            path.open("w", encoding="utf-8", newline="\n") as copy,
        ):
            shutil.copyfileobj(text, copy, _BLOCK)
    except UnicodeError as error:
        raise undecodable(file.label, encoding) from error
    return replace(file, path=path, encoding="utf-8")


def undecodable(label: str, encoding: str) -> InputError:
    problem = f"{label} is not {encoding} text throughout. Name its {spell('encoding')}."
    western = ("If Windows saved it in a Western language", {"encoding": "cp1252"})
    return UnclearInput(problem, [western] if encoding == "utf-8" else [])


def _is_plain(file: File) -> bool:
    """Tell whether the file has no byte-order mark, and one kind of line end."""
    line_ends = io.IncrementalNewlineDecoder(None, translate=False)
    with file.path.open("rb") as stream:
        if stream.peek().startswith(codecs.BOM_UTF8):
            return False
        while block := stream.read(_BLOCK):
            line_ends.decode(block.decode("latin-1"))
    line_ends.decode("", final=True)
    return line_ends.newlines in (None, "\n", "\r\n")


def _detect(file: File) -> str:
    with file.path.open("rb") as stream:
        start = stream.read(_DETECTED_BYTES)
    if start.isascii() and b"\0" not in start:
        return "utf-8"
    import chardet  # Loading its models takes longer than mining a small file.

    found = chardet.detect(start, include_encodings=_ENCODINGS, max_bytes=len(start))["encoding"]
    if found is None:
        raise InputError(
            f"{file.label} does not look like a text, Parquet, Excel or DuckDB file. "
            f"If it is text, give {spell('encoding')}."
        )
    encoding = codecs.lookup(found).name
    if not encoding.startswith("utf"):
        log.info(
            "Reading %s as %s. If its letters look wrong, give %s.",
            *(file.label, encoding, spell("encoding")),
        )
    return encoding.removesuffix("-sig")
