"""Remote files, which DuckDB fetches with its own extensions and credentials."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from fimsql.engines.dialects import DUCKDB
from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError
from fimsql.input.files import File, data_suffix, identify
from fimsql.input.isolation import reading_files


def is_url(path: str) -> bool:
    return bool(re.match(r"[A-Za-z][A-Za-z0-9+]+://", path))


def is_parquet_url(path: str) -> bool:
    return is_url(path) and data_suffix(_without_query(path)) == ".parquet"


def download(scratch: Scratch, url: str) -> list[File]:
    """Copy the files at a URL, so that they are read with the same care as local ones."""
    with require_extension(url), reading_files(scratch) as engine:
        fetched = engine.run(DUCKDB.render("input/download.sql", url=url))
    if not fetched:
        raise InputError(f"There is no file at {_without_query(url)!r}.")
    files = []
    for location, content in fetched:
        name, path = _without_query(location), scratch.folder() / "data"
        path.write_bytes(content)
        files.append(identify(scratch, File(path, repr(name), data_suffix(name))))
    return files


@contextmanager
def require_extension(url: str) -> Iterator[None]:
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


def _without_query(url: str) -> str:
    """Drop the query string, which hides the suffix and may hold a token."""
    return url.partition("?")[0]
