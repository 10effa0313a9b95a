"""Remote files, which DuckDB fetches with its own extensions and credentials."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError, redacted
from fimsql.input.files.file import PARQUET_SUFFIXES, File, data_suffix, partitions_of
from fimsql.input.files.finding import is_hidden, refuse_logged_tables
from fimsql.input.files.formats import identify
from fimsql.input.isolation import reading_files


def is_url(path: str) -> bool:
    return bool(re.match(r"[A-Za-z][A-Za-z0-9+]+://", path))


def find_remote_files(scratch: Scratch, url: str) -> list[File]:
    """Parquet stays where it is. Other files are copied, to be read with the same care as any."""
    root = _without_query(url).partition("*")[0].rpartition("/")[0]
    with requiring_extension(url), reading_files(scratch) as apart:

        def matches(pattern: str) -> list[str]:
            return [name for (name,) in apart.rows("input/files/glob.sql", url=pattern)]

        found = [url]
        if "*" in _without_query(url):
            found = [each for each in matches(url) if not is_hidden(_below(root, each))]
            refuse_logged_tables(
                found, root, lambda folder, name: bool(matches(f"{folder}/{name}"))
            )
        files = []
        for location in found:
            name = redacted(_without_query(location))
            partitions = partitions_of(_below(root, _without_query(location))[:-1])
            local = Path(name.removeprefix("file://")) if name.startswith("file://") else None
            file = File(Path(), name, data_suffix(name), origin=local, partitions=partitions)
            if file.suffix in PARQUET_SUFFIXES:
                files.append(replace(file, url=location, kind="parquet"))
                continue
            for (content,) in apart.rows("input/files/download.sql", url=location):
                (path := scratch.folder() / "data").write_bytes(content)
                files.append(identify(scratch, replace(file, path=path)))
    if not files:
        raise InputError(f"There is no file at {_without_query(url)!r}.")
    return files


@contextmanager
def requiring_extension(url: str) -> Iterator[None]:
    """Explain how to install the extension that a URL turns out to need."""
    try:
        yield
    except InputError as error:
        missing = re.search(r"INSTALL (\w+)", str(error))
        if not missing:
            raise
        raise InputError(
            f"Reading {_without_query(url)!r} needs DuckDB's {missing[1]} extension. Download "
            "the file, or install the extension once: "
            f"""python -c "import duckdb; duckdb.install_extension('{missing[1]}')\""""
        ) from error


def _below(root: str, url: str) -> list[str]:
    """Return the folders and the name that follow the root. The scheme may have been dropped."""
    return url.split(root.partition("://")[2] or "://", 1)[-1].strip("/").split("/")


def _without_query(url: str) -> str:
    """Drop the query string, which hides the suffix and may hold a token."""
    return url.partition("?")[0]
