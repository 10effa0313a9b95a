"""Scan text files on Spark, as lines that our own SQL splits.

Spark's CSV reader lets an open quote swallow the rows after it, and keeps a stray carriage return.
"""

from collections.abc import Sequence
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.engines.spark.errors import unsupported
from fimsql.engines.spark.files import hadoop_pattern
from fimsql.errors import InputError, UnclearInput, spell
from fimsql.input.files.decoding import undecodable
from fimsql.input.files.delimited import malformed
from fimsql.input.files.file import File
from fimsql.input.files.local_text import END_LINES, by_shape
from fimsql.input.files.sniffing import Ends
from fimsql.input.files.text_file import TextFile
from fimsql.input.table import SAMPLE_ROWS

# The first lines of every file come to the driver, so with many files each gives fewer.
_LINES_IN_ALL, _FEWEST_LINES = 100_000, 40
_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32")


class SparkText:
    def __init__(self, scratch: Scratch, files: Sequence[File], encoding: str | None) -> None:
        self._scratch, self._files = scratch, files
        encoding = (encoding or "utf-8").removesuffix("-sig")
        reader = scratch.engine.connection.read.option("recursiveFileLookup", True)
        patterns = [hadoop_pattern(file.location) for file in files]
        if encoding in _WIDE:
            frame = reader.format("binaryFile").load(patterns).select("content", "_metadata")
        else:
            frame = reader.text(patterns).select("value", "_metadata")
        self._lines = scratch.create(
            "reading/decoded_lines.sql",
            table=scratch.register(frame),
            files=files,
            charset=encoding.upper().replace("16-", "16") if encoding in _WIDE else None,
            upper_half=None if encoding in (*_WIDE, "utf-8") else _upper_half(encoding),
        )
        self._bounds = {}
        for number, first, last, count, is_wide, is_bad in scratch.rows(
            "reading/line_bounds.sql", lines=self._lines
        ):
            if is_wide:
                problem = f"{files[number].label} is not {encoding} text."
                raise UnclearInput(problem, [("If it is Unicode text", {"encoding": "utf-16"})])
            if is_bad:
                raise undecodable(files[number].label, encoding)
            self._bounds[number] = first, last, count

    def ends(self) -> list[Ends]:
        most = max(min(SAMPLE_ROWS, _LINES_IN_ALL // len(self._files)), _FEWEST_LINES)
        spans = [(n, first, first + most - 1) for n, (first, _, _) in self._bounds.items()]
        spans += [(n, last - END_LINES + 1, last) for n, (_, last, _) in self._bounds.items()]
        lines: dict[int, dict[int, str]] = {number: {} for number in range(len(self._files))}
        if spans:
            values = {"lines": self._lines, "spans": spans, "within": True}
            for number, place, content in self._scratch.rows("reading/spans.sql", **values):
                lines[number][place] = content
        ends = []
        for number, file in enumerate(self._files):
            first, last, count = self._bounds.get(number, (0, 0, 0))
            ordered = sorted(lines[number].items())
            start = [content for place, content in ordered if first <= place < first + most]
            end = [content for place, content in ordered if last - END_LINES < place <= last]
            ends.append(Ends(file, start, end, count <= most))
        return ends

    def store(self, template: str, texts: Sequence[TextFile], /, **values: Any) -> Table:
        scratch, spans = self._scratch, []
        for text in texts:
            first, last, _ = self._bounds.get(text.number, (0, 0, 0))
            spans.append((text.number, first, first + text.structure.skipped[1] - 1))
            spans.append((text.number, last - text.footer.lines + 1, last))
        lines = scratch.view("reading/spans.sql", lines=self._lines, spans=spans, within=False)
        groups = by_shape(texts)
        if texts[0].structure.is_table and self._first_fault(lines, groups):
            lines = scratch.create("reading/joined_lines.sql", lines=lines)
            if error := self._first_fault(lines, groups):
                raise error
        return scratch.create(template, groups=groups, scanned=lines, **values)

    def _first_fault(self, lines: Table, groups: list[list[TextFile]]) -> InputError | None:
        rows = self._scratch.rows("reading/malformed_line.sql", lines=lines, groups=groups)
        for number, fault, content in rows:
            text = next(each for group in groups for each in group if each.number == number)
            return malformed(text, "a malformed line", fault, content)
        return None


def _upper_half(encoding: str) -> str:
    """Return the characters of the bytes from 128 up, in a code page of one byte a character."""
    characters = bytes(range(128, 256)).decode(encoding, errors="replace")
    is_ascii_below = bytes(range(128)).decode(encoding, errors="replace").isascii()
    if len(characters) != 128 or not is_ascii_below or len("あ中".encode(encoding, "ignore")):
        raise unsupported(spell("encoding", encoding))
    return characters
