"""Open CSV and its relatives, as a table of text or as one basket a line."""

import logging
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError, spell
from fimsql.input.decoding import as_utf8, tidy_copy
from fimsql.input.files import File
from fimsql.input.headers import Structure, find_structure, is_one_hot
from fimsql.input.isolation import UnreadableFile, store_file
from fimsql.input.names import TOTAL_WORDS, fold, listing
from fimsql.input.sniffing import read_head
from fimsql.input.table import Column, SourceTable, bare_table, titles
from fimsql.options.input import Input

log = logging.getLogger("fimsql")


@dataclass(frozen=True)
class TextFile:
    file: File
    delimiter: str
    structure: Structure
    # How many cells a row has, and which of them is each column.
    width: int
    positions: dict[Column, int]


def open_delimited(scratch: Scratch, files: Sequence[File], options: Input) -> SourceTable:
    texts = [text for file in files if (text := _inspect(scratch, file, options))]
    if not texts:
        raise InputError(f"{files[0].label} is empty.")
    if any(not text.structure.is_table for text in texts):
        return _open_lines(scratch, texts, options)
    return _open_table(scratch, texts)


def _inspect(scratch: Scratch, file: File, options: Input) -> TextFile | None:
    head = read_head(as_utf8(scratch, file, options.encoding), options)
    if not head.rows:
        return None
    structure = find_structure(head, options)
    if structure.titles:
        log.info(
            "Skipped %s at the top of %s as a title. If that is wrong, give %s.",
            listing([" ".join(row.filled) for row in structure.titles]),
            file.label,
            spell("header_line"),
        )
    header = structure.header.cells if structure.header else []
    # Cells beyond the header's own width make a row malformed.
    widest = max((len(row.cells) for row in structure.body), default=0)
    padded = structure.header is None or structure.header.width >= widest
    width = max(len(header), widest if padded else 0)
    if not padded and widest == len(header) + 1 and is_one_hot(structure.body):
        # R leaves the column of row names out of the header.
        header, width = ["", *header], widest
    used = {at for row in structure.body for at, cell in enumerate(row.cells) if cell}
    positions: dict[Column, int] = {}
    taken: set[str] = set()
    for at, title in enumerate([*header, *[""] * (width - len(header))]):
        if title or at in used:
            title = title or (f"Unnamed: {at}" if header else f"column{at + 1}")
            name = f"{title}:{at + 1}" if title.lower() in taken else title
            taken.add(name.lower())
            positions[Column(name, title)] = at
    return TextFile(head.file, head.delimiter, structure, width, positions)


def _open_table(scratch: Scratch, texts: list[TextFile]) -> SourceTable:
    first = texts[0]
    texts = [first, *(_align(text, first) for text in texts[1:])]
    taken = {column.title.lower() for column in first.positions}
    keys = dict.fromkeys(key for text in texts for key in text.file.partitions)
    columns = [*first.positions, *(Column(key, key) for key in keys if key.lower() not in taken)]

    def head() -> list[list[str | None]]:
        def value(text: TextFile, cells: list[str], column: Column) -> str | None:
            at = text.positions.get(column)
            if at is None:
                return text.file.partitions.get(column.name)
            return cells[at] or None if at < len(cells) else None

        text = next((text for text in texts if text.structure.body), first)
        return [
            [value(text, row.cells, column) for column in columns]
            for row in text.structure.body
            if row.cells[0].lower() not in TOTAL_WORDS
        ]

    def load(wanted: Sequence[Column]) -> Table:
        whole = len(wanted) == len(columns)
        return _store(
            scratch,
            texts,
            lambda texts: store_file(
                scratch, "input/read_csv.sql", texts=texts, columns=wanted, whole_rows=whole
            ),
        )

    return SourceTable(
        columns,
        head,
        load,
        has_header=first.structure.header is not None,
        padded=True,
        decimal_comma=first.delimiter == ";",
    )


def _align(text: TextFile, first: TextFile) -> TextFile:
    """Give a further file the first file's columns, whatever their order and case."""
    by_name = {fold(column.name): column for column in first.positions}
    if sorted(fold(column.name) for column in text.positions) != sorted(by_name):
        raise InputError(
            f"{text.file.label} has the columns {titles(text.positions)}, "
            f"but {first.file.label} has {titles(first.positions)}."
        )
    return replace(text, positions={by_name[fold(c.name)]: at for c, at in text.positions.items()})


def _open_lines(scratch: Scratch, texts: list[TextFile], options: Input) -> SourceTable:
    # One file of several may be too short to tell; then it follows the others.
    model = next(text for text in texts if not text.structure.is_table)
    if table := next(
        (t for t in texts if t.structure.is_table and len(t.structure.body) > 20), None
    ):
        raise InputError(
            f"{model.file.label} looks like one basket a line, but {table.file.label} like a "
            f"table. Say which they are with {spell('layout')}."
        )
    as_lines = Structure(False, None, [], [])
    texts = [
        replace(text, delimiter=model.delimiter, structure=as_lines)
        if text.structure.is_table
        else text
        for text in texts
    ]
    separator = None if model.file.delimiter else options.item_separator
    if not (options.layout or separator or model.file.suffix == ".dat"):
        log.info("Reading one basket a line, with items separated by %r.", model.delimiter)
    rows = model.structure.body
    if not separator and all(len(row.cells) == 1 for row in rows):
        log.warning(
            "Each line at the start of %s is a single item. If it is several, give %s.",
            model.file.label,
            spell("item_separator"),
        )
    lines = _store(
        scratch,
        texts,
        lambda texts: store_file(scratch, "input/read_lines.sql", texts=texts, separator=separator),
    )
    for number, line in scratch.rows("input/badly_quoted_line.sql", lines=lines):
        raise InputError(
            f"{texts[number].file.label}, line {line}: a quote is not closed on its line."
        )
    return bare_table(scratch, scratch.view("baskets", "input/line_baskets.sql", lines=lines))


def _store(
    scratch: Scratch, texts: list[TextFile], store: Callable[[list[TextFile]], Table]
) -> Table:
    """Read strictly, since DuckDB's lenient mode cuts long rows short in silence."""
    try:
        return store(texts)
    except UnreadableFile:
        # The strict reader also rejects mixed line ends and lines of spaces, which are harmless.
        tidied = [replace(text, file=tidy_copy(scratch, text.file)) for text in texts]
    try:
        return store(tidied)
    except UnreadableFile as error:
        raise _malformed(str(error), [text.file for text in tidied]) from error


def _malformed(message: str, files: list[File]) -> InputError:
    file = next((file for file in files if str(file.path) in message), files[0])
    line = re.search(r"on Line: (\d+)\nOriginal Line: *\n?(.{0,200})", message)
    if not line:
        return InputError(f"Cannot read {file.label}: {message.splitlines()[0]}")
    if counts := re.search(r"Expected Number of Columns: (\d+) Found: (\d+)", message):
        expected, found = map(int, counts.groups())
        fault = f"it has {'more' if found > expected else 'fewer'} than {expected} cells"
    elif "unterminated quote" in message:
        fault = "a quote is not closed, or text follows it"
    else:
        fault = "it is too long or holds control characters"
    return InputError(
        f"{file.label}, line {line[1]}: {fault}: {line[2]!r}. Correct the line. "
        "A value that holds the delimiter needs double quotes around it."
    )
