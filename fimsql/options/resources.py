"""What a run may use."""

import re
from os import PathLike
from pathlib import Path
from typing import Any

from fimsql.errors import OptionError, spell
from fimsql.options.declare import Option, Options, option
from fimsql.options.parsers import whole_number

_SIZE = re.compile(r"(\d+(?:\.\d+)?) ?([KMGT]i?)B?", re.IGNORECASE)


def _memory_size(name: str, value: Any) -> str:
    size = _SIZE.fullmatch(str(value).strip())
    if not size or not float(size[1]):
        raise OptionError(f"{spell(name)} takes a size such as 500MB or 4GB, not {value!r}.")
    return f"{size[1]}{size[2]}B"


def _folder(name: str, value: Any) -> Path:
    folder = Path(str(value)).expanduser()
    if not folder.is_dir():
        raise OptionError(f"{spell(name)} takes a folder that exists; {str(value)!r} is not one.")
    return folder


class Resources(Options):
    title = "Resources"

    threads: int | None = option(
        None, whole_number(1), "N", "Threads to mine with. The default is one per core."
    )
    memory_limit: str | None = option(
        None,
        _memory_size,
        "SIZE",
        "Spill to disk past this, such as 1GB. The default is 80% of RAM.",
    )
    temp_dir: Option[str | PathLike[str] | None, Path | None] = option(
        None, _folder, "FOLDER", "Where to spill. The default is the system's temporary folder."
    )
    max_results: int = option(
        50_000_000, whole_number(1), "N", "Refuse a run with more itemsets or rules than this."
    )

    def connection_options(self) -> list[str]:
        """Return those that were given and are set on a connection when it is opened."""
        return [name for name in self.given(Resources) if name != "max_results"]

    def memory_bytes(self) -> int | None:
        if not (size := _SIZE.fullmatch(self.memory_limit or "")):
            return None
        power = 1 + "KMGT".index(size[2][0].upper())
        return int(float(size[1]) * (1024 if size[2][1:] else 1000) ** power)
