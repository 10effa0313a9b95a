"""A file of a source."""

import glob
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
PARQUET_SUFFIXES = (".parquet", ".pq")
TEXT_SUFFIXES = (".csv", ".tsv", ".dat")
_NULL_PARTITIONS = ("NULL", "__HIVE_DEFAULT_PARTITION__")


@dataclass(frozen=True)
class File:
    # Where to read: the user's own file, or our unpacked or converted copy of it.
    path: Path
    # Its path as the user would write it, for messages.
    name: str
    suffix: str = ""
    # Set where the engine reads it by a URL instead.
    url: str | None = None
    origin: Path | None = None
    kind: str = "text"
    # The `key=value` folders that it lies in.
    partitions: dict[str, str | None] = field(default_factory=dict)
    # Set where we wrote the file, so nothing is left to detect.
    delimiter: str | None = None
    encoding: str | None = None

    @property
    def label(self) -> str:
        return "standard input" if self.name == "-" else repr(self.name)

    @property
    def location(self) -> str:
        return self.url or str(self.path.absolute())

    @property
    def pattern(self) -> str:
        """The location as DuckDB needs it, which takes every path for a pattern."""
        return self.url or glob.escape(self.location)


def data_suffix(name: str) -> str:
    return Path(re.sub(r"\.(gz|bz2|xz|zst)$", "", name.lower())).suffix


def partitions_of(folders: Sequence[str]) -> dict[str, str | None]:
    """Read folders named `key=value`. Only those below where the search starts may be given."""
    return {
        unquote(key): None if value in _NULL_PARTITIONS else unquote(value)
        for key, equals, value in (folder.partition("=") for folder in folders)
        if key and equals
    }
