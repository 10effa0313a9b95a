"""Scan text files of this machine, with DuckDB's strict CSV reader."""

import os
import shutil
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.input.files.decoding import as_utf8, undecodable
from fimsql.input.files.delimited import malformed
from fimsql.input.files.file import File
from fimsql.input.files.sniffing import Ends
from fimsql.input.files.text_file import TextFile
from fimsql.input.isolation import store_file
from fimsql.input.table import SAMPLE_ROWS

# Very wide lines make a shorter sample, down to this many.
_SAMPLE_CHARACTERS, _FEWEST_LINES = 1 << 19, 40
_END_BYTES, END_LINES = 1 << 16, 12
_FAULTS = {
    "MISSING COLUMNS": "fewer",
    "TOO MANY COLUMNS": "more",
    "UNQUOTED VALUE": "a quote is not closed, or text follows it",
    "LINE SIZE OVER MAXIMUM": "it is longer than 2 MB",
}


class LocalText:
    def __init__(self, scratch: Scratch, files: Sequence[File], encoding: str | None) -> None:
        self._scratch = scratch
        self._files = [as_utf8(scratch, file, encoding) for file in files]

    def ends(self) -> list[Ends]:
        return list(map(ends_of, self._files))

    def store(self, template: str, texts: Sequence[TextFile], /, **values: Any) -> Table:
        scratch, texts = self._scratch, list(map(self._without_footer, texts))
        rejects = {"rejects": scratch.reserve("rejects"), "scans": scratch.reserve("scans")}
        table = store_file(scratch, template, groups=by_shape(texts), scanned=rejects, **values)
        for path, line, kind, content in scratch.rows("input/files/rejected_line.sql", **rejects):
            text = next(text for text in texts if text.file.path.samefile(path))
            if kind == "INVALID ENCODING":
                raise undecodable(f"{text.file.label}, as line {line} shows,", "utf-8")
            raise malformed(text, f"line {line}", _FAULTS.get(kind, kind.lower()), content)
        return table

    def _without_footer(self, text: TextFile) -> TextFile:
        if not text.footer.lines:
            return text
        path = shutil.copyfile(text.file.path, self._scratch.folder() / "data")
        footer = b"".join(_last_lines(text.file)[-text.footer.lines :])
        os.truncate(path, path.stat().st_size - len(footer))
        ends = replace(text.sample.ends, file=replace(text.file, path=path))
        return replace(text, sample=replace(text.sample, ends=ends))


def by_shape(texts: Sequence[TextFile]) -> list[list[TextFile]]:
    groups = defaultdict(list)
    for text in texts:
        groups[text.shape].append(text)
    return list(groups.values())


def ends_of(file: File) -> Ends:
    first: list[str] = []
    size = 0
    with file.path.open(encoding="utf-8", errors="replace") as stream:
        while len(first) < SAMPLE_ROWS and (line := stream.readline()):
            first.append(line.removesuffix("\n"))
            if (size := size + len(line)) > _SAMPLE_CHARACTERS and len(first) >= _FEWEST_LINES:
                break
        is_whole = not stream.read(1)
    return Ends(
        file,
        first,
        [line.decode(errors="replace").rstrip("\r\n") for line in _last_lines(file)],
        is_whole,
    )


def _last_lines(file: File) -> list[bytes]:
    with file.path.open("rb") as stream:
        start = stream.seek(max(file.path.stat().st_size - _END_BYTES, 0))
        # The first line may be the end of a longer one.
        return stream.read().splitlines(keepends=True)[bool(start) :][-END_LINES:]
