"""The record of what a run has read. No output may take the place of any of it."""

import os
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from pathlib import Path

from fimsql.errors import OutputError

_BLOCK_BYTES = 1 << 20


@dataclass
class Reads:
    files: set[Path] = field(default_factory=set)
    # Folders that are one table, with a log that says which of their files count.
    folders: set[Path] = field(default_factory=set)
    # Database files of which only the `tables` were read, so that other tables may be written.
    databases: set[Path] = field(default_factory=set)
    # As (database, schema, table) in lower case. A database is its file, or else its name.
    tables: set[tuple[Path | str, ...]] = field(default_factory=set)
    # A pipe does not say which file feeds it, so its bytes are known by (size, checksum).
    streams: set[tuple[int, int]] = field(default_factory=set)

    def add_files(self, files: Iterable[Path]) -> None:
        self.files.update(file.absolute() for file in files)

    def add_table(self, database: Path | str, *name: str) -> None:
        self.tables.add(_table_key(database, name))
        if isinstance(database, Path):
            self.databases.add(database.absolute())

    def add_stream(self, copy: Path) -> None:
        self.streams.add((copy.stat().st_size, _checksum(copy)))

    def add(self, other: "Reads") -> "Reads":
        for each in fields(self):
            getattr(self, each.name).update(getattr(other, each.name))
        return self

    def named_files(self) -> list[Path]:
        return sorted(self.files | self.folders | self.databases)

    def protect_file(self, path: Path) -> None:
        """Raise if writing `path` would replace what was read."""
        if self.folders.intersection(path.resolve().parents):
            raise OutputError(
                f"{str(path)!r} is inside a table that this run read. Write it elsewhere."
            )
        if not path.is_file():
            return
        sums = {checksum for size, checksum in self.streams if size == path.stat().st_size}
        if _is_among(path.stat(), self.named_files()) or (sums and _checksum(path) in sums):
            raise OutputError(f"{str(path)!r} is an input of this run. Choose another name.")

    def protect_open_file(self, descriptor: int) -> None:
        if _is_among(os.fstat(descriptor), self.named_files()):
            raise OutputError(
                "The output is redirected to an input of this run. Name another file."
            )

    def protect_table(self, database: Path | str, *name: str) -> None:
        """Raise if replacing this table would replace what was read."""
        read_whole = isinstance(database, Path) and _is_among(database.stat(), self.files)
        if read_whole or _table_key(database, name) in self.tables:
            raise OutputError(
                f"The table {name[-1]!r} is an input of this run. Choose another name."
            )


def _table_key(database: Path | str, name: Iterable[str]) -> tuple[Path | str, ...]:
    place = database.resolve() if isinstance(database, Path) else database.lower()
    return (place, *map(str.lower, name))


def _is_among(file: os.stat_result, paths: Iterable[Path]) -> bool:
    return any(path.is_file() and os.path.samestat(file, path.stat()) for path in paths)


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as stream:
        while block := stream.read(_BLOCK_BYTES):
            checksum = zlib.crc32(block, checksum)
    return checksum
