"""Turn a text file into the UTF-8 that DuckDB reads."""

import codecs
import logging
from dataclasses import replace
from pathlib import Path

from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError, spell
from fimsql.input.files import File

log = logging.getLogger("fimsql")

_BLOCK_BYTES = 1 << 16
# A few accented letters cannot tell one code page from another, so the others must be named.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def as_utf8(scratch: Scratch, file: File, encoding: str | None) -> File:
    """Return the file itself if it is UTF-8, and otherwise a converted copy."""
    if not (encoding := file.encoding or encoding):
        encoding = _detect(file)
        if not encoding.startswith(("ascii", "utf")):
            log.info(
                "Reading %s as %s. If its letters look wrong, give %s.",
                file.label,
                encoding,
                spell("encoding"),
            )
    if encoding in ("ascii", "utf-8", "utf-8-sig"):
        return file
    return tidy_copy(scratch, file, encoding)


def tidy_copy(scratch: Scratch, file: File, encoding: str = "utf-8-sig") -> File:
    """Copy as UTF-8 with one kind of line end and truly empty blank lines. Line numbers hold."""
    path = scratch.folder() / "data"
    try:
        with (
            file.path.open(encoding=encoding) as lines,
            path.open("w", encoding="utf-8", newline="\n") as copy,
        ):
            copy.writelines("\n" if line.isspace() else line for line in lines)
    except UnicodeError as error:
        raise InputError(
            f"{file.label} is not {encoding.removesuffix('-sig')} text throughout. "
            f"Name its encoding, such as {spell('encoding', 'cp1250')}."
        ) from error
    return replace(file, path=path, encoding="utf-8")


def _detect(file: File) -> str:
    block = _telling_block(file.path)
    if block.isascii() and b"\0" not in block:
        return "ascii"
    import chardet  # Loading its models takes longer than mining a small file.

    found = chardet.detect(block, include_encodings=_ENCODINGS)["encoding"]
    if found is None:
        raise InputError(
            f"{file.label} does not look like a text, Parquet, Excel or DuckDB file. "
            f"If it is text, give {spell('encoding')}."
        )
    return codecs.lookup(found).name


def _telling_block(path: Path) -> bytes:
    """Return the first block that is not all ASCII, or else the first block."""
    with path.open("rb") as stream:
        first = block = stream.read(_BLOCK_BYTES)
        while block and block.isascii():
            block = stream.read(_BLOCK_BYTES)
        # A little more, in case the block ends inside its only accented letter.
        return block + stream.read(4) if block else first
